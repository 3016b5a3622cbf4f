import { bankFromMatrix, simulate, stopReasons } from 'ogive';
import { describe, expect, it } from 'vitest';
import { sampleBank } from '../support/banks.js';
import { times } from '../support/numbers.js';

const guessing = bankFromMatrix(
  times(300, (i) => [0.8 + (i % 7) * 0.2, i / 50 - 3, 0.2]),
  { model: '3PL', D: 1.7 },
);
const BANKS = { '3PL': guessing, GRM: sampleBank('GRM', 150), mixed: sampleBank('mixed', 200) };

/** The shares of 2,000 people at one ability who are decided to be in each class. */
function decisions(bank, classification, theta) {
  const thetas = times(2000, () => theta);
  const run = simulate(bank, { stop: { classification, maxItems: 100 } }, { thetas, seed: 1 });
  const isDecided = (i) => stopReasons[run.stopReason[i]] === 'classification';
  return times(
    classification.cuts.length + 1,
    (k) => thetas.filter((_, i) => isDecided(i) && run.class[i] === k).length / 2000,
  );
}

describe.each(Object.keys(BANKS))('the default method on %s items', (name) => {
  it.each([-2, 0, 1.5])('keeps both error rates at the edges of the indifference region of the cut %d', (cut) => {
    const rule = { cuts: [cut], alpha: 0.02, beta: 0.1 };
    const [rightlyBelow, wronglyAbove] = decisions(BANKS[name], rule, cut - 0.2);
    const [wronglyBelow, rightlyAbove] = decisions(BANKS[name], rule, cut + 0.2);
    expect(wronglyAbove).toBeLessThanOrEqual(0.02);
    expect(wronglyBelow).toBeLessThanOrEqual(0.1);
    // A method that never decided would keep any rate.
    expect(Math.min(rightlyBelow, rightlyAbove)).toBeGreaterThan(1 / 3);
  });

  it('keeps them for a class between two cuts', () => {
    const [below, middle, above] = decisions(BANKS[name], { cuts: [-0.4, 0.4], delta: 0.4 }, 0);
    expect(Math.max(below, above)).toBeLessThanOrEqual(0.05);
    expect(middle).toBeGreaterThan(0.5);
  });
});

it('decides people who are far from a cut sooner than the SPRT does', () => {
  const length = (method) =>
    simulate(guessing, { stop: { classification: { cuts: [-2], method }, maxItems: 60 } }, { examinees: 2000, seed: 1 })
      .summary.meanLength;
  expect(length(undefined)).toBeLessThan(length('SPRT') / 2);
});

it('reports the errors of a small class, which overall accuracy hides', () => {
  const summary = (method) =>
    simulate(
      guessing,
      { stop: { classification: { cuts: [-2], method }, maxItems: 60 } },
      { examinees: 20_000, seed: 1 },
    ).summary;
  expect(summary('interval').classificationAccuracy).toBeGreaterThan(0.98);
  expect(summary('interval').classErrors[0].falseAbove).toBeGreaterThan(0.3);
  expect(summary(undefined).classErrors[0].falseAbove).toBeLessThanOrEqual(0.05);
});
