import { expect, it } from 'vitest';
import { fuzz } from '../fuzz/fuzz.mjs';

it('finds nothing in a short run of the fuzzer', async () => {
  const { calls, refusals, findings } = await fuzz({ seed: 1, cases: 1500, patience: 60 });
  expect(findings, 'See one with: node tests/fuzz/run.mjs case 1 <index>').toEqual([]);
  // A fuzzer whose input is all refused, or all accepted, tests little.
  expect(refusals / calls).toBeGreaterThan(0.2);
  expect(refusals / calls).toBeLessThan(0.6);
}, 180_000);
