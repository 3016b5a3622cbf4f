// Every public function through the package, on a small and a large mixed bank, with its cost per unit of work.
import * as ogive from 'ogive';
import * as catr from 'ogive/catr';
import * as io from 'ogive/io';
import { pcmRows } from '../baseline.mjs';
import { makeItems } from '../lib/banks.mjs';
import { giveTest } from '../lib/live-tests.mjs';
import { duration } from '../lib/report.mjs';
import { timeEach } from '../lib/timing.mjs';

const SMALL = { items: 30, answers: 10, people: 100, form: 10 };
const LARGE = { items: 10_000, answers: 200, people: 10_000, form: 200 };

function prepare({ items: count, answers: length, people, form }) {
  const items = makeItems('mixed', count);
  const bank = ogive.createBank({ items });
  const [everything] = ogive.generateResponses(bank, { thetas: [0.7], seed: 1 }).rows;
  const take = (design) => giveTest(bank, { seed: 1, stop: { maxItems: length }, ...design }, (i) => everything[i]);
  const short = ogive.createBank({ items: items.slice(0, form) });
  const { rows } = ogive.generateResponses(short, { examinees: people, seed: 1 });
  return { count, length, people, form, items, bank, short, rows, take, answers: everything.slice(0, length) };
}

// A case is its name, how many units of work it does, what those are, and the call.

function bankCases({ count, form, items, bank, short }) {
  const matrix = pcmRows(count, 1);
  const thetas = Array.from({ length: 81 }, (_, i) => i / 10 - 4);
  const whole = (name, call) => [name, count, 'item', call];
  return [
    whole('createBank', () => ogive.createBank({ items })),
    whole('bankFromMatrix', () => ogive.bankFromMatrix(matrix, { model: 'PCM' })),
    whole('probabilities', () => ogive.probabilities(bank, 0.3)),
    whole('information', () => ogive.information(bank, 0.3)),
    whole('informationPeaks', () => ogive.informationPeaks(bank)),
    whole('modalCategories', () => ogive.modalCategories(bank)),
    whole('marginalReliability', () => ogive.marginalReliability(bank)),
    ['testCurves', count * thetas.length, 'value', () => ogive.testCurves(bank, thetas)],
    ['scoreTable', form, 'item', () => ogive.scoreTable(short)],
    ['percentile', 1, 'call', () => ogive.percentile(bank, 0.3)],
    whole('bankToJson', () => io.bankToJson(bank)),
    whole('bankToCsv', () => io.bankToCsv(bank)),
  ];
}

function catrCases({ count, length }) {
  const matrix = pcmRows(count, 1);
  const answered = matrix.slice(0, length);
  const x = answered.map((_, i) => i % 5);
  const points = matrix.map(([step]) => step);
  return [
    ['computePiPcm', count, 'item', () => catr.computePiPcm(0.3, matrix)],
    ['computeIiPcm', count, 'item', () => catr.computeIiPcm(0.3, matrix)],
    ['computeNextItemPcm', count, 'item', () => catr.computeNextItemPcm(0.3, matrix, { out: [0, 1] })],
    ['computeLikelihoodPcm', length, 'answer', () => catr.computeLikelihoodPcm(0.3, answered, x)],
    ['computeEapPcm', length, 'answer', () => catr.computeEapPcm(answered, x)],
    ['densityFunction', count, 'value', () => catr.densityFunction(points)],
    ['integrateCat', count, 'value', () => catr.integrateCat(points, points)],
  ];
}

function patternCases({ count, length, bank, answers }) {
  const estimate = (name, options) => [
    `estimate, ${name}`,
    length,
    'answer',
    () => ogive.estimate(bank, answers, options),
  ];
  const rank = (criterion) => [
    `rankItems, ${criterion}`,
    count,
    'item',
    () => ogive.rankItems(bank, answers, { criterion }),
  ];
  let people = 0;
  return [
    ...['EAP', 'MAP', 'ML', 'WL'].map((method) => estimate(method, { method })),
    estimate('Jeffreys', { prior: { type: 'jeffreys' } }),
    [
      'estimate, a new prior',
      length,
      'answer',
      () => ogive.estimate(bank, answers, { prior: { type: 'normal', mean: (people++ % 1000) / 1000, sd: 1 } }),
    ],
    ['posteriorDensity', length, 'answer', () => ogive.posteriorDensity(bank, answers)],
    ['personFit', length, 'answer', () => ogive.personFit(bank, answers)],
    ...['MFI', 'MPWI', 'KLP', 'MEPV', 'MEI'].map(rank),
  ];
}

function testCases({ length, bank, take }) {
  const test = take();
  const saved = test.save();
  const exposure = Object.fromEntries(bank.items.map(({ id }) => [id, 0.9]));
  const each = (name, call) => [name, length, 'answer', call];
  return [
    each('startTest to the end', () => take()),
    each('… with exposure and exclude', () => take({ exposure, exclude: [bank.items[0].id] })),
    each('… in bank order', () => take({ selection: { criterion: 'order' } })),
    each('… at random', () => take({ selection: { criterion: 'random' } })),
    each('… with ML', () => take({ estimator: { method: 'ML' } })),
    each('save', () => test.save()),
    each('resumeTest', () => ogive.resumeTest(bank, saved)),
    each('verifyTest', () => ogive.verifyTest(bank, saved, { design: saved.design })),
    each('historyToCsv', () => io.historyToCsv(test.history)),
  ];
}

function batchCases({ people, form, bank, short, rows }) {
  const scores = ogive.scoreBatch(short, rows);
  const study = (first) => ogive.simulate(bank, {}, { examinees: people, first, seed: 1 });
  const parts = [study(0), study(people)];
  const cells = (name, call) => [name, people * form, 'answer', call];
  return [
    cells('generateResponses', () => ogive.generateResponses(short, { examinees: people, seed: 1 })),
    cells('scoreBatch', () => ogive.scoreBatch(short, rows)),
    cells('scoreBatch, WL', () => ogive.scoreBatch(short, rows, { method: 'WL' })),
    cells('scoreBatch, person fit', () => ogive.scoreBatch(short, rows, { personFit: true })),
    ['simulate', people, 'test', () => study(0)],
    ['mergeSimulations', 2 * people, 'test', () => ogive.mergeSimulations(bank, parts)],
    ['tuneExposure', 1, 'call', () => ogive.tuneExposure(bank, { stop: { maxItems: 5 } }, { ceiling: 0.3, seed: 1 })],
    ['resultsToCsv', people, 'row', () => io.resultsToCsv(scores)],
  ];
}

function table(title, size) {
  const inputs = prepare(size);
  const cases = [bankCases, catrCases, patternCases, testCases, batchCases].flatMap((casesOf) => casesOf(inputs));
  const rows = cases.map(([name, units, unit, call]) => {
    const [seconds] = timeEach([call], { rounds: 2, seconds: 0.02, warmUp: 0.04 });
    const note = `${Math.round((seconds / units) * 1e9).toLocaleString('en-US')} ns per ${unit}`;
    return duration(name, seconds, seconds < 1e-3 ? 'µs' : 'ms', { note });
  });
  return { title, rows };
}

export default function* functions() {
  yield table('Each function: 30 items, 10 answers, 100 people', SMALL);
  yield table('Each function: 10,000 items, 200 answers, 10,000 people', LARGE);
}
