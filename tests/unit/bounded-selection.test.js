import * as fc from 'fast-check';
import { information, startTest } from 'ogive';
import { expect, it } from 'vitest';
import { anyItems, anyRespondent, forAll, real, scaling } from './support/arbitraries.js';
import { bankOf, MODELS, sampleBank } from './support/banks.js';
import { personAt, runTest } from './support/respondents.js';

/** The open items by information; the sort is stable, so ties go to the lowest index. */
function fullScan(bank, theta, closed) {
  const values = information(bank, theta);
  return bank.items
    .map(({ index }) => index)
    .filter((index) => !closed.has(index))
    .sort((a, b) => values[b] - values[a]);
}

function expectFullScanChoices(bank, design, respond) {
  const { start, exclude = [], selection: { randomesque = 1 } = {} } = design;
  const closed = new Set(exclude);
  let theta = start.theta;
  for (const entry of runTest(bank, design, respond).history) {
    expect(fullScan(bank, theta, closed).slice(0, randomesque), `at ${theta}`).toContain(entry.item.index);
    closed.add(entry.item.index);
    theta = entry.theta;
  }
  expect(closed.size).toBe(Math.min(bank.items.length, exclude.length + (design.stop.maxItems ?? Infinity)));
}

const anyTheta = fc.oneof(real(-4, 4), real(-40, 40), real(-1000, 1000));

it.each([...MODELS.map((model) => [model, [model]]), ['mixed', MODELS]])(
  'equals the full scan through a whole %s bank, with ties and exclusions',
  async (_, models) => {
    const fields = {
      items: anyItems(40, models),
      D: scaling,
      theta: anyTheta,
      mean: fc.oneof(real(-2, 2), real(-60, 60)),
      randomesque: fc.constantFrom(1, 1, 3),
      excludeEvery: fc.integer({ min: 2, max: 30 }),
      respond: anyRespondent,
    };
    await forAll(fields, 25, ({ items, D, theta, mean, randomesque, excludeEvery, respond }) => {
      const bank = bankOf([...items, ...items.slice(0, 8)], { D, prior: { type: 'normal', mean, sd: 1.5 } });
      const exclude = bank.items.map(({ index }) => index).filter((index) => index % excludeEvery === 1);
      expectFullScanChoices(bank, { start: { theta }, exclude, selection: { randomesque }, stop: {} }, respond);
    });
  },
);

it('equals the full scan at any ability, on the edges of cells too', async () => {
  const bank = sampleBank('mixed', 300);
  const theta = fc.oneof(
    anyTheta,
    fc.integer({ min: -320, max: 320 }).map((sixteenths) => sixteenths / 16),
  );
  await forAll({ theta }, 800, ({ theta }) => {
    expect(startTest(bank, { start: { theta } }).next().index).toBe(fullScan(bank, theta, new Set())[0]);
  });
});

it.each([-3, 0.4, 6])('equals the full scan over 300 of 1,000 items, for a person at %d', (ability) => {
  expectFullScanChoices(sampleBank('mixed', 1000), { start: { theta: 0 }, stop: { maxItems: 300 } }, personAt(ability));
});
