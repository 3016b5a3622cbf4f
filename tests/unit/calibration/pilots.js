// Seeded banks and answers, and ways to compare a fit with them.
import { createBank, generateResponses } from 'ogive';
import { expect } from 'vitest';
import { spaced, sum, times, uniforms } from '../support/numbers.js';

export const MODELS = ['PCM', 'RSM', 'GPCM', 'GRM', '1PL', '2PL', '3PL'];
export const normal = (mean, sd) => ({ type: 'normal', mean, sd });

function parameters(model, a, b, offsets) {
  const places = offsets.map((offset) => b + offset);
  return {
    PCM: { steps: places },
    RSM: { b, steps: offsets },
    GPCM: { a, steps: places },
    NRM: {
      slopes: places.map((_, k) => a * (k + 1)),
      intercepts: places.map((_, k) => -a * sum(places.slice(0, k + 1))),
    },
    GRM: { a, thresholds: places },
    MGRM: { a, b, thresholds: offsets.toReversed() },
    '1PL': { b },
    '2PL': { a, b },
    '3PL': { a, b, c: 0.2 },
    '4PL': { a, b, c: 0.15, d: 0.95 },
  }[model];
}

/** Items that take `models` in turn, with the ids that `calibrate` gives to columns. They suit N(centre, unit²). */
export function makeItems(models, count, { categories = () => 4, slope = 1, centre = 0, unit = 1 } = {}) {
  const uniform = uniforms(count);
  return times(count, (index) => {
    const model = [models].flat()[index % [models].flat().length];
    const steps = categories(index) - 1;
    const offsets = steps > 1 ? spaced(-unit, unit, steps) : [0];
    const a = (slope * (1 + uniform())) / unit;
    return { id: `item${index + 1}`, model, ...parameters(model, a, centre + unit * (2 * uniform() - 1), offsets) };
  });
}

export const answersTo = (items, examinees, { D, prior, ...options } = {}) =>
  generateResponses(createBank({ items, D, prior }), { examinees, seed: 1, ...options }).rows;

/** Each estimated number: where it is in the bank, its value and its standard error. */
export const estimatesOf = ({ bank, items }) =>
  items.flatMap(({ se }, index) =>
    Object.entries(se ?? {}).flatMap(([field, errors]) =>
      [errors].flat().map((error, k) => ({ index, field, k, error, value: [bank.items[index][field]].flat()[k] })),
    ),
  );

/** The estimates must miss the truth by about their standard errors, and those must be small. */
export function expectRecovery(fit, items, prior = normal(0, 1)) {
  expect(fit.converged).toBe(true);
  const estimates = estimatesOf(fit);
  const misses = estimates.map(({ index, field, k, value, error }) => {
    const truth = items.find(({ id }) => id === fit.items[index].id);
    return (value - [truth[field]].flat()[k]) / error;
  });
  expect(Math.max(...misses.map(Math.abs))).toBeLessThan(4);
  expect(sum(misses.map((miss) => miss * miss)) / misses.length).toBeLessThan(2.5);
  const locations = estimates.filter(({ field }) => field !== 'a');
  expect(sum(locations.map(({ error }) => error)) / locations.length).toBeLessThan(0.2 * prior.sd);
  for (const field of ['mean', 'sd'])
    expect(Math.abs(fit.bank.prior[field] - prior[field])).toBeLessThanOrEqual(4 * fit.priorSe[field]);
}

export const flagged = ({ warnings }, code) =>
  warnings.filter((warning) => warning.code === code).map(({ item }) => item);
