import { createBank, simulate } from 'ogive';
import { calibrate } from 'ogive/calibrate';
import * as workers from 'ogive/workers';
import { describe, expect, it } from 'vitest';
import { rotated } from '../../bench/lib/small-pilots.mjs';
import { expectClose, expectRefusal } from '../support/assertions.js';
import { sum, times } from '../support/numbers.js';
import { answersTo, expectRecovery, MODELS, makeItems, normal } from './pilots.js';

const only = (row, isGiven) => row.map((k, item) => (isGiven(item) ? k : null));

/** Two forms of 16 items share 8. */
function twoForms(items, people, second, options = {}) {
  const first = answersTo(items, people, options).map((row) => only(row, (item) => item < 16));
  const other = answersTo(items, people, { ...options, prior: second, seed: (options.seed ?? 1) + 100 });
  return {
    rows: [...first, ...other.map((row) => only(row, (item) => item >= 8))],
    groups: times(2 * people, (person) => (person < people ? 'young' : 'old')),
  };
}

describe('groups', () => {
  it.each(MODELS)('put linked forms on one scale, under the %s', (model) => {
    const items = makeItems(model, 24, { centre: 0.4 });
    const { rows, groups } = twoForms(items, 2000, normal(1, 1.3));
    const fit = calibrate(rows, { model, groups });
    expectRecovery(fit, items);
    expect(fit.groups).toMatchObject([
      { id: 'young', people: 2000, mean: 0 },
      { id: 'old', people: 2000 },
    ]);
    expectClose(fit.groups[1].mean, 1, 3.5 * fit.groupSe[1].mean);
    expectClose(fit.groups[1].sd, 1.3, 3.5 * fit.groupSe[1].sd);
  });

  const items = makeItems('GRM', 24);
  const { rows, groups } = twoForms(items, 300, normal(1, 0.7));

  it('give the same fit on the scale of another reference', () => {
    const [young, old] = ['young', 'old'].map((reference) =>
      calibrate(rows, { model: 'GRM', groups, reference, priors: null }),
    );
    const { mean, sd } = young.groups[1];
    expectClose(old.groups[1], { mean: -mean / sd, sd: 1 / sd }, 1e-3);
    expectClose(old.logLikelihood, young.logLikelihood, 1e-3);
    expect([old.groups[0].id, old.parameters]).toEqual(['old', 24 * 4 + 2]);
  });

  it('are all placed by anchors, even with no common item', () => {
    const apart = rows.map((row, person) => only(row, (item) => item < 12 === person < 300));
    const anchors = createBank({ items: items.filter((_, item) => item % 2) });
    const fit = calibrate(apart, { model: 'GRM', groups, anchors, ids: items.map(({ id }) => id) });
    expectClose(
      fit.groups,
      [
        { mean: 0, sd: 1 },
        { mean: 1, sd: 0.7 },
      ],
      0.2,
    );
    expectRefusal(() => calibrate(apart, { model: 'GRM', groups }), 'insufficient-data', '"old" shares no items');
  });

  it('have standard errors that match their spread over samples', () => {
    const fits = times(60, (seed) => {
      const sample = twoForms(makeItems('1PL', 24), 150, normal(0.7, 1.2), { seed });
      return calibrate(sample.rows, { model: '1PL', groups: sample.groups });
    });
    for (const [field, truth] of [
      ['mean', 0.7],
      ['sd', 1.2],
    ]) {
      const squares = fits.map((fit) => ((fit.groups[1][field] - truth) / fit.groupSe[1][field]) ** 2);
      expectClose(Math.sqrt(sum(squares) / squares.length), 1, 0.25);
    }
  });

  it('give the same bits on a worker', async () => {
    const options = { model: 'GRM', groups, weights: rows.map((_, person) => person % 3) };
    expect(await workers.calibrate(rows, options)).toEqual(calibrate(rows, options));
  });

  it.each([
    [{ groups: ['young'] }, 'invalid-option', '600 entries'],
    [{ groups: groups.with(3, null) }, 'invalid-option', 'options.groups[3]'],
    [{ groups, reference: 'Young' }, 'invalid-option', '"young", "old"'],
    [{ reference: 'young' }, 'invalid-option', 'without options.groups'],
    [{ groups: groups.with(3, 'yuong') }, 'insufficient-data', 'Group "yuong"'],
    [{ groups, weights: groups.map(() => -1) }, 'invalid-option', 'options.weights[0]'],
  ])('refuse bad options (%#)', (options, code, words) => {
    expectRefusal(() => calibrate(rows, { model: 'GRM', ...options }), code, words);
  });
});

describe('without groups', () => {
  const fits = (rows, model, options) =>
    expect(calibrate(rows, { model, standardErrors: false, ...options }).groups).toHaveLength(1);

  it.each([0, 0.05, 0.2])('forms whose takers differ are refused, with a share of %d omitted', (missing) => {
    const { rows } = twoForms(makeItems('2PL', 24), 500, normal(0.7, 1), { missing });
    expectRefusal(() => calibrate(rows, { model: '2PL' }), 'insufficient-data', 'Pass groups', '"item17"', '8 items');
    fits(rows, '2PL', { groups: rows.map(() => 'all') });
  });

  it('forms whose takers differ only in spread are refused', () => {
    const { rows } = twoForms(makeItems('GRM', 24), 1000, normal(0, 1.6));
    expectRefusal(() => calibrate(rows, { model: 'GRM' }), 'insufficient-data', '"item17" vary more', 'Pass groups');
  });

  it.each([1, 2, 3])('a longer form that three screening items lead to is fitted (seed %i)', (seed) => {
    const rows = answersTo(makeItems('2PL', 24, { slope: 0.7 }), 1500, { seed });
    fits(
      rows.map((row) => only(row, (item) => item < 12 || sum(row.slice(0, 3)) > 1)),
      '2PL',
    );
  });

  it.each([1, 2, 3, 4])('equivalent forms and random gaps are fitted (seed %i)', (seed) => {
    const items = makeItems('2PL', 24);
    fits(twoForms(items, 1000, normal(0, 1), { seed }).rows, '2PL');
    fits(rotated(answersTo(items, 1000, { seed }), 10), '2PL');
    fits(answersTo(items.slice(0, 6), 2000, { seed, missing: 0.3 }), '2PL');
  });

  it('forms that a routing test chose are fitted', () => {
    const items = makeItems('2PL', 24);
    const routed = answersTo(items, 3000).map((row) => {
      const isHigh = sum(row.slice(8, 16)) > 4;
      return only(row, (item) => (isHigh ? item >= 8 : item < 16));
    });
    expectRecovery(calibrate(routed, { model: '2PL' }), items);
  });

  it.each([
    [1, { maxItems: 5 }],
    [2, { maxItems: 5 }],
    [3, { maxItems: 8 }],
    [1, { se: 0.4 }],
  ])('adaptive tests of a small bank are fitted (%#)', (randomesque, stop) => {
    const bank = createBank({ items: makeItems('GRM', 12) });
    const { traces } = simulate(bank, { selection: { randomesque }, stop }, { examinees: 3000, seed: 1, traces: true });
    const rows = traces.map((trace) => Object.fromEntries(trace.map(({ item, response }) => [item.id, response])));
    fits(rows, 'GRM', { categories: 4 });
  });
});

it.each(['1PL', '3PL', 'GRM'])('weights give the %s fit of the expanded table', (model) => {
  const rows = answersTo(makeItems(model, 8), 300, { missing: 0.1 });
  const weights = rows.map((_, person) => person % 4);
  const groups = rows.map((_, person) => Number(person > 150));
  const expanded = (values) => values.flatMap((value, person) => times(weights[person], () => value));
  const figures = ({ bank, items, ...fit }) => [
    bank.items.map(({ a = 1, b, thresholds }) => [a, b ?? thresholds]),
    items.map(({ counts, se, infit, outfit, itemRest }) => ({ counts, se, infit, outfit, itemRest })),
    fit.groups.map(({ people, mean, sd }) => [people, mean, sd]),
    [fit.groupSe, fit.logLikelihood, fit.bic, fit.reliability, fit.people],
  ];
  expectClose(
    figures(calibrate(rows, { model, groups, weights })),
    figures(calibrate(expanded(rows), { model, groups: expanded(groups) })),
    1e-5,
  );
});
