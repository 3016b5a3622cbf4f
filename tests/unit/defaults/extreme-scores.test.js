import * as fc from 'fast-check';
import { bankFromMatrix, estimate, scoreBatch } from 'ogive';
import { describe, expect, it } from 'vitest';
import { anyItems, forAll, scaling } from '../support/arbitraries.js';
import { expectClose } from '../support/assertions.js';
import { bankOf, DICHOTOMOUS_MODELS, MODELS, raschBank } from '../support/banks.js';
import { times } from '../support/numbers.js';
import { highest, lowest, runTest } from '../support/respondents.js';

describe.each([
  ['highest', highest, 1],
  ['lowest', lowest, -1],
])('the all-%s pattern', (_, respond, direction) => {
  it.each([
    ['ML', MODELS.filter((model) => model !== 'NRM')],
    ['robust', DICHOTOMOUS_MODELS],
  ])('scores beyond every finite %s estimate of a pattern one step from it', async (method, models) => {
    const items = fc.constantFrom(...models).chain((model) => anyItems(10, [model]));
    await forAll({ items: fc.oneof(items, anyItems(10, models)), D: scaling }, 200, ({ items, D }) => {
      const bank = bankOf(items, { D });
      const answers = bank.items.map(respond);
      const extreme = estimate(bank, answers, { method });
      expect(extreme.flags).toEqual(['noFiniteMaximum']);
      expect(extreme.se).toSatisfy(Number.isFinite);
      for (const [i, answer] of answers.entries()) {
        const near = estimate(bank, answers.with(i, answer - direction), { method });
        const lead = direction * (extreme.theta - near.theta);
        if (near.flags.includes('noFiniteMaximum')) expect(lead).toBeGreaterThanOrEqual(-1e-9);
        else expect(lead).toBeGreaterThan(0);
      }
    });
  });
});

it('is the estimate of a raw score moved in by 0.3, on Rasch items', () => {
  const bank = raschBank(times(10, () => 0));
  const theta = Math.log(9.7 / 0.3);
  expectClose(
    estimate(
      bank,
      times(10, () => 1),
      { method: 'ML' },
    ),
    { theta, se: 1 / Math.sqrt(10 * 0.97 * 0.03) },
    1e-9,
  );
  expectClose(
    estimate(
      bank,
      times(10, () => 0),
      { method: 'ML' },
    ).theta,
    -theta,
    1e-9,
  );
});

it('is the same alone, in a batch and at the end of a test', () => {
  const bank = bankFromMatrix(
    times(10, (i) => [1, i / 4.5 - 1]),
    { model: '2PL' },
  );
  const perfect = bank.items.map(highest);
  const { theta } = estimate(bank, perfect, { method: 'ML' });
  expect(scoreBatch(bank, [perfect], { method: 'ML' }).theta[0]).toBe(theta);
  for (const part of ['estimator', 'finalEstimator']) {
    expectClose(runTest(bank, { [part]: { method: 'ML' } }, highest).estimate.theta, theta, 1e-9);
  }
});
