import { generateResponses, limits, scoreBatch, simulate, tuneExposure } from 'ogive';
import { it } from 'vitest';
import { expectRefusal } from '../support/assertions.js';
import { raschBank, sampleBank } from '../support/banks.js';

const bank = raschBank([-1, 0, 1]);
const few = { examinees: 5 };
const controlled = { ...few, exposureControl: { ceiling: 0.5 } };

it.each([
  [{}, {}, 'nobody'],
  [{}, undefined, 'options'],
  [{}, { thetas: [] }, 'nobody'],
  [{}, { responses: [] }, 'no rows'],
  [{}, { examinees: 1.5 }, 'examinees'],
  [{}, { ...few, thetas: [0] }, 'examinees'],
  [{}, { thetas: [0], population: { type: 'normal', mean: 0, sd: 1 } }, 'population'],
  [{}, { thetas: [0, Number.NaN] }, 'thetas[1]'],
  [{}, { thetas: ['1'] }, 'thetas[0]'],
  [{}, { thetas: [0, 1], responses: [[1]] }, 'one per row'],
  [{}, { ...few, population: { type: 'jeffreys' } }, 'population'],
  [{}, { ...few, bandCuts: [1, 0] }, 'bandCuts'],
  [{}, { ...few, trace: true }, 'trace'],
  [{}, { ...few, secondsPerItem: 1 }, 'secondsPerItem'],
  [{ stop: { maxSeconds: 9 } }, few, 'secondsPerItem'],
  [{ stop: { maxitems: 2 } }, few, 'maxitems'],
  [{}, { ...few, exposureControl: { ceiling: 0 } }, 'ceiling'],
  [{}, { ...controlled, first: 5 }, 'cannot be split'],
  [{ exposure: { 0: 0.5 } }, controlled, 'exposure'],
])('simulate refuses the design %j with %j', (design, options, words) => {
  expectRefusal(() => simulate(bank, design, options), 'invalid-option', words);
});

it.each([
  [
    [
      [0, 1],
      [0, 2],
    ],
    '[1]',
  ],
  [[['1']], '"1"'],
  [[[true]], 'true'],
  [[[0.5]], '0.5'],
  [[[Number.NaN]], 'NaN'],
  [[[-1]], '-1'],
  [[[0, 0, 0, 0]], '[0]'],
  [[{ other: 1 }], 'other'],
  [[null], '[0]'],
  [[0, 1, 1], '[0]'],
  [Int8Array.of(0, 1), 'multiple of the 3 items'],
  [Int8Array.of(0, 1, 1, 0, -2, 0), '[1]'],
  ['011', 'an array of rows'],
])('the rows %j are refused', (rows, words) => {
  expectRefusal(() => scoreBatch(bank, rows), 'invalid-response', 'rows', words);
  expectRefusal(() => simulate(bank, {}, { responses: rows }), 'invalid-response', 'options.responses', words);
});

it('refuses options that are out of range or cannot apply', () => {
  expectRefusal(() => generateResponses(bank, { ...few, missing: 2 }), 'invalid-option', 'missing');
  expectRefusal(() => tuneExposure(bank, {}, {}), 'invalid-option', 'ceiling');
  expectRefusal(() => scoreBatch(bank, [[1]], { range: [-1, 1] }), 'invalid-option', 'range');
  expectRefusal(() => scoreBatch(sampleBank('PCM', 2), [[1]], { method: 'robust' }), 'invalid-option', 'right/wrong');
});

it('refuses work past the limits before it starts', () => {
  const wide = sampleBank('PCM', 30);
  expectRefusal(() => simulate(bank, {}, { examinees: limits.people + 1 }), 'limit-exceeded', 'people');
  expectRefusal(() => simulate(wide, {}, { examinees: 1e6, traces: true }), 'limit-exceeded', 'trace');
  expectRefusal(() => generateResponses(wide, { examinees: limits.people }), 'limit-exceeded', 'people × items');
});
