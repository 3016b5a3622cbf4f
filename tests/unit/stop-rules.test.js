import { estimate, information, promisStop, startTest } from 'ogive';
import { describe, expect, it } from 'vitest';
import { expectRefusal } from './support/assertions.js';
import { bankOf, raschBank, sampleBank } from './support/banks.js';
import { times } from './support/numbers.js';
import { logLikelihood } from './support/oracle.js';
import { advance, highest, itemsGiven, personAt, runTest, varied } from './support/respondents.js';

const bank = sampleBank('GRM', 120);

/** The test must end at the first answer after which `holds(history so far)` is true. */
function expectStopAtFirst(test, reason, holds) {
  const { history } = test;
  expect(test.stopReason).toBe(reason);
  expect(history.findIndex((_, i) => holds(history.slice(0, i + 1)))).toBe(history.length - 1);
}

describe('length and precision', () => {
  it('stops at 20 items by default, and a given rule replaces that', () => {
    expectStopAtFirst(runTest(bank, {}), 'maxItems', ({ length }) => length === 20);
    expect(runTest(bank, { stop: { se: 0.01 } }).history).toHaveLength(120);
  });

  it('stops when the SE is small enough', () => {
    expectStopAtFirst(runTest(bank, { stop: { se: 0.3 } }, personAt(0)), 'se', (given) => given.at(-1).se <= 0.3);
  });

  it('stops when the SE hardly changes', () => {
    const settled = (given) => Math.abs(given.at(-1).se - given.at(-2)?.se) < 0.01;
    expectStopAtFirst(runTest(bank, { stop: { seChange: 0.01 } }, personAt(0)), 'seChange', settled);
  });

  it('stops when no informative item is left', () => {
    const depleted = (given) =>
      information(bank, given.at(-1).theta).every(
        (value, i) => value <= 0.8 || given.some(({ item }) => item.index === i),
      );
    expectStopAtFirst(runTest(bank, { stop: { minInformation: 0.8 } }, personAt(0)), 'minInformation', depleted);
  });

  it('goes on to minItems, but not past the bank', () => {
    expectStopAtFirst(runTest(bank, { stop: { se: 0.99, minItems: 6 } }), 'se', ({ length }) => length === 6);
    expect(runTest(raschBank([0, 1]), { stop: { minItems: 6 } }).stopReason).toBe('bankExhausted');
  });

  it('gives all the first items before precision can stop it', () => {
    expect(itemsGiven(runTest(bank, { start: { items: [5, 6, 7] }, stop: { se: 5 } }))).toEqual([5, 6, 7]);
  });

  it('names precision when length is reached too', () => {
    expect(runTest(bank, { stop: { se: 5, maxItems: 1 } }).stopReason).toBe('se');
  });
});

describe('time', () => {
  it('adds up the seconds of answers and skips', () => {
    const test = advance(startTest(bank, { stop: { maxSeconds: 30 } }), varied, 2, { seconds: 10 });
    expect(test.next()).not.toBeNull();
    test.skip({ seconds: 10 });
    expect(test.stopReason).toBe('maxSeconds');
    expect(test.history.map(({ seconds }) => seconds)).toEqual([10, 10, 10]);
  });

  it('outranks minItems', () => {
    const test = advance(startTest(bank, { stop: { minItems: 10, maxSeconds: 30 } }), varied, Infinity, {
      seconds: 10,
    });
    expect([test.history.length, test.stopReason]).toEqual([3, 'maxSeconds']);
  });

  it('must be reported if a rule needs it', () => {
    expectRefusal(() => runTest(bank, { stop: { maxSeconds: 30 } }), 'invalid-option', 'seconds');
  });
});

describe.each([
  [-2, 0],
  [0, 1],
  [2, 2],
])('classifying a person at %d', (ability, expectedClass) => {
  const cuts = [-0.8, 0.8];
  const classify = (rule) => runTest(bank, { stop: { classification: { cuts, ...rule } } }, personAt(ability));

  it.each([
    [undefined, 1.959964],
    [0.01, 2.575829],
  ])('by an interval with alpha %s', (alpha, z) => {
    const test = classify({ method: 'interval', alpha });
    const clear = (given) => cuts.every((cut) => Math.abs(given.at(-1).theta - cut) >= z * given.at(-1).se);
    expectStopAtFirst(test, 'classification', clear);
    expect(test.estimate.classification).toEqual({ class: expectedClass, decided: true });
  });

  it("by Wald's test", () => {
    const [alpha, beta, delta] = [0.01, 0.1, 0.3];
    const test = classify({ method: 'SPRT', alpha, beta, delta });
    expectStopAtFirst(test, 'classification', (given) => {
      const form = { D: 1, items: given.map(({ item }) => item) };
      const height = (theta) =>
        logLikelihood(
          form,
          given.map(({ response }) => response),
          theta,
        );
      const ratios = cuts.map((cut) => Math.exp(height(cut + delta) - height(cut - delta)));
      return ratios.every((ratio) => ratio >= (1 - beta) / alpha || ratio <= beta / (1 - alpha));
    });
    expect(test.estimate.classification).toEqual({ class: expectedClass, decided: true });
  });
});

it('gives the class of the estimate, undecided, when length ends a test first', () => {
  const test = runTest(raschBank([0, 0]), { stop: { maxItems: 1, classification: { cuts: [0] } } }, highest);
  expect(test.estimate).toEqual({ ...estimate(test.bank, [1]), classification: { class: 1, decided: false } });
});

describe('PROMIS rules', () => {
  const identical = (a) => bankOf(times(30, () => ({ model: 'GRM', a, thresholds: [-0.2, 0.2] })));

  it('are the published ones', () => {
    expect(promisStop).toEqual({
      adult: { minItems: 4, maxItems: 12, se: 0.3 },
      adultRecommended: { minItems: 4, maxItems: 8, se: 0.3, seChange: 0.01 },
      pediatric: { minItems: 5, maxItems: 12, se: 0.4 },
    });
  });

  it.each([
    ['adult', 8, 4, 'se'],
    ['adult', 0.2, 12, 'maxItems'],
    ['adultRecommended', 0.2, 4, 'seChange'],
    ['adultRecommended', 1, 8, 'maxItems'],
    ['pediatric', 8, 5, 'se'],
  ])('%s on slopes of %d ends after %d items by %s', (name, slope, length, reason) => {
    const test = runTest(identical(slope), { stop: promisStop[name] }, () => 1);
    expect([test.history.length, test.stopReason]).toEqual([length, reason]);
  });
});

it.each([{ se: 0.55 }, { classification: { cuts: [0], method: 'interval' } }])(
  '%j judges a score at the end of the range, not the EAP',
  (rule) => {
    const design = { estimator: { method: 'ML', range: [-4, 4] }, stop: { ...rule, maxItems: 3 } };
    const test = startTest(bank, design);
    while (test.next()) test.answer(test.next().categories - 1);
    expect(test.history[2].se).toBeLessThan(0.7);
    expect([test.estimate.theta, test.stopReason]).toEqual([4, 'maxItems']);
  },
);
