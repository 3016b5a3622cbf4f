// Pilots that once gave a wrong bank with no sign of it.
import { readFileSync } from 'node:fs';
import { bankFromMatrix, createBank, estimate, generateResponses } from 'ogive';
import { calibrate } from 'ogive/calibrate';
import { parseResponses } from 'ogive/io';
import { expect, it } from 'vitest';
import { expectClose, expectRefusal } from '../support/assertions.js';
import { sum, times } from '../support/numbers.js';
import { flagged, normal } from './pilots.js';

const pilotFile = (name) => readFileSync(new URL(`../../fixtures/pilots/${name}`, import.meta.url), 'utf8');
const bankOf = (model, count, row, options) => bankFromMatrix(times(count, row), { model, ...options });

it('scores the top option of a steep item that nobody in the pilot chose', () => {
  const truth = bankOf('GRM', 8, (i) => [3.5, 0, 0.6, 1.2, i ? 1.8 : 3.2]);
  const fit = calibrate(generateResponses(truth, { examinees: 250, seed: 1 }).rows, { model: 'GRM' });
  expect([fit.converged, fit.items[0].counts[4]]).toEqual([true, 0]);
  expectClose(estimate(fit.bank, [4]).theta, estimate(truth, [4]).theta, 0.5);
});

it('keeps the distance between two forms whose takers are one SD apart', () => {
  const truth = bankOf('PCM', 50, (i) => [i / 16 - 1.5]);
  const form = (seed, mean, isGiven) =>
    generateResponses(truth, { examinees: 5000, seed, population: normal(mean, 1) }).rows.map((row) =>
      row.map((k, item) => (isGiven(item) ? k : null)),
    );
  const rows = [...form(1, 0, (item) => item < 30), ...form(2, 1, (item) => item >= 20)];
  expectRefusal(() => calibrate(rows, { model: '1PL' }), 'insufficient-data', 'Pass groups');

  const { bank } = calibrate(rows, { model: '1PL', groups: rows.map((_, person) => (person < 5000 ? 'A' : 'B')) });
  const centre = (first) => sum(bank.items.slice(first, first + 20).map(({ b }) => b)) / 20;
  expectClose(centre(30) - centre(0), 1.875, 0.05);
});

it('reads a stated slope prior in SDs of the anchors’ prior', () => {
  const prior = normal(800, 300);
  const truth = bankOf('2PL', 30, (i) => [1 / 180, 300 + (((i * 7) % 30) * 1000) / 30], { prior });
  const { bank, converged } = calibrate(generateResponses(truth, { examinees: 300, seed: 1 }).rows, {
    model: '2PL',
    ids: truth.items.map(({ id }) => id),
    anchors: createBank({ prior, items: truth.items.slice(0, 20) }),
    priors: { slope: { meanLog: 0, sdLog: 0.5 } },
  });
  expect(converged).toBe(true);
  expectClose(sum(bank.items.slice(20).map(({ a }) => 180 * a)) / 10, 1, 0.15);
});

it.each(['PCM', 'GRM'])('names one half of a half-reversed file, and that mends it, under the %s', (model) => {
  const fitWith = (reverse) =>
    calibrate(parseResponses(pilotFile('half-reversed.csv'), { countFrom: 1, categories: 5, reverse }), { model });
  const ruined = fitWith([]);
  expect([ruined.converged, ruined.warnings[0].code]).toEqual([false, 'directionUnknown']);
  expect(flagged(ruined, 'reversed')).toEqual(['v2', 'v4', 'v6']);
  expect(fitWith(flagged(ruined, 'reversed'))).toMatchObject({ converged: true, warnings: [] });
});

it('fits a table of patterns by their counts', () => {
  const [, ...lines] = pilotFile('pattern-counts.csv').trim().split('\n');
  const table = lines.map((line) => line.split(',').map(Number));
  const patterns = table.map((row) => row.slice(0, -1));
  const fit = calibrate(patterns, { model: '1PL', weights: table.map((row) => row.at(-1)) });
  expectClose(fit.logLikelihood, -450.4616, 1e-4);
});
