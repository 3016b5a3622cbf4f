import { OgiveError } from './errors.js';

/** The largest inputs that Ogive takes. Past one, it throws at once. */
export const limits = /* @__PURE__ */ Object.freeze({
  /** In a bank. */
  items: 200_000,
  /** In an item. */
  categories: 128,
  /** Summed over a bank's items. */
  bankCategories: 12_000_000,
  /** In a test or a pattern. */
  answers: 20_000,
  /** Summed over a design's lists of enemies. */
  enemies: 500_000,
  /** Content groups times strata. */
  pools: 200_000,
  /** In a batch, a simulation or a calibration. */
  people: 10_000_000,
  /** In a stated quadrature, or on a curve. */
  points: 100_001,
  /** Points times the categories that are evaluated at each. */
  evaluations: 500_000_000,
  /** The highest raw score in a score table. */
  rawScore: 2_000,
  /** In a file, in bytes or characters. */
  fileSize: 250_000_000,
  /** In a table of answers or items: rows times columns. */
  cells: 50_000_000,
  /** In one calibration: items, their categories in all, and the parameters if standard errors are wanted. */
  calibrationItems: 5_000,
  calibrationCategories: 25_000,
  standardErrors: 3_000,
  /** The size of an ability, a location, an intercept or a prior's SD. */
  magnitude: 1e6,
  /** The size of a slope, with D in it. */
  slope: 1e3,
  /** The smallest slope, SD or width. */
  smallest: 1e-6,
});

export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit) throw new OgiveError('limit-exceeded', `Too many ${what}: ${count}; the limit is ${limit}.`);
}
