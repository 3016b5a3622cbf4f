import type { Metric } from '../bank/metric.js';
import { OgiveError } from '../errors.js';
import { type Column, hasFreeSlope } from './columns.js';
import type { Input } from './kernel.js';
import type { ParameterPriors } from './types.js';

const DEFAULT_GUESSING = { alpha: 5, beta: 17 };
const FLAT_GUESSING = { alpha: 1, beta: 1 };
const NONE = { slope: null, location: null, guessing: null };

/** Each prior is stated, or `null` for none, or else learned. `metric` is the anchors'. */
export function resolvePriors(
  given: ParameterPriors | null | undefined,
  columns: Column[],
  metric: Metric,
): Input['priors'] {
  const { slope, location, guessing = DEFAULT_GUESSING }: ParameterPriors = given === null ? NONE : (given ?? {});
  const hasGuessing = columns.some(({ model }) => model === '3PL');
  const unused = (given?.guessing && !hasGuessing && 'guessing') || (slope && !columns.some(hasFreeSlope) && 'slope');
  if (unused) throw new OgiveError('invalid-option', `options.priors.${unused} does not apply to any of these models.`);
  return {
    slope,
    location,
    guessing: hasGuessing ? (guessing ?? FLAT_GUESSING) : undefined,
    slopeUnit: metric.sd,
    learnsSlopes: slope === undefined,
    learnsIntercepts: location === undefined,
    anchorSlopes: columns.flatMap(({ model, known }) => (!model && known && 'a' in known && known.a ? [known.a] : [])),
    steadiesGroups: given !== null,
  };
}
