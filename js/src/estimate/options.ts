import * as v from 'valibot';
import type { BankIndex } from '../bank/bank.js';
import { completePrior } from '../bank/metric.js';
import { ASCENDING, isAscending, priorSchema } from '../bank/prior.js';
import type { Item, Prior } from '../bank/types.js';
import { checkUnit } from '../bank/units.js';
import { ability, between, fields, oneOf, options, positive, refuseOptions, whole } from '../check/schema.js';
import { OgiveError, show } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import type { EstimateOptions, Integration, Method, Quadrature } from './types.js';

const INAPPLICABLE: Record<Method, readonly (keyof EstimateOptions)[]> = {
  EAP: ['range', 'weight', 'tuning', 'extremes'],
  MAP: ['quadrature', 'weight', 'tuning', 'extremes'],
  ML: ['prior', 'quadrature', 'weight', 'tuning'],
  WL: ['prior', 'quadrature', 'weight', 'tuning', 'extremes'],
  robust: ['prior', 'quadrature'],
};

export const methodSchema = oneOf(Object.keys(INAPPLICABLE) as Method[]);

export const integrationFields = {
  prior: priorSchema,
  quadrature: v.pipe(
    fields({
      lower: ability,
      upper: ability,
      points: whole(2, limits.points),
      ends: v.optional(oneOf(['half', 'full'])),
    }),
    v.check((grid) => isAscending(grid), ASCENDING),
  ),
};

export const estimatorFields = {
  method: methodSchema,
  ...integrationFields,
  range: v.pipe(
    v.strictTuple([ability, ability], '[lower, upper]'),
    v.check(([lower, upper]) => isAscending({ lower, upper }), ASCENDING),
  ),
  weight: oneOf(['Huber', 'Tukey']),
  tuning: positive,
  extremes: oneOf(['adjusted', 'EAP']),
  level: between(0.001, 0.999999),
};

export const estimatorSchema = options(estimatorFields);

function checkOverlap({ lower, upper, points }: Quadrature, prior: Prior, subject: string): void {
  if (prior.type !== 'uniform') return;
  const spacing = (upper - lower) / (points - 1);
  const inside = Math.min(prior.upper, upper) - Math.max(prior.lower, lower);
  if (inside >= spacing) return;
  const support = `${prior.lower} to ${prior.upper}`;
  throw new OgiveError('invalid-option', `${subject}.quadrature covers less than one step of the prior, ${support}.`);
}

/** With the bank's prior unless another is given. */
export function resolveIntegration(index: BankIndex, { prior: given, quadrature }: Integration, subject: string) {
  const { bank, metric } = index;
  const prior = !given && bank.prior.type === 'normal' ? bank.prior : completePrior(given ?? bank.prior, metric);
  if (quadrature) checkOverlap(quadrature, prior, subject);
  return { prior, quadrature };
}

/** The options as the core reads them. */
export function resolveEstimator(index: BankIndex, given: EstimateOptions, subject: string) {
  const { method = 'EAP', range, weight, tuning, extremes, level } = given;
  refuseOptions(given, INAPPLICABLE[method], subject, method);
  if (range) refuseOptions(given, ['extremes'], subject, 'an estimator with a range');
  const { prior, quadrature } = resolveIntegration(index, given, subject);
  if (range && prior.type === 'uniform' && method === 'MAP' && (range[0] >= prior.upper || range[1] <= prior.lower)) {
    throw new OgiveError(
      'invalid-option',
      `${subject}.range lies outside the prior, ${prior.lower} to ${prior.upper}.`,
    );
  }
  return { method, prior, quadrature, range, weight, tuning, extremes, level, scale: index.bank.scale };
}

/** Refuses a prior, a grid or a range that is centred on a score, where a theta is wanted. */
export function checkEstimatorUnits(
  index: BankIndex,
  given: Integration & Pick<EstimateOptions, 'range'>,
  subject: string,
): void {
  const { prior, quadrature, range } = given;
  const middle = (ends?: { lower: number; upper: number }) => ends && (ends.lower + ends.upper) / 2;
  if (prior && prior.type !== 'jeffreys') {
    checkUnit(index, prior.type === 'normal' ? prior.mean : middle(prior), 'theta', `${subject}.prior`);
  }
  if (quadrature) checkUnit(index, middle(quadrature), 'theta', `${subject}.quadrature`);
  if (range) checkUnit(index, (range[0] + range[1]) / 2, 'theta', `${subject}.range`);
}

/** Refuses work on a stated grid that would take minutes. */
export function checkGridWork(quadrature: Quadrature | undefined, categories: number): void {
  if (quadrature) checkLimit(quadrature.points * categories, limits.evaluations, 'quadrature points × categories');
}

export function requireDichotomous(items: readonly Item[], what: string): void {
  const item = items.find(({ categories, model }) => categories > 2 && model !== 'unscored');
  if (!item) return;
  const problem = `${what} is for right/wrong items, but item ${show(item.id)} has ${item.categories} categories.`;
  throw new OgiveError('invalid-option', problem);
}
