import { estimate, flagNames, generateResponses, personFit, scoreBatch } from 'ogive';
import { describe, expect, it } from 'vitest';
import { expectClose } from '../support/assertions.js';
import { METHODS, raschBank, sampleBank } from '../support/banks.js';
import { CATR_GRID } from '../support/fixtures.js';
import { spaced, sum } from '../support/numbers.js';
import { logLikelihood, logPrior } from '../support/oracle.js';

const ESTIMATORS = [
  ...METHODS.map((method) => ({ method })),
  { quadrature: CATR_GRID, level: 0.9 },
  { prior: { type: 'uniform', lower: -2, upper: 3 } },
  { method: 'MAP', prior: { type: 'jeffreys' } },
  { method: 'ML', range: [-1, 1] },
  { method: 'robust', weight: 'Tukey' },
];

function entryOf(scores, i) {
  const at = (name) => scores[name][i];
  const plain = ['theta', 'se', 'score', 'scoreSe', 'answered'].map((name) => [name, at(name)]);
  return { ...Object.fromEntries(plain), interval: [at('lower'), at('upper')], flags: flagNames(at('flags')) };
}

describe.each(ESTIMATORS)('with %j', (options) => {
  const bank = sampleBank(options.method === 'robust' ? '3PL' : 'mixed', 20, { scale: { mean: 50, sd: 10 } });
  const rows = [
    ...generateResponses(bank, { examinees: 40, missing: 0.3, seed: 1 }).rows,
    ...[() => 0, (item) => item.categories - 1, () => null].map((respond) => bank.items.map(respond)),
  ];

  it('gives the bits of estimate', () => {
    const scores = scoreBatch(bank, rows, options);
    for (const [i, row] of rows.entries()) expect(estimate(bank, row, options)).toMatchObject(entryOf(scores, i));
  });

  it('reads objects and flat arrays alike', () => {
    const forms = [
      rows.map((row) => ({ ...row })),
      Int8Array.from(rows.flat(), (value) => value ?? -1),
      Float64Array.from(rows.flat(), (value) => value ?? Number.NaN),
    ];
    for (const form of forms) expect(scoreBatch(bank, form, options)).toEqual(scoreBatch(bank, rows, options));
  });
});

it('gives an empty row the prior, and marks it', () => {
  const { theta, se, flags } = scoreBatch(raschBank([0, 1]), [
    [1, 0],
    [null, null],
  ]);
  expectClose([...theta, ...se], [0.145768, 0, 0.843373, 1], 1e-6);
  expect([...flags].map(flagNames)).toEqual([[], ['noAnswers']]);
});

it('scores no rows', () => {
  expect(scoreBatch(raschBank([0]), []).theta).toEqual(new Float64Array(0));
});

it('keeps every answer when late rows are far fuller than early ones', () => {
  const bank = sampleBank('PCM', 30);
  const { rows } = generateResponses(bank, { examinees: 3000, seed: 1 });
  const { theta } = scoreBatch(bank, [...Array(100).fill({ 0: 1 }), ...rows]);
  expect(theta.slice(100)).toEqual(scoreBatch(bank, rows).theta);
});

it('adds the statistics of personFit', () => {
  const bank = sampleBank('mixed', 20);
  const { rows } = generateResponses(bank, { examinees: 10, missing: 0.2, seed: 1 });
  const { lz, infit, outfit } = scoreBatch(bank, [...rows, {}], { personFit: true });
  for (const [i, row] of rows.entries()) {
    expect(personFit(bank, row)).toMatchObject({ lz: lz[i], infit: infit[i], outfit: outfit[i] });
  }
  expect(lz[10]).toBeNaN();
});

it.each([
  ['full', 1],
  ['half', 0.5],
])('gives the ends of a grid %s weight', (ends, endWeight) => {
  const bank = sampleBank('GRM', 4);
  const row = bank.items.map((item) => item.categories - 1);
  const nodes = spaced(-2, 2, 9);
  const masses = nodes.map(
    (at, q) => (q % 8 ? 1 : endWeight) * Math.exp(logPrior(bank, at) + logLikelihood(bank, row, at)),
  );
  const average = (of) => sum(nodes.map((at, q) => masses[q] * of(at))) / sum(masses);
  const theta = average((at) => at);
  const se = Math.sqrt(average((at) => (at - theta) ** 2));
  const options = { quadrature: { lower: -2, upper: 2, points: 9, ends } };
  expectClose(scoreBatch(bank, [row], options), { theta: [theta], se: [se] }, 1e-12);
  expectClose(estimate(bank, row, options), { theta, se }, 1e-12);
});
