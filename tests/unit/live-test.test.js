import { bankFromMatrix, estimate, information, rankItems, startTest } from 'ogive';
import { describe, expect, it } from 'vitest';
import { expectClose, expectRefusal } from './support/assertions.js';
import { bankOf, METHODS, raschBank, sampleBank, sampleItems } from './support/banks.js';
import { times } from './support/numbers.js';
import {
  advance,
  answersById,
  highest,
  itemsGiven,
  personAt,
  runTest,
  stateOf,
  varied,
} from './support/respondents.js';

const bank = sampleBank('mixed', 60);

describe('the loop', () => {
  it('repeats the pending item until it is answered, and gives null at the end', () => {
    const test = startTest(bank, { selection: { criterion: 'random' } });
    expect(new Set(times(5, () => test.next())).size).toBe(1);
    expect(test.stopReason).toBeNull();
    expect(advance(test).next()).toBeNull();
  });

  it('records a drawn seed, from which the test repeats', () => {
    const test = advance(startTest(bank, { selection: { randomesque: 5 } }));
    expect(stateOf(runTest(bank, test.design))).toEqual(stateOf(test));
    expect(startTest(bank).seed).not.toBe(test.seed);
  });

  it('is not changed by later changes to its design', () => {
    const design = { stop: { maxItems: 3 } };
    const test = advance(startTest(bank, design), varied, 1);
    design.stop.maxItems = 9;
    test.undo();
    expect(advance(test).history).toHaveLength(3);
  });

  it("starts at the prior's mean", () => {
    expect(startTest(raschBank([0, 2], { prior: { type: 'normal', mean: 2, sd: 1 } })).next().index).toBe(1);
    expect(startTest(raschBank([0, 2], { prior: { type: 'uniform', lower: 1, upper: 3 } })).next().index).toBe(1);
  });

  it('records the information of each item at the ability it was chosen for', () => {
    const { history } = runTest(bank, {});
    const expected = history.map(({ item }, i) => information(bank, history[i - 1]?.theta ?? 0)[item.index]);
    expectClose(
      history.map((entry) => entry.information),
      expected,
      1e-12,
    );
  });

  it.each(['MLWI', 'MPWI', 'MEI', 'MEPV', 'KL', 'KLP', 'GDI', 'GDIP', 'bOpt', 'thOpt', 'order'])(
    'gives the item that rankItems puts first by %s',
    (criterion) => {
      const test = runTest(sampleBank('3PL', 30), { selection: { criterion }, stop: { maxItems: 8 } }, personAt(0.5));
      const best = times(8, (i) => rankItems(test.bank, answersById(test.history.slice(0, i)), { criterion })[0]);
      expect(itemsGiven(test)).toEqual(best.map(({ item }) => item.index));
    },
  );
});

describe('estimators', () => {
  it.each(METHODS)('%s runs as it scores a pattern', (method) => {
    const test = runTest(sampleBank('2PL', 40), { estimator: { method } }, personAt(0));
    expectClose(test.estimate, estimate(test.bank, answersById(test.history), { method }), 1e-6);
  });

  it('a final estimator takes over only at the end', () => {
    const test = advance(startTest(bank, { finalEstimator: { method: 'WL' } }), varied, 19);
    expectClose(test.estimate, estimate(bank, answersById(test.history)), 1e-6);
    expectClose(advance(test).estimate, estimate(bank, answersById(test.history), { method: 'WL' }), 1e-9);
  });

  it.each([undefined, [-4, 4]])('ML with range %j uses the EAP while all answers are right, and says so', (range) => {
    const rasch = sampleBank('1PL', 30);
    const test = advance(startTest(rasch, { estimator: { method: 'ML', range } }), highest, 3);
    const byEap = advance(startTest(rasch), highest, 3).history;
    expectClose(
      test.history,
      byEap.map(({ theta, se }) => ({ theta, se, flags: ['noFiniteMaximum', 'eapFallback'] })),
      1e-6,
    );
    expect(advance(test, () => 0, 1).history[3].flags).toEqual([]);
  });
});

describe('skip', () => {
  it('passes over an item without scoring it, counting it or offering it again', () => {
    const test = advance(startTest(bank, { stop: { maxItems: 5 } }), varied, 2);
    const before = test.estimate;
    const item = test.next();
    test.skip();
    expect(test.estimate).toEqual(before);
    expect(test.history[2]).toMatchObject({ item, response: null, scored: false, theta: before.theta });
    expect(new Set(itemsGiven(advance(test))).size).toBe(6);
    expect(test.estimate.answered).toBe(5);
  });

  it('of every item ends with the prior', () => {
    const test = startTest(raschBank([0, 1]));
    while (test.next()) test.skip();
    expect(test.stopReason).toBe('bankExhausted');
    expectClose(test.estimate, { theta: 0, se: 1, flags: ['noAnswers'] }, 1e-6);
  });
});

describe.each([
  ['randomesque', { selection: { randomesque: 4 } }],
  ['progressive selection under ML', { selection: { criterion: 'progressive' }, estimator: { method: 'ML' } }],
  ['MEPV', { selection: { criterion: 'MEPV' }, stop: { maxItems: 6 } }],
  ['content and enemies', { content: { 0: 1, 1: 1, 2: 2 }, enemies: [times(20, (id) => id)] }],
  ['a field test', { start: { items: [9], random: 2 }, fieldTest: { items: [1, 2, 3], count: 2 } }],
  ['an SE rule', { stop: { se: 0.35 } }],
  ['classification', { stop: { classification: { cuts: [1.5], method: 'SPRT' } } }],
])('with %s', (_, rules) => {
  const grouped = bankOf(sampleItems('mixed', 60).map((item, i) => ({ ...item, group: i % 3 })));
  const design = { seed: 5, ...rules };

  it('undo goes back through every state, from the end to the start', () => {
    const test = startTest(grouped, design);
    const states = [];
    while (test.next()) {
      states.push(stateOf(test));
      if (states.length === 3) test.skip();
      else advance(test, varied, 1);
    }
    for (const state of states.reverse()) {
      expect(test.undo()).toBe(state.pending);
      expect(stateOf(test)).toEqual(state);
    }
    expectRefusal(() => test.undo(), 'invalid-state', 'undo');
  });

  it('an answer taken back leaves no trace', () => {
    const test = startTest(grouped, design);
    while (test.next()) {
      advance(test, highest, 1).undo();
      advance(test, varied, 1);
    }
    expect(stateOf(test)).toEqual(stateOf(runTest(grouped, design)));
  });

  it('progress rises from 0, and is 1 only at the end', () => {
    const test = startTest(grouped, design);
    const shares = [test.progress];
    while (test.next()) shares.push(advance(test, varied, 1).progress);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0], shares.indexOf(1)]).toEqual([0, shares.length - 1]);
  });
});

it('progress towards an SE is the share of the needed information that has been gained', () => {
  const test = advance(startTest(bank, { stop: { se: 0.3 } }), personAt(0), 4);
  expectClose(test.progress, (test.estimate.se ** -2 - 1) / (0.3 ** -2 - 1), 1e-6);
});

it('progress in a fixed-length test is the share answered', () => {
  expect(advance(startTest(bank), varied, 5).progress).toBe(0.25);
});

it('is frozen, so that reactive frameworks do not wrap it, and still runs', () => {
  const test = startTest(bankFromMatrix([[0], [1]], { model: 'PCM' }));
  expect(Object.isFrozen(test)).toBe(true);
  while (test.next()) test.answer(1);
  expect(test.history).toHaveLength(2);
});
