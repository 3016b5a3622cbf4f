import { bankFromMatrix, simulate, stopReasons } from 'ogive';
import { expect, it } from 'vitest';
import { sampleBank } from '../support/banks.js';
import { sum, times } from '../support/numbers.js';

/** The reported SEs and the true errors of the tests that stopped for precision. */
function precise(bank, design) {
  const run = simulate(bank, design, { examinees: 4000, seed: 1 });
  const people = times(4000, (i) => i).filter((i) => stopReasons[run.stopReason[i]] === 'se');
  expect(people.length).toBeGreaterThan(2000);
  const rmse = Math.sqrt(sum(people.map((i) => (run.theta[i] - run.trueTheta[i]) ** 2)) / people.length);
  return { rmse, largestSe: Math.max(...people.map((i) => run.se[i])) };
}

it.each(['EAP', 'MAP', 'ML', 'WL'])('a test by %s that stops for precision has it, on very steep items', (method) => {
  const rows = times(28, (i) => [6 - (i % 4) * 0.6, ...[-0.5, 0.1, 0.7, 1.4].map((step) => step + i / 28)]);
  const { rmse, largestSe } = precise(bankFromMatrix(rows, { model: 'GRM' }), {
    estimator: { method },
    stop: { se: 0.4, maxItems: 12 },
  });
  expect(largestSe).toBeLessThanOrEqual(0.4);
  expect(rmse).toBeLessThanOrEqual(0.4);
});

it.each([{}, { method: 'WL' }, { method: 'ML' }])(
  'the final estimator %j reports the precision that stopped the test',
  (finalEstimator) => {
    const estimator = { prior: { type: 'normal', mean: -0.8, sd: 0.5 } };
    const design = { estimator, finalEstimator, stop: { se: 0.3, maxItems: 30 } };
    const { rmse, largestSe } = precise(sampleBank('GRM', 100), design);
    expect(largestSe).toBeLessThanOrEqual(0.3);
    expect(rmse).toBeLessThanOrEqual(0.31);
  },
);
