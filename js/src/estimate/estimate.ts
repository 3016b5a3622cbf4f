import { indexOf } from '../bank/bank.js';
import { load } from '../bank/load.js';
import type { Bank } from '../bank/types.js';
import { parse } from '../check/schema.js';
import { core } from '../core.js';
import {
  checkEstimatorUnits,
  checkGridWork,
  estimatorSchema,
  requireDichotomous,
  resolveEstimator,
} from './options.js';
import { toEstimate } from './report.js';
import { readPattern } from './responses.js';
import type { Estimate, EstimateOptions, Responses } from './types.js';

/**
 * Scores one person's answers. The result is always finite: where a method has no estimate, `flags` says so and what
 * stands in for it. Where there are several maxima, the highest is taken.
 *
 * @example
 * estimate(bank, [3, 0, null, 2]);
 * estimate(bank, { calm: 3, tense: 0 }, { method: 'WL' });
 */
export function estimate(bank: Bank, responses: Responses, options: EstimateOptions = {}): Estimate {
  const index = indexOf(bank);
  const given = parse(estimatorSchema, options, 'options');
  checkEstimatorUnits(index, given, 'options');
  const estimator = resolveEstimator(index, given, 'options');
  const { items, pairs, categories } = readPattern(index, responses);
  if (estimator.method === 'robust') requireDichotomous(items, 'The robust estimator');
  checkGridWork(estimator.quadrature, categories);
  return toEstimate(bank, core().estimate(load(core(), index), pairs, estimator), items.length);
}
