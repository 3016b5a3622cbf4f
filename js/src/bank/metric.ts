import { OgiveError } from '../errors.js';
import type { Parameters } from './models.js';
import type { Item, Prior } from './types.js';

/** Where a bank's people are, and how far apart. Every default that has a unit follows it. */
export interface Metric {
  mean: number;
  sd: number;
}

export const STANDARD_METRIC: Metric = { mean: 0, sd: 1 };

/** Items this many SDs from the prior's mean measure nobody whom it allows. */
const FAR_SDS = 6;
/** One or two far items may be just that, and show no scale of their own. */
const FEWEST_ITEMS = 3;

const meanOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Roughly where an item measures. It serves checks only, which must not have to start the core. */
function locationOf(item: Item): number {
  const { b = 0, steps, thresholds, slopes, intercepts = [] } = item as Parameters;
  if (slopes) {
    const steepest = slopes.reduce((best, slope, k) => (Math.abs(slope) > Math.abs(slopes[best]) ? k : best), 0);
    return -intercepts[steepest] / slopes[steepest];
  }
  const offsets = steps ?? thresholds;
  return offsets ? b + (item.model === 'MGRM' ? -1 : 1) * meanOf(offsets) : b;
}

/** The mean and SD of the items' locations, if most of them are far from `metric`. */
export function otherMetric(items: readonly Item[], metric: Metric): Metric | undefined {
  const scored = items.filter(({ model }) => model !== 'unscored');
  let near = 0;
  for (const item of scored) {
    if (!(Math.abs(locationOf(item) - metric.mean) > FAR_SDS * metric.sd)) near++;
    if (2 * near >= scored.length) return undefined;
  }
  if (scored.length - near < FEWEST_ITEMS) return undefined;
  const locations = scored.map(locationOf);
  const mean = meanOf(locations);
  return { mean, sd: Math.sqrt(meanOf(locations.map((location) => (location - mean) ** 2))) || 1 };
}

export function metricOf(prior: Prior, items: readonly Item[]): Metric {
  if (prior.type === 'normal') return { mean: prior.mean, sd: prior.sd };
  if (prior.type === 'jeffreys') return otherMetric(items, STANDARD_METRIC) ?? STANDARD_METRIC;
  return { mean: (prior.lower + prior.upper) / 2, sd: (prior.upper - prior.lower) / Math.sqrt(12) };
}

/** A normal prior takes what it leaves out from the metric. So does Jeffreys', for the time before any answer. */
export function completePrior(prior: Prior, metric: Metric): Prior {
  if (prior.type === 'uniform') return prior;
  const { mean = metric.mean, sd = metric.sd } = prior as Partial<Metric>;
  return { ...prior, mean, sd } as Prior;
}

/** A bank's prior. What is left out comes from N(0, 1), unless the items are plainly on another scale. */
export function priorFor(items: readonly Item[], given = { type: 'normal' } as Prior): Prior {
  if (given.type !== 'normal' || (given.mean !== undefined && given.sd !== undefined)) return given;
  const prior = completePrior(given, STANDARD_METRIC) as Prior & Metric;
  const found = otherMetric(items, prior);
  if (!found) return prior;
  const [mean, sd] = [found.mean, found.sd].map((value) => Number(value.toPrecision(3)));
  throw new OgiveError(
    'invalid-bank',
    `The items lie around ${mean}, give or take ${sd}, far from the default prior N(${prior.mean}, ${prior.sd}). ` +
      "State the bank's prior: { type: 'normal', mean, sd }, for the people whom it measures.",
  );
}
