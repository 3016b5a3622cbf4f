// Banks and tests that are exactly as large as the limits allow.
import { estimate, information, limits, resumeTest, startTest, verifyTest } from 'ogive';
import { describe, expect, it } from 'vitest';
import { expectClose, expectRefusal } from '../unit/support/assertions.js';
import { bankOf, METHODS, sampleBank, sampleItems } from '../unit/support/banks.js';
import { indexOfMax, spaced, times } from '../unit/support/numbers.js';
import { truePosterior } from '../unit/support/oracle.js';
import { advance, answersById, personAt, runTest, stateOf, varied } from '../unit/support/respondents.js';

it('chooses from the largest bank, whose tests end at the limit on answers at the latest', () => {
  const bank = sampleBank('2PL', limits.items);
  const test = runTest(bank, {});
  expect(test.history[0].item.index).toBe(indexOfMax(information(bank, 0)));
  expect(stateOf(resumeTest(bank, test.save()))).toEqual(stateOf(test));
  expectRefusal(() => startTest(bank, { stop: { maxItems: limits.answers + 1 } }), 'limit-exceeded', 'maxItems');
});

it.each([101, limits.categories])('scores items of %i categories', (categories) => {
  const steps = spaced(-3, 3, categories - 1);
  const bank = bankOf([
    { model: 'GPCM', a: 0.2, steps },
    { model: 'GRM', a: 1.5, thresholds: steps },
  ]);
  const responses = [categories - 1, 40];
  const { theta, se } = runTest(bank, {}, ({ index }) => responses[index]).estimate;
  expectClose({ theta, se }, truePosterior(bank, responses), 1e-6);
});

describe('the longest test', () => {
  // Copies of a few items, so that brute force can check the score.
  const kinds = sampleItems('mixed', 10);
  const bank = bankOf(times(limits.answers + 10, (i) => kinds[i % kinds.length]));
  const responses = bankOf(kinds).items.map(varied);
  const respond = ({ index }) => responses[index % kinds.length];
  const design = { start: { items: bank.items.slice(0, limits.answers).map(({ id }) => id) }, stop: {} };

  it('has the true EAP, and can be resumed, verified and undone', () => {
    const test = runTest(bank, design, respond);
    const { theta, se, answered } = test.estimate;
    expect([answered, test.stopReason]).toEqual([limits.answers, 'maxItems']);
    const repeats = kinds.map(() => limits.answers / kinds.length);
    expectClose({ theta, se }, truePosterior(bankOf(kinds), responses, repeats), 1e-6);

    const saved = test.save();
    expect(verifyTest(bank, saved, { design: test.design })).toEqual({
      valid: true,
      finished: true,
      estimate: test.estimate,
    });
    const resumed = resumeTest(bank, saved);
    for (let i = 0; i < limits.answers / 2; i++) resumed.undo();
    expect(resumed.estimate.theta).toBe(test.history[limits.answers / 2 - 1].theta);

    saved.answers.push({ item: bank.items.at(-1).id, response: 0 });
    expectRefusal(() => resumeTest(bank, saved), 'limit-exceeded', 'saved answers: 20001');
  });

  it.each(METHODS.filter((method) => method !== 'robust'))('is scored by %s', (method) => {
    const { theta, se } = estimate(bank, bank.items.slice(0, limits.answers).map(personAt(0.7)), { method });
    expect(se).toBeLessThan(0.02);
    expect(Math.abs(theta - 0.7)).toBeLessThan(4 * se);
  });
});

it('keeps tests apart that are answered and undone in turn, on more banks than the core holds', () => {
  const banks = times(20, (i) => sampleBank('mixed', 30 + i));
  const designOf = (i) => ({ seed: i, estimator: { method: METHODS[i % 4] }, stop: { maxItems: 5 } });
  const tests = times(70, (i) => startTest(banks[i % 20], designOf(i)));
  for (let turn = 0; turn < 5; turn++) {
    for (const test of tests) advance(test, () => 0, 1).undo();
    for (const test of tests) advance(test, varied, 1);
  }
  const outcome = (test) => [answersById(test.history), test.estimate];
  expect(tests.map(outcome)).toEqual(tests.map((_, i) => outcome(runTest(banks[i % 20], designOf(i)))));
});
