// Input that once hung, gave an infinity or threw a foreign error.
import { bankFromMatrix, estimate, flagNames, posteriorDensity, scoreTable, startTest } from 'ogive';
import { calibrate } from 'ogive/calibrate';
import { integrateCat } from 'ogive/catr';
import { historyToCsv, parseBank, responsesToCsv, resultsToCsv } from 'ogive/io';
import { expect, it } from 'vitest';
import { expectClose, expectRefusal } from '../support/assertions.js';
import { bankOf, raschBank } from '../support/banks.js';
import { advance, lowest, runTest } from '../support/respondents.js';

const holes = new Array(2 ** 32 - 1);
const item = { id: 'a' };
const answers = { personIds: ['p'], itemIds: ['a'], rows: [[1]] };
const deep = `[{"a":1,"b":${'['.repeat(50_000)}${']'.repeat(50_000)}}]`;
const offGrid = { quadrature: { lower: 100, upper: 101, points: 3 }, thetas: [0] };

it.each([
  ['flags that are no number', () => flagNames(1n), 'invalid-option', 'flags is 1n'],
  ['a history with holes', () => historyToCsv(new Array(3)), 'invalid-option', 'history'],
  ['flags that are no list', () => historyToCsv([{ item, flags: {} }]), 'invalid-option', 'row 2, column 10'],
  ['a cell that is an object', () => resultsToCsv([{ theta: Object.create(null) }]), 'invalid-option', 'row 2'],
  ['a column of holes', () => resultsToCsv({ theta: holes, se: holes }), 'limit-exceeded', 'people'],
  ['a symbol for an answer', () => responsesToCsv({ ...answers, rows: [[Symbol()]] }), 'invalid-option', 'Symbol'],
  ['a row of holes', () => responsesToCsv({ ...answers, rows: [holes] }), 'invalid-option', 'a value per item'],
  ['ids of holes', () => bankFromMatrix([[0]], { model: 'PCM', ids: holes }), 'limit-exceeded', 'entries'],
  ['pilot rows of holes', () => calibrate(holes, { model: '2PL' }), 'limit-exceeded', 'people'],
  ['deeply nested JSON', () => parseBank(deep), 'invalid-file', 'column "b"'],
  ['a long comment', () => parseBank(`//${' '.repeat(1e6)}x`), 'invalid-file', 'No header'],
  ['an area that overflows', () => integrateCat([0, 1e200], [1e200, 1e200]), 'limit-exceeded', 'integral'],
  ['a grid far from the mass', () => posteriorDensity(raschBank([0]), [1], offGrid), 'invalid-option', 'misses'],
])('refuses %s', (_, call, code, words) => expectRefusal(call, code, words));

it('gives a long test under a prior that is narrow beside the rounding of its mean', () => {
  const bank = raschBank(new Array(2000).fill(0), { prior: { type: 'normal', mean: 1e6, sd: 1e-6 } });
  const { theta, se } = runTest(bank, { stop: {} }, lowest).estimate;
  // Each wrong answer tilts the prior by exp(-θ), which moves it by its variance.
  expectClose(theta, 1e6 - 2000e-12, 1e-9);
  expectClose(se, 1e-6, 1e-9);
});

it('records -0 seconds as JSON will', () => {
  const test = advance(startTest(raschBank([0])), lowest, 1, { seconds: -0 });
  expect(test.history[0].seconds).toBe(0);
});

it('scores an answer whose probability underflows all over a stated grid', () => {
  const bank = bankOf([{ model: 'PCM', steps: new Array(127).fill(0) }]);
  const quadrature = { lower: -51, upper: -50, points: 2 };
  const { theta } = estimate(bank, [20], { prior: { type: 'uniform', lower: -60, upper: 0 }, quadrature });
  // There the likelihood is exp(20θ).
  expectClose(theta, -50 - 1 / (1 + Math.exp(20)), 1e-12);
});

it("tabulates under Jeffreys' prior across abilities at which information underflows", () => {
  const items = [
    { model: '4PL', a: 0.536, b: 2.747, c: 0.5, d: 0.95 },
    { model: 'GPCM', a: 2.498, steps: [5774.754, 1.62, 1e6] },
  ];
  const table = scoreTable(bankOf(items), { prior: { type: 'jeffreys' } });
  // Only one pattern has the highest score.
  const { theta, se } = estimate(bankOf(items), [1, 3], { prior: { type: 'jeffreys' } });
  expectClose([table[4].theta, table[4].se], [theta, se], 1e-6);
});

it('tabulates a steep item under the widest uniform prior', () => {
  const prior = { type: 'uniform', lower: -1e6, upper: 1e6 };
  const table = scoreTable(bankOf([{ model: '2PL', a: 1000, b: 0 }]), { prior });
  // The item cuts the prior in half.
  expect(table).toHaveLength(2);
  expectClose(
    table.map(({ theta }) => theta),
    [-5e5, 5e5],
    1e-6,
  );
  expectClose(table[0].se, 1e6 / Math.sqrt(12), 1e-6);
});
