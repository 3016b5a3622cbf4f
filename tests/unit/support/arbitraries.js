import * as fc from 'fast-check';
import { expect, onTestFinished } from 'vitest';
import { itemOf, MODELS } from './banks.js';

/** Evenly spread, in thousandths: fast-check's own doubles crowd around zero. */
export const real = (lower, upper) =>
  fc.integer({ min: Math.round(lower * 1000), max: Math.round(upper * 1000) }).map((value) => value / 1000);

export const scaling = fc.constantFrom(1, 1.702);

export const anyItem = (models = MODELS) =>
  fc
    .record({
      model: fc.constantFrom(...models),
      a: fc.oneof({ arbitrary: real(0.4, 3), weight: 4 }, { arbitrary: real(3, 15), weight: 1 }),
      b: real(-3.5, 3.5),
      c: real(0, 0.35),
      d: real(0.8, 1),
      gaps: fc.array(real(-1.5, 1.5), { minLength: 1, maxLength: 5 }),
    })
    .map(itemOf);

export const anyItems = (maxLength, models) => fc.array(anyItem(models), { minLength: 1, maxLength, size: 'max' });

/** A function from an item to its answer: always the lowest, always the highest, or arbitrary. */
export const anyRespondent = fc
  .oneof(
    { arbitrary: fc.constantFrom([0], [59]), weight: 1 },
    { arbitrary: fc.array(fc.nat(59), { minLength: 11, maxLength: 11 }), weight: 2 },
  )
  .map((draws) =>
    // 60 is a multiple of every number of categories.
    Object.assign((item) => draws[item.index % draws.length] % item.categories, {
      [fc.toStringMethod]: () => `[${draws}]`,
    }),
  );

const normal = (mean, sd) => fc.record({ type: fc.constant('normal'), mean, sd });

export const PRIORS = {
  standard: normal(fc.constant(0), fc.constant(1)),
  wide: normal(real(-1, 1), real(3, 25)),
  narrow: normal(real(-2, 2), real(0.03, 0.3)),
  shifted: normal(real(-9, 9), real(0.5, 2)),
  uniform: fc
    .tuple(real(-8, 3), real(0.2, 14))
    .map(([lower, width]) => ({ type: 'uniform', lower, upper: lower + width })),
  Jeffreys: fc.constant({ type: 'jeffreys' }),
};

/** Seeded, so that a failure repeats. A test that does not wait for it fails, since it would have checked nothing. */
export async function forAll(fields, numRuns, check) {
  let isFinished = false;
  onTestFinished(() => expect(isFinished, 'forAll was awaited').toBe(true));
  try {
    await fc.assert(fc.property(fc.record(fields), check), { seed: 1702, numRuns, endOnFailure: true });
  } finally {
    isFinished = true;
  }
}
