import * as fc from 'fast-check';
import { bankFromMatrix, estimate, information, startTest } from 'ogive';
import { describe, expect, it } from 'vitest';
import { anyItems, anyRespondent, forAll, PRIORS, real, scaling } from './support/arbitraries.js';
import { expectClose } from './support/assertions.js';
import { bankOf, MODELS } from './support/banks.js';
import { sum } from './support/numbers.js';
import { globalMaximum, logLikelihood, logPrior } from './support/oracle.js';

// Heights are compared, not places: a flat or twin maximum has no one right place.
const HEIGHT = 1e-8;

describe.each([
  ['any model', MODELS],
  ['items with asymptotes, which give several maxima', ['3PL', '4PL']],
])('on %s', (_, models) => {
  const pattern = { items: anyItems(7, models), D: scaling, respond: anyRespondent };

  it('ML is the highest point of a range', async () => {
    await forAll({ ...pattern, range: fc.tuple(real(-8, -0.5), real(0.5, 8)) }, 60, ({ items, D, respond, range }) => {
      const bank = bankOf(items, { D });
      const responses = bank.items.map(respond);
      const height = (theta) => logLikelihood(bank, responses, theta);
      const { theta } = estimate(bank, responses, { method: 'ML', range });
      expectClose(height(theta), globalMaximum(height, ...range), HEIGHT);
    });
  });

  it('ML is the highest point anywhere, or says that the tails are higher', async () => {
    await forAll(pattern, 60, ({ items, D, respond }) => {
      const bank = bankOf(items, { D });
      const responses = bank.items.map(respond);
      const height = (theta) => logLikelihood(bank, responses, theta);
      const { theta, flags } = estimate(bank, responses, { method: 'ML' });
      const tails = Math.max(height(-1000), height(1000));
      const reached = flags.includes('noFiniteMaximum') ? tails : height(theta);
      expect(reached).toBeGreaterThan(Math.max(tails, globalMaximum(height, -20, 20)) - HEIGHT);
    });
  });

  it('MAP is the highest point of the posterior', async () => {
    await forAll({ ...pattern, prior: fc.oneof(...Object.values(PRIORS)) }, 90, ({ items, respond, ...settings }) => {
      const bank = bankOf(items, settings);
      const responses = bank.items.map(respond);
      const height = (theta) => logLikelihood(bank, responses, theta) + logPrior(bank, theta);
      const { lower = -30, upper = 30 } = bank.prior;
      const { theta } = estimate(bank, responses, { method: 'MAP' });
      expectClose(height(theta), globalMaximum(height, lower, upper), HEIGHT);
    });
  });
});

describe('on the 2PL, WL is the highest point of L·√I', () => {
  const D = 1.702;
  function expectHighest(slopes, places, responses) {
    const bank = bankOf(
      slopes.map((a, i) => ({ model: '2PL', a, b: places[i] })),
      { D },
    );
    const height = (theta) => logLikelihood(bank, responses, theta) + Math.log(sum(information(bank, theta))) / 2;
    expectClose(height(estimate(bank, responses, { method: 'WL' }).theta), globalMaximum(height, -8, 8), HEIGHT);
  }

  it.each([
    ['a maximum and a minimum between two samples', [1, 0.7, 0.9], [0.3, 0.1, -3], [0, 0, 1]],
    ['twin maxima close together', [1.4, 1.4], [-1.4, 0.4], [1, 0]],
    ['steep items far apart', [5, 4.8], [2.4, -3.6], [0, 1]],
    ['a steep and a very steep item', [19.7, 5.5], [-1.7, 4], [1, 0]],
  ])('with %s', (_, ...pattern) => expectHighest(...pattern));

  it('with any few items', async () => {
    const items = fc.array(fc.tuple(real(0.5, 8), real(-4, 4), fc.nat(1)), { minLength: 2, maxLength: 4 });
    await forAll({ items }, 40, ({ items: rows }) => expectHighest(...[0, 1, 2].map((k) => rows.map((row) => row[k]))));
  });
});

it('flags a maximum on the plateau of guessing, and does not choose items by it', () => {
  const rows = [
    [2.168, 0.28, 0.0978],
    [2.484, -1.4, 0.1732],
  ];
  const bank = bankFromMatrix(rows, { model: '3PL', D: 1.702 });
  const result = estimate(bank, [1, 0], { method: 'robust' });
  expect(result).toMatchObject({ theta: expect.closeTo(-9.16, 1), flags: ['uninformative'] });
  const test = startTest(bank, { estimator: { method: 'robust' } });
  for (let item = test.next(); item; item = test.next()) test.answer(1 - item.index);
  expect(test.history[1].flags).toEqual(['eapFallback', 'uninformative']);
  expectClose(test.history[1].theta, estimate(bank, [1, 0]).theta, 1e-6);
  expect(test.estimate.flags).toEqual(['uninformative']);
});
