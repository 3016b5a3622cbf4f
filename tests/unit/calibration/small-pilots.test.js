// The default priors, judged by what the fitted banks do.
import { createBank, estimate } from 'ogive';
import { calibrate } from 'ogive/calibrate';
import { describe, expect, it } from 'vitest';
import { pilotOutcomes } from '../../bench/lib/small-pilots.mjs';
import { expectClose } from '../support/assertions.js';
import { sum, times, uniforms } from '../support/numbers.js';
import { answersTo, estimatesOf, flagged, makeItems, normal } from './pilots.js';

const mean = (values) => sum(values) / values.length;

describe.each(['2PL', '3PL', 'GPCM', 'GRM'])('under the %s', (model) => {
  it('100 people give a usable bank', () => {
    const { usable, farthest } = pilotOutcomes(makeItems(model, 20), { people: 100, pilots: 8 });
    expect(usable).toBe(8);
    expect(farthest).toBeLessThan(4);
  });

  it('250 people give intervals that cover', () => {
    const length = model.endsWith('PL') ? 15 : 30;
    const { usable, coverage } = pilotOutcomes(makeItems(model, 60), { people: 250, length, pilots: 8 });
    expect(usable).toBe(8);
    expect(coverage).toBeGreaterThan(0.92);
  });
});

it.each(['2PL', 'GPCM', 'GRM'])('leaves a large %s sample as it is', (model) => {
  const rows = answersTo(makeItems(model, 12), 5000);
  const [steadied, plain] = [undefined, null].map((priors) => estimatesOf(calibrate(rows, { model, priors })));
  for (const [i, { value, error }] of plain.entries())
    expect(Math.abs(steadied[i].value - value)).toBeLessThan(error / 2);
});

it('leaves slopes near 3.5 as they are, even one among flat items', () => {
  const steep = makeItems('GRM', 10).map((item) => ({ ...item, a: 3.5 }));
  const slopes = times(6, (seed) => calibrate(answersTo(steep, 250, { seed }), { model: 'GRM' }).bank.items);
  expectClose(mean(slopes.flat().map(({ a }) => a)), 3.5, 0.15);

  const rows = answersTo(makeItems('GRM', 15, { slope: 0.7 }).with(0, steep[0]), 2000);
  const [steadied, plain] = [undefined, null].map(
    (priors) => calibrate(rows, { model: 'GRM', priors }).bank.items[0].a,
  );
  expectClose(steadied / plain, 1, 0.04);
});

it('fits an item that everyone in a small pilot got right', () => {
  const rows = answersTo(makeItems('2PL', 12), 100).map((row) => row.with(0, 1));
  const { converged, bank } = calibrate(rows, { model: '2PL' });
  expect(converged).toBe(true);
  expect(bank.items[0].b).toBeLessThan(-2);
  expect(bank.items[0].b).toBeGreaterThan(-8);
});

describe.each(['PCM', 'GPCM', 'GRM'])('an option that nobody chose, under the %s', (model) => {
  const rows = answersTo(makeItems(model, 8, { categories: () => 5 }), 250);

  it.each([
    ['top', 4, 3],
    ['middle', 2, 1],
    ['bottom', 0, 1],
  ])('is scored in its order at the %s', (_, unseen, instead) => {
    const fit = calibrate(
      rows.map((row) => (row[0] === unseen ? row.with(0, instead) : row)),
      { model },
    );
    expect(fit.converged).toBe(true);
    expect(flagged(fit, 'unusedCategory')).toEqual(['item1']);
    const scores = times(5, (k) => estimate(fit.bank, [k]).theta);
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
    expect(Math.max(...scores.map(Math.abs))).toBeLessThan(3.5);
    expectClose(fit.items[0].outfit, 1, 0.4);
  });

  it('is scored if it is only stated', () => {
    const { bank, converged, people } = calibrate(rows, { model, categories: 6 });
    expect([converged, people]).toEqual([true, 250]);
    expect(estimate(bank, [5]).theta).toBeGreaterThan(estimate(bank, [4]).theta);
  });
});

it('keeps the categories of items that have fewer options', () => {
  const categories = (index) => [2, 3, 5, 5, 5, 5, 5, 5][index];
  const { bank } = calibrate(answersTo(makeItems('GRM', 8, { categories }), 300), { model: 'GRM' });
  expect(bank.items.map((item) => item.categories)).toEqual(times(8, categories));
});

it.each(times(12, (seed) => seed))('rescales with the anchors and their prior (seed %i)', (seed) => {
  const uniform = uniforms(seed + 1);
  const [centre, unit, D] = [2000 * uniform() - 1000, 10 ** (4.5 * uniform() - 2), seed % 2 ? 1.702 : 1];
  const model = ['2PL', '3PL', 'GPCM', 'GRM'][seed % 4];
  const rows = answersTo(makeItems(model, 12), 200, { seed });
  const fitOn = (metric, scaling) => {
    const items = makeItems(model, 12, { ...metric, slope: 1 / scaling });
    const anchors = createBank({ items: items.slice(0, 5), D: scaling, prior: normal(metric.centre, metric.unit) });
    const priors = [
      undefined,
      { slope: { meanLog: -Math.log(scaling), sdLog: 0.5 } },
      { location: { mean: metric.centre, sd: 2 * metric.unit } },
    ][seed % 3];
    return calibrate(rows, { model, ids: items.map(({ id }) => id), anchors, priors });
  };
  const [standard, rescaled] = [fitOn({ centre: 0, unit: 1 }, 1), fitOn({ centre, unit }, D)];
  const back = ({ field, value, error }) =>
    ({ a: [value * unit * D, error * unit * D], c: [value, error] })[field] ?? [(value - centre) / unit, error / unit];

  expect(rescaled.converged).toBe(true);
  expectClose(
    estimatesOf(rescaled).map(back),
    estimatesOf(standard).map(({ value, error }) => [value, error]),
    1e-4,
  );
  const { mean, sd } = rescaled.bank.prior;
  expectClose(
    { mean: (mean - centre) / unit, sd: sd / unit },
    { mean: standard.bank.prior.mean, sd: standard.bank.prior.sd },
    1e-5,
  );
  expectClose(rescaled.logLikelihood, standard.logLikelihood, 1e-4);
});
