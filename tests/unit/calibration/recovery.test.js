import { createBank, simulate, startTest } from 'ogive';
import { calibrate } from 'ogive/calibrate';
import { describe, expect, it } from 'vitest';
import { answersTo, expectRecovery, MODELS, makeItems, normal } from './pilots.js';

const modelsOf = (items) => items.map(({ model }) => model);
const idsOf = (items) => items.map(({ id }) => id);

describe.each(MODELS)('the %s', (model) => {
  const items = makeItems(model, 15);
  const prior = normal(0, ['PCM', 'RSM', '1PL'].includes(model) ? 1.4 : 1);

  it.each([0, 0.3])('is recovered with a share of %d missing', (missing) => {
    const fit = calibrate(answersTo(items, 3000, { prior, missing }), { model });
    expectRecovery(fit, items, prior);
    expect(fit.warnings).toEqual([]);
  });

  it('is recovered with D = 1.702', () => {
    expectRecovery(calibrate(answersTo(items, 3000, { prior, D: 1.702 }), { model, D: 1.702 }), items, prior);
  });
});

it.each([
  ['mixed models', makeItems(MODELS, 14)],
  ['mixed category counts', makeItems(['GRM', 'GPCM'], 8, { categories: (i) => [2, 3, 11, 7, 101, 5, 2, 4][i] })],
  ['steep items', makeItems('GRM', 10, { slope: 3.5 })],
  ['a very long test', makeItems('1PL', 400)],
])('recovers %s', (_, items) => {
  expectRecovery(calibrate(answersTo(items, 2000), { model: modelsOf(items) }), items);
});

describe('with anchors', () => {
  function expectLinked(items, anchorCount, prior, anchorsPrior = normal(0, 1)) {
    const anchors = createBank({ items: items.slice(0, anchorCount), prior: anchorsPrior });
    const fit = calibrate(answersTo(items, 2000, { prior }), { model: 'GRM', ids: idsOf(items), anchors });
    expectRecovery(fit, items, prior);
    expect(fit.bank.items.slice(0, anchorCount)).toEqual(anchors.items);
    expect(fit.items.map(({ anchor }) => anchor)).toEqual(items.map((_, index) => index < anchorCount));
  }

  it.each([...MODELS, '4PL', 'NRM', 'MGRM'])('of the %s, finds a shifted population', (model) => {
    expectLinked([...makeItems(model, 5), ...makeItems('GRM', 12, { centre: 1 }).slice(5)], 5, normal(0.8, 1.3));
  });

  it('needs only one', () => expectLinked(makeItems('GRM', 10), 1, normal(-0.5, 0.8)));

  it.each([
    [50, 1],
    [500, 100],
  ])('works on a scale with origin %d and unit %d', (centre, unit) => {
    const items = [...makeItems('3PL', 5, { centre, unit }), ...makeItems('GRM', 12, { centre, unit }).slice(5)];
    expectLinked(items, 5, normal(centre, unit), normal(centre, unit));
  });
});

describe('from adaptive tests', () => {
  function adaptiveRows(items, design, options) {
    const { traces } = simulate(createBank({ items }), design, { examinees: 3000, seed: 1, traces: true, ...options });
    return traces.map((trace) => Object.fromEntries(trace.map(({ item, response }) => [item.id, response])));
  }

  it('puts field-test items on the scale of the bank, and keeps their text', () => {
    const items = makeItems('GRM', 100);
    const field = idsOf(items.slice(0, 8));
    const population = normal(0.5, 1.2);
    const rows = adaptiveRows(items, { stop: { maxItems: 10 }, fieldTest: { items: field, count: 2 } }, { population });
    const blanks = field.map((id) => ({ id, model: 'unscored', categories: 4, text: `Text of ${id}` }));
    const anchors = createBank({ items: [...blanks, ...items.slice(8)] });
    const fit = calibrate(rows, { model: 'GRM', anchors, ids: idsOf(items) });
    expectRecovery(fit, items, population);
    expect(fit.bank.items).toHaveLength(100);
    expect(fit.bank.items[0]).toMatchObject({ model: 'GRM', text: 'Text of item1' });
    expect(fit.warnings).toEqual([]);
  });

  it('recovers the bank itself without anchors', () => {
    const items = makeItems('PCM', 40, { categories: () => 3 });
    const rows = adaptiveRows(items, { selection: { randomesque: 8 }, stop: { maxItems: 12 } });
    expectRecovery(calibrate(rows, { model: 'PCM' }), items);
  });
});

it('gives a bank that starts a test from the estimated prior', () => {
  const { bank } = calibrate(answersTo(makeItems('PCM', 12), 1000, { prior: normal(0, 2) }), { model: 'PCM' });
  expect(bank.prior.sd).toBeGreaterThan(1.8);
  const test = startTest(bank, { stop: { maxItems: 5 } });
  expect(test.estimate.se).toBeCloseTo(bank.prior.sd, 5);
  while (test.next()) test.answer(2);
  expect(test.stopReason).toBe('maxItems');
});
