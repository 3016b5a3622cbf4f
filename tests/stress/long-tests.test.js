import { estimate } from 'ogive';
import { describe, expect, it } from 'vitest';
import { expectClose } from '../unit/support/assertions.js';
import { raschBank, sampleBank } from '../unit/support/banks.js';
import { times } from '../unit/support/numbers.js';
import { truePosterior } from '../unit/support/oracle.js';
import { personAt, runTest } from '../unit/support/respondents.js';

describe('with 10,000 answers', () => {
  it('a mixed test recovers the ability, and scores the same live', () => {
    const bank = sampleBank('mixed', 10_000);
    const responses = bank.items.map(personAt(0.7));
    const result = estimate(bank, responses);
    expectClose(result.theta, 0.7, 4 * result.se);
    expectClose(
      runTest(bank, { stop: {} }, ({ index }) => responses[index]).estimate,
      { theta: result.theta, se: result.se },
      1e-6,
    );
  });

  it.each([6000, 10_000])('%d right answers to like items have the posterior of their count', (right) => {
    const bank = raschBank(times(10_000, () => 0));
    const responses = times(10_000, (i) => Number(i < right));
    const expected = truePosterior(raschBank([0, 0]), [1, 0], [right, 10_000 - right]);
    expectClose(estimate(bank, responses), expected, 1e-6);
    expectClose(runTest(bank, { stop: {} }, ({ index }) => responses[index]).estimate, expected, 1e-6);
  });

  it.each([
    ['ML', 6000 / 4000],
    ['WL', 6000.5 / 4000.5],
  ])('%s is the log odds', (method, odds) => {
    const result = estimate(
      raschBank(times(10_000, () => 0)),
      times(10_000, (i) => Number(i < 6000)),
      { method },
    );
    expectClose(result, { theta: Math.log(odds), se: (1 + odds) / Math.sqrt(10_000 * odds) }, 1e-9);
    expect(result.flags).toEqual([]);
  });
});
