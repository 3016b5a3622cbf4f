// Inputs that users of other adaptive-testing libraries have reported as faults.
import { bankFromMatrix, estimate, information, rankItems, scoreTable, startTest } from 'ogive';
import { describe, expect, it } from 'vitest';
import { expectClose, expectRefusal } from './support/assertions.js';
import { bankOf, CRITERIA, METHODS, pcmBank, raschBank, sampleBank } from './support/banks.js';
import { times } from './support/numbers.js';
import { advance, highest, itemsGiven, runTest } from './support/respondents.js';

const logisticBank = (rows) => bankFromMatrix(rows, { model: '4PL' });
const guessing = logisticBank([-1, 0, 1].map((b) => [1, b, 0.2]));
const graded = bankOf([{ id: 'mood', model: 'GRM', a: 2, thresholds: [-1.5, -0.5, 0.5, 1.5] }]);
const steep = logisticBank(times(100, () => [3, 0]));
const twoSlopes = logisticBank([
  [1, 0],
  [2, 0],
]);

describe('the EAP is right', () => {
  it.each([
    [
      'where the likelihood underflows',
      raschBank(times(2000, () => 0)),
      times(2000, (i) => Number(i < 1200)),
      0.404829,
      0.045605,
    ],
    ['where a fixed grid is too coarse', steep, times(100, (i) => i % 2), 0, 0.06685],
    [
      'where a fixed grid is too narrow',
      raschBank([3], { prior: { type: 'normal', mean: 3, sd: 1 } }),
      [1],
      3.413242,
      0.910621,
    ],
    [
      'under a uniform prior',
      raschBank([0], { prior: { type: 'uniform', lower: -1, upper: 3 } }),
      [1],
      1.353374,
      1.068956,
    ],
    ['after one answer', raschBank([0]), [1], 0.413242, 0.910621],
    ['where ML has no maximum', guessing, [0, 0, 0], -0.959253, 0.811736],
    [
      'where a probability floor would distort it',
      logisticBank([
        [10, -3],
        [10, 3],
        [1, 0],
      ]),
      [0, 1, 1],
      0.405262,
      0.898015,
    ],
    ['for the top category', graded, [4], 1.202334, 0.776084],
    ['for a pattern of unequal slopes', twoSlopes, [1, 0], -0.259642, 0.724168],
  ])('%s', (_, bank, responses, theta, se) => {
    expectClose(estimate(bank, responses), { theta, se }, 1e-6);
    const design = { selection: { criterion: 'order' }, stop: {} };
    expectClose(runTest(bank, design, ({ index }) => responses[index]).estimate, { theta, se }, 1e-6);
  });

  it('for a sum score, which says less than its pattern', () => {
    expectClose(scoreTable(twoSlopes)[1], { theta: 0, se: 0.769308 }, 1e-6);
  });
});

describe('other estimators', () => {
  it.each(METHODS)('%s works on one answer', (method) => {
    const { theta, se } = estimate(raschBank([0]), [1], { method });
    expect(theta).toBeGreaterThan(0);
    expect(se).toBeGreaterThan(0);
    expect(theta + se).toBeLessThan(10);
  });

  it('WL of one right answer is ln 3', () => {
    expectClose(estimate(raschBank([0]), [1], { method: 'WL' }).theta, Math.log(3), 1e-9);
  });

  it('ML says when it has no finite maximum', () => {
    expect(estimate(guessing, [0, 0, 0], { method: 'ML' }).flags).toContain('noFiniteMaximum');
  });

  it('ML finds the maximum and not another root', () => {
    const bank = logisticBank([
      [2, 2, 0.2, 1],
      [1, 2, 0.2, 1],
    ]);
    expectClose(estimate(bank, [1, 0], { method: 'ML' }), { theta: 2.2206, flags: [] }, 1e-4);
  });

  it('ML is clipped only by a range that was given', () => {
    const within = (range) => estimate(raschBank([3, 3.5, 4]), [1, 1, 0], { method: 'ML', range });
    expectClose(within(), { theta: 4.221, flags: [] }, 1e-3);
    expect(within([-4, 4])).toMatchObject({ theta: 4, flags: ['atBound'] });
  });
});

describe('items and answers', () => {
  it('information has D in it', () => {
    const bank = bankOf(
      [
        { model: 'GPCM', a: 1, steps: [0] },
        { model: '2PL', a: 1, b: 0 },
      ],
      { D: 1.702 },
    );
    expectClose(information(bank, 0), [0.724201, 0.724201], 1e-12);
  });

  it('an answer counted from 1 is refused', () => {
    expectRefusal(() => estimate(graded, [5]), 'invalid-response', 'mood', '0 to 4');
  });

  it.each(['1', true, 2, 0.5, Number.NaN])('the answer %o is never coerced', (answer) => {
    const test = startTest(raschBank([0]));
    test.next();
    expectRefusal(() => test.answer(answer), 'invalid-response', String(answer));
    expectRefusal(() => estimate(test.bank, [answer]), 'invalid-response', String(answer));
    expect(test.history).toEqual([]);
  });

  it('options must agree with the steps', () => {
    const options = [
      { label: 'Never', score: 0 },
      { label: 'Always', score: 4 },
    ];
    expectRefusal(() => bankOf([{ model: 'PCM', steps: [0], options }]), 'invalid-bank', 'options[1].score', '0 to 1');
  });

  it('an empty parameter is not 0', () => {
    expectRefusal(
      () =>
        logisticBank([
          [1, 0],
          [1, null],
        ]),
      'invalid-bank',
      'item2',
      'b is missing',
    );
  });

  it('thresholds must be ordered, and steps need not be', () => {
    expectRefusal(() => bankOf([{ model: 'GRM', a: 1, thresholds: [1, -1] }]), 'invalid-bank', 'thresholds[1]');
    expect(pcmBank([[1, -1]]).items[0].steps).toEqual([1, -1]);
  });
});

describe('live tests', () => {
  it('do not stop on an SE that a coarse grid made up', () => {
    expect(runTest(steep, { stop: { se: 0.05 } }).stopReason).toBe('bankExhausted');
  });

  it.each(CRITERIA)('%s picks a first item under every estimator', (criterion) => {
    const bank = sampleBank('3PL', 10);
    for (const method of METHODS) {
      expect(bank.items).toContain(
        startTest(bank, { seed: 1, estimator: { method }, selection: { criterion } }).next(),
      );
    }
  });

  it('weigh polytomous items by all their categories', () => {
    const ranked = rankItems(
      pcmBank([
        [-1, 1],
        [-0.2, 0.2],
        [1, 2],
      ]),
      [],
      { criterion: 'MPWI' },
    );
    expect(ranked.map(({ item }) => item.index)).toEqual([1, 0, 2]);
    expectClose(
      ranked.map(({ value }) => (0.4693 * value) / ranked[0].value),
      [0.4693, 0.37325, 0.30033],
      1e-5,
    );
  });

  it('give identical items once each', () => {
    const test = runTest(raschBank([0, 0, 0]), { stop: { maxItems: 10 } });
    expect(itemsGiven(test)).toEqual([0, 1, 2]);
    expect(test.stopReason).toBe('bankExhausted');
  });

  it('start where they are told to', () => {
    expect(startTest(raschBank([-2, 2, 0]), { start: { theta: 2 } }).next().index).toBe(1);
  });

  it('score a fixed first item', () => {
    const { history } = runTest(raschBank([0, 1]), { start: { items: [0] } }, ({ index }) => 1 - index);
    expectClose(history, [{ theta: 0.413242 }, { theta: 0.145768 }], 1e-6);
  });

  it('record a field-test item without scoring it', () => {
    const test = advance(
      startTest(bankOf([{ model: '1PL', b: 0 }, { model: 'unscored' }]), { fieldTest: {} }),
      highest,
    );
    expectClose(test.estimate, { theta: 0.413242, answered: 1 }, 1e-6);
    expect(itemsGiven(test).sort()).toEqual([0, 1]);
  });
});
