import fc from 'fast-check';
import { estimate } from 'ogive';
import { describe, expect, it } from 'vitest';
import { anyItems, anyRespondent, forAll, PRIORS, real, scaling } from './support/arbitraries.js';
import { expectClose } from './support/assertions.js';
import { bankOf, MODELS } from './support/banks.js';
import { globalMaximum, logLikelihood, logPrior } from './support/oracle.js';

// Heights are compared, not places: a flat or twin maximum has no one right place.
const HEIGHT = 1e-8;

describe.each([
  ['any model', MODELS],
  ['items with asymptotes, which give several maxima', ['3PL', '4PL']],
])('on %s', (_, models) => {
  const pattern = { items: anyItems(7, models), D: scaling, respond: anyRespondent };

  it('ML is the highest point of a range', () => {
    forAll({ ...pattern, range: fc.tuple(real(-8, -0.5), real(0.5, 8)) }, 60, ({ items, D, respond, range }) => {
      const bank = bankOf(items, { D });
      const responses = bank.items.map(respond);
      const height = (theta) => logLikelihood(bank, responses, theta);
      const { theta } = estimate(bank, responses, { method: 'ML', range });
      expectClose(height(theta), globalMaximum(height, ...range), HEIGHT);
    });
  });

  it('ML is the highest point anywhere, or says that the tails are higher', () => {
    forAll(pattern, 60, ({ items, D, respond }) => {
      const bank = bankOf(items, { D });
      const responses = bank.items.map(respond);
      const height = (theta) => logLikelihood(bank, responses, theta);
      const { theta, flags } = estimate(bank, responses, { method: 'ML' });
      const tails = Math.max(height(-1000), height(1000));
      const reached = flags.includes('noFiniteMaximum') ? tails : height(theta);
      expect(reached).toBeGreaterThan(Math.max(tails, globalMaximum(height, -20, 20)) - HEIGHT);
    });
  });

  it('MAP is the highest point of the posterior', () => {
    forAll({ ...pattern, prior: fc.oneof(...Object.values(PRIORS)) }, 90, ({ items, respond, ...settings }) => {
      const bank = bankOf(items, settings);
      const responses = bank.items.map(respond);
      const height = (theta) => logLikelihood(bank, responses, theta) + logPrior(bank, theta);
      const { lower = -30, upper = 30 } = bank.prior;
      const { theta } = estimate(bank, responses, { method: 'MAP' });
      expectClose(height(theta), globalMaximum(height, lower, upper), HEIGHT);
    });
  });
});
