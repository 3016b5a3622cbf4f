// Seeded work that must come out the same in every engine. Its inputs use only arithmetic that IEEE 754 fixes.
import { generateResponses, scoreBatch, simulate } from 'ogive';
import { calibrate } from 'ogive/calibrate';
import {
  CRITERIA,
  DICHOTOMOUS_CRITERIA,
  DICHOTOMOUS_MODELS,
  METHODS,
  MODELS,
  sampleBank,
} from '../../unit/support/banks.js';
import { runTest } from '../../unit/support/respondents.js';

const DESIGNS = {
  randomesque: { selection: { randomesque: 5 } },
  'random start': { start: { random: 3 } },
  'field test': { fieldTest: { items: [1, 2, 3, 4], count: 2 } },
  exposure: { exposure: Object.fromEntries(Array.from({ length: 30 }, (_, id) => [id, 0.4])) },
  'uniform prior': { estimator: { prior: { type: 'uniform', lower: -3, upper: 3 } } },
  'Jeffreys prior': { estimator: { method: 'MAP', prior: { type: 'jeffreys' } } },
  'fixed grid': { estimator: { quadrature: { lower: -4, upper: 4, points: 33 } } },
  classification: { stop: { classification: { cuts: [0], method: 'SPRT', delta: 0.4 } } },
};

/** JSON writes a finite number exactly, except for the sign of zero. */
function exactly(_, value) {
  if (ArrayBuffer.isView(value)) return Array.from(value);
  if (Object.is(value, -0)) return '-0';
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

function take(bank, design, seed) {
  const [row] = generateResponses(bank, { examinees: 1, seed }).rows;
  const test = runTest(bank, { seed, stop: { maxItems: 8 }, ...design }, (item) => row[item.index]);
  const history = test.history.map((entry) => ({ ...entry, item: entry.item.id }));
  return { history, estimate: test.estimate, stopReason: test.stopReason };
}

function* results() {
  let seed = 0;
  for (const model of [...MODELS, 'mixed']) {
    const bank = sampleBank(model, 30);
    const applies = (name) => DICHOTOMOUS_MODELS.includes(model) || !['robust', ...DICHOTOMOUS_CRITERIA].includes(name);
    for (const method of METHODS.filter(applies))
      for (const criterion of CRITERIA.filter(applies))
        yield [
          `${model} ${method} ${criterion}`,
          take(bank, { estimator: { method }, selection: { criterion } }, ++seed),
        ];
    for (const [name, design] of Object.entries(DESIGNS)) yield [`${model} ${name}`, take(bank, design, ++seed)];
  }

  const bank = sampleBank('mixed', 40);
  yield ['simulation', simulate(bank, { ...DESIGNS.randomesque, stop: { se: 0.35 } }, { examinees: 300, seed: 1 })];
  const { rows } = generateResponses(bank, { examinees: 100, missing: 0.2, seed: 2 });
  for (const method of ['EAP', 'MAP', 'ML', 'WL']) yield [`batch ${method}`, scoreBatch(bank, rows, { method })];

  for (const model of ['PCM', 'GPCM', 'GRM', '1PL', '2PL', '3PL']) {
    const pilot = generateResponses(sampleBank(model, 6), { examinees: 1500, seed: 3 });
    yield [`calibration ${model}`, calibrate(pilot.rows, { model })];
  }
}

/** Each result by name, as exact text. */
export const run = () =>
  Object.fromEntries(Array.from(results(), ([name, result]) => [name, JSON.stringify(result, exactly)]));
