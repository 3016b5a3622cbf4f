import { analysis } from '../analysis.js';
import { between, isList, numbers, parse } from '../check/schema.js';
import { mismatch, OgiveError } from '../errors.js';

const finite = between(-Number.MAX_VALUE, Number.MAX_VALUE);
const values = numbers(finite, 10_000_000);
const spread = between(1e-300, Number.MAX_VALUE);

/** The normal density at `x`, or at each of its entries. */
export function densityFunction(x: number, mean?: number, sd?: number): number;
export function densityFunction(x: ArrayLike<number>, mean?: number, sd?: number): number[];
export function densityFunction(x: number | ArrayLike<number>, mean = 0, sd = 1): number | number[] {
  parse(finite, mean, 'mean');
  parse(spread, sd, 'sd');
  const density = (at: number) => analysis().normalDensity(at, mean, sd);
  return isList(x) ? parse(values, x, 'x').map(density) : density(parse(finite, x, 'x'));
}

/** The trapezoid rule over the points (x, y). */
export function integrateCat(x: ArrayLike<number>, y: ArrayLike<number>): number {
  const abscissae = parse(values, x, 'x');
  const heights = parse(values, y, 'y');
  if (heights.length !== abscissae.length)
    throw mismatch('invalid-option', 'y', heights, `${x.length} numbers, like x`);
  const area = analysis().trapezoid(abscissae, heights);
  if (!Number.isFinite(area)) throw new OgiveError('limit-exceeded', 'The integral is too large for a number to hold.');
  return area;
}
