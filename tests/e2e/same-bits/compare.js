// Runs the workload in a browser and in Node, and compares the two.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { bundle } from '../../../js/scripts/bundle.mjs';
import { run } from './workload.js';

/** `execute` runs the body of a function in the browser and returns its result. Returns how many results agreed. */
export async function assertSameBits(execute) {
  const entry = fileURLToPath(new URL('workload.js', import.meta.url));
  const [{ code }] = await bundle(entry, { format: 'iife', name: 'workload' });
  const actual = await execute(`${code}\nreturn workload.run();`);
  const expected = Object.entries(run());
  for (const [name, text] of expected)
    assert.deepEqual({ [name]: JSON.parse(actual[name]) }, { [name]: JSON.parse(text) });
  return expected.length;
}
