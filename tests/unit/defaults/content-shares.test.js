import * as fc from 'fast-check';
import { resumeTest, simulate, startTest } from 'ogive';
import { expect, it } from 'vitest';
import { forAll } from '../support/arbitraries.js';
import { expectClose } from '../support/assertions.js';
import { bankOf } from '../support/banks.js';
import { sum, times } from '../support/numbers.js';
import { advance, stateOf, varied } from '../support/respondents.js';

const bank = bankOf(
  times(330, (i) => ({ model: '2PL', a: 1.5, b: (i % 30) / 8 - 2, group: `g${Math.floor(i / 30)}` })),
);
const contentOf = (weights) => Object.fromEntries(times(11, (group) => [`g${group}`, weights[group] ?? 0]));

it('gives a group weighted 80% sixteen of twenty items', () => {
  const { summary } = simulate(bank, { content: contentOf([80, ...times(10, () => 2)]) }, { examinees: 4000, seed: 1 });
  expectClose(Object.values(summary.contentShares), [0.8, ...times(10, () => 0.02)], 0.003);
  expectClose(summary.contentShares.g0, 0.8, 1e-12);
});

it('keeps every count within one of its share at every length, and on it on average', async () => {
  const weights = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 2, maxLength: 11 });
  await forAll({ weights }, 12, ({ weights }) => {
    const { traces } = simulate(
      bank,
      { content: contentOf(weights), stop: { maxItems: 14 } },
      { examinees: 1500, seed: 1, traces: true },
    );
    for (const [group, weight] of weights.entries()) {
      const counts = traces.map(() => 0);
      for (let length = 1; length <= 14; length++) {
        for (const [person, trace] of traces.entries())
          counts[person] += Number(trace[length - 1].item.group === `g${group}`);
        const due = (length * weight) / sum(weights);
        expect(Math.min(...counts)).toBeGreaterThanOrEqual(Math.floor(due));
        expect(Math.max(...counts)).toBeLessThanOrEqual(Math.ceil(due));
        // Four SEs of a mean of 1,500 people, who draw among 2,048 orders.
        expectClose(sum(counts) / counts.length, due, 4 * 0.5 * Math.sqrt(1 / 1500 + 1 / 2048));
      }
    }
  });
});

it('makes up for fixed first items, and resumes to the same items', () => {
  const design = { seed: 5, content: contentOf([5, 3, 2]), start: { items: [30, 31, 32] }, stop: { maxItems: 10 } };
  const whole = advance(startTest(bank, design));
  expect(times(3, (group) => whole.history.filter(({ item }) => item.group === `g${group}`).length)).toEqual([5, 3, 2]);
  const resumed = resumeTest(bank, advance(startTest(bank, design), varied, 5).save());
  expect(stateOf(advance(resumed))).toEqual(stateOf(whole));
});
