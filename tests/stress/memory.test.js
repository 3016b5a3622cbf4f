import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { startTest } from 'ogive';
import { beforeAll, describe, expect, it } from 'vitest';
import { sampleBank } from '../unit/support/banks.js';
import { times } from '../unit/support/numbers.js';
import { advance, runTest, stateOf, varied } from '../unit/support/respondents.js';

describe('one synchronous loop over 10,000 banks and 1,000,000 abandoned tests', () => {
  let report;
  beforeAll(() => {
    const script = fileURLToPath(new URL('memory-loop.js', import.meta.url));
    // V8 enlarges both generations by tens of megabytes when it sees fit, which would look like a leak.
    const heap = ['--max-semi-space-size=2', '--max-old-space-size=16'];
    report = JSON.parse(execFileSync(process.execPath, [...heap, script], { encoding: 'utf8' }));
  }, 300_000);

  it('keeps resident memory flat', () => {
    const [early, late] = [report.megabytes.slice(0, 3), report.megabytes.slice(-3)];
    // The lowest readings, as garbage comes and goes. 10 MB is 15 bytes a test, or 1.5 kB a bank.
    expect(Math.min(...late) - Math.min(...early), `${report.megabytes} MB`).toBeLessThan(10);
  });

  it('leaves a test begun earlier to finish with the same items and bits', () => {
    expect(report.interrupted.history).toHaveLength(20);
    expect(report.interrupted).toEqual(report.undisturbed);
  });
});

it('runs many tests on many banks in turn as it runs each alone', () => {
  const banks = times(40, (i) => sampleBank('mixed', 30 + i));
  const design = { seed: 3, selection: { randomesque: 3 }, stop: { maxItems: 6 } };
  const tests = banks.map((bank) => startTest(bank, design));
  for (let turn = 0; turn < 6; turn++) for (const test of tests) advance(test, varied, 1);
  expect(tests.map(stateOf)).toEqual(banks.map((bank) => stateOf(runTest(bank, design))));
});
