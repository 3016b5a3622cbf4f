import { bankFromMatrix, createBank, estimate, information, limits, rankItems, scoreTable, startTest } from 'ogive';
import { describe, expect, it } from 'vitest';
import { expectRefusal } from './support/assertions.js';
import { pcmBank, raschBank, sampleBank } from './support/banks.js';
import { times } from './support/numbers.js';
import { advance, runTest, stateOf, varied } from './support/respondents.js';

const bank = pcmBank([[-1, 1], [0, 1], [0]], { ids: ['calm', 'tense', 'tired'] });

describe('a bank', () => {
  it.each([
    [{ model: 'Rasch', b: 0 }, 'model is "Rasch"'],
    [{ model: 'PCM', steps: [] }, 'steps'],
    [{ model: 'PCM', steps: [0, Number.NaN] }, 'steps[1] is NaN'],
    [{ model: 'PCM', steps: [0], a: 2 }, '"a" is not a field'],
    [{ model: 'GPCM', steps: [0] }, 'a is missing'],
    [{ model: '2PL', a: 0, b: 0 }, 'a is 0'],
    [{ model: '2PL', a: 1, b: '0' }, 'b is "0"'],
    [{ model: '2PL', b: 0, c: 0.2 }, 'c is 0.2'],
    [{ model: '4PL', b: 0, c: 0.6, d: 0.5 }, 'c is 0.6'],
    [{ model: 'MGRM', a: 1, b: 0, thresholds: [-1, 1] }, 'must decrease'],
    [{ model: 'NRM', slopes: [1, 2], intercepts: [0] }, '2 slopes and 1 intercepts'],
  ])('refuses the item %j by name', (item, words) => {
    expectRefusal(() => createBank({ items: [{ id: 'odd', ...item }] }), 'invalid-bank', '"odd"', words);
  });

  it('refuses no items, a repeated id, a gap in a row and a bad D', () => {
    expectRefusal(() => createBank({ items: [] }), 'invalid-bank', 'items');
    expectRefusal(() => pcmBank([[0], [1]], { ids: ['twin', 'twin'] }), 'invalid-bank', 'twin');
    expectRefusal(() => pcmBank([[0, null, 1]]), 'invalid-bank', 'steps[1] is null');
    expectRefusal(() => raschBank([0], { D: 0 }), 'invalid-bank', 'D is 0');
  });

  it('needs a model for a matrix, and must come from createBank', () => {
    expectRefusal(() => bankFromMatrix([[0]], {}), 'invalid-option', 'model');
    expectRefusal(() => information({ items: [] }, 0), 'invalid-bank', 'createBank');
  });

  it('is frozen, and apart from its input', () => {
    const steps = [0, 1];
    const [item] = createBank({ items: [{ id: 'calm', model: 'PCM', steps }] }).items;
    steps[0] = 9;
    expect(item.steps).toEqual([0, 1]);
    expect([item, item.steps].every(Object.isFrozen)).toBe(true);
  });
});

describe('scoring', () => {
  it.each([
    [{ tired: 2 }, '"tired" is 2'],
    [[-1], '"calm" is -1'],
    [{ bored: 0 }, 'bored'],
    [[0, 0, 0, 0], 'at most 3'],
    ['010', 'responses'],
  ])('refuses the answers %j', (responses, words) => {
    expectRefusal(() => estimate(bank, responses), 'invalid-response', words);
  });

  it.each([
    [{ methd: 'ML' }, 'methd'],
    [{ method: 'BM' }, 'method is "BM"'],
    [{ range: [-4, 4] }, 'range does not apply to EAP'],
    [{ method: 'ML', prior: { type: 'jeffreys' } }, 'prior does not apply to ML'],
    [{ method: 'ML', range: [4, -4] }, 'range'],
    [{ method: 'robust' }, '"calm" has 3 categories'],
    [{ prior: { type: 'normal', sd: 0 } }, 'prior.sd is 0'],
    [{ quadrature: { lower: -4, upper: 4, points: 1 } }, 'points is 1'],
    [{ prior: { type: 'uniform', lower: 5, upper: 6 }, quadrature: { lower: -4, upper: 4, points: 9 } }, '5 to 6'],
  ])('refuses the options %j', (options, words) => {
    expectRefusal(() => estimate(bank, [1], options), 'invalid-option', words);
  });

  it('refuses options that a criterion has no use for', () => {
    expectRefusal(() => rankItems(bank, [], { weights: 'plugin' }), 'invalid-option', 'weights does not apply to MFI');
  });

  it('refuses work past its limits', () => {
    const huge = raschBank(times(limits.answers + 1, () => 0));
    expectRefusal(() => estimate(huge, huge.items.map(varied)), 'limit-exceeded', String(limits.answers));
    expectRefusal(() => scoreTable(huge), 'limit-exceeded', String(limits.rawScore));
  });
});

describe('a live test', () => {
  it.each([
    [{ maxItems: 5 }, 'design.maxItems'],
    [{ seed: 0.5 }, 'seed is 0.5'],
    [{ stop: { minItems: 3, maxItems: 2 } }, 'minItems'],
    [{ stop: { se: -1 } }, 'stop.se is -1'],
    [{ stop: { classification: { cuts: [1, 0] } } }, 'ascending'],
    [{ stop: { classification: { cuts: [0], method: 'interval', delta: 0.2 } } }, 'interval'],
    [{ selection: { criterion: 'random', randomesque: 2 } }, 'randomesque'],
    [{ selection: { criterion: 'MEI', estimator: 'robust' } }, 'calm'],
    [{ finalEstimator: { method: 'robust' } }, 'calm'],
    [{ exclude: ['bored'] }, 'bored'],
    [{ exclude: ['calm', 'tense', 'tired'] }, 'no item'],
    [{ start: { items: ['calm', 'calm'] } }, 'twice'],
    [{ start: { items: ['calm'] }, exclude: ['calm'] }, 'also excluded'],
    [{ start: { items: ['calm', 'tense'] }, enemies: [['calm', 'tense']] }, 'enemies'],
    [{ start: { random: 3 }, stop: { maxItems: 2 } }, 'maxItems'],
    [{ exposure: { calm: 1.5 } }, '"calm"] is 1.5'],
    [{ fieldTest: {} }, 'fieldTest'],
  ])('refuses the design %j at the start', (design, words) => {
    expectRefusal(() => startTest(bank, design), 'invalid-option', words);
  });

  it('is left as it was by a refused call', () => {
    const design = { seed: 2, selection: { randomesque: 3 } };
    const test = advance(startTest(sampleBank('mixed', 40), design), varied, 3);
    const before = stateOf(test);
    expectRefusal(() => test.answer(99), 'invalid-response', `"${before.pending.id}" is 99`);
    expectRefusal(() => test.answer(null), 'invalid-response', 'null');
    expectRefusal(() => test.answer(0, { seconds: -1 }), 'invalid-option', 'seconds is -1');
    expectRefusal(() => test.skip({ minutes: 1 }), 'invalid-option', 'minutes');
    expect(stateOf(test)).toEqual(before);
    expect(stateOf(advance(test))).toEqual(stateOf(runTest(test.bank, design)));
  });

  it('takes no answer to an item that was not shown, or after the end', () => {
    const test = advance(startTest(bank), varied, 1);
    expectRefusal(() => test.answer(0), 'invalid-state', 'next()');
    expectRefusal(() => advance(test).skip(), 'invalid-state', 'bankExhausted');
    expect(test.history).toHaveLength(3);
  });
});

it('takes a number among the candidates for an index, and never for an id', () => {
  const numbered = bankFromMatrix([[0], [1]], { model: 'PCM', ids: [1, 2] });
  const ranked = (candidates) => rankItems(numbered, [], { candidates }).map(({ item }) => item.id);
  expect([ranked([1]), ranked(['1'])]).toEqual([['2'], ['1']]);
  expectRefusal(() => ranked([1, 2]), 'invalid-option', 'options.candidates is 2');
});

it('takes undefined at the end of a row as padding', () => {
  const rows = [
    [0, 1],
    [0, undefined],
  ];
  expect(bankFromMatrix(rows, { model: 'PCM' }).items[1].steps).toEqual([0]);
});

it('refuses an argument to next or undo, which would be ignored', () => {
  const test = startTest(sampleBank('PCM', 5));
  expectRefusal(() => test.next('3'), 'invalid-option', 'next()');
  test.next();
  test.answer(0);
  expectRefusal(() => test.undo(2), 'invalid-option', 'undo()');
  expect(test.history).toHaveLength(1);
});
