import { indexOf } from '../bank/bank.js';
import { load } from '../bank/load.js';
import type { Bank } from '../bank/types.js';
import { ability, numbers, options as optionsOf, parse } from '../check/schema.js';
import { core } from '../core.js';
import { OgiveError } from '../errors.js';
import { estimate } from '../estimate/estimate.js';
import { checkEstimatorUnits, checkGridWork, integrationFields, resolveIntegration } from '../estimate/options.js';
import { finiteOrNull } from '../estimate/report.js';
import { readPattern } from '../estimate/responses.js';
import type { Integration, Responses } from '../estimate/types.js';
import { checkLimit, limits } from '../limits.js';

export interface DensityOptions extends Integration {
  /** Default: 201 abilities that cover the posterior. */
  thetas?: ArrayLike<number>;
}

export interface DensityPoint {
  theta: number;
  /** The posterior density, which integrates to 1. */
  density: number;
  /** Relative to its largest value among these points. */
  likelihood: number;
  /** The prior density. */
  prior: number;
}

const densitySchema = optionsOf({ ...integrationFields, thetas: numbers(ability, limits.points) });

/** The posterior, likelihood and prior of one person's answers, for plotting. */
export function posteriorDensity(bank: Bank, responses: Responses, options: DensityOptions = {}): DensityPoint[] {
  const index = indexOf(bank);
  const { thetas, ...given } = parse(densitySchema, options, 'options');
  const { pairs, categories } = readPattern(index, responses);
  checkGridWork(given.quadrature, categories);
  checkLimit((thetas?.length ?? 0) * categories, limits.evaluations, 'abilities × categories');
  checkEstimatorUnits(index, given, 'options');
  const integration = resolveIntegration(index, given, 'options');
  if (thetas?.length === 0) return [];
  const curves: Record<keyof DensityPoint, Float64Array> = core().density(load(core(), index), pairs, {
    ...integration,
    thetas,
  });
  if (curves.density.includes(Infinity)) {
    throw new OgiveError('invalid-option', 'options.quadrature misses the posterior; widen it, or leave it out.');
  }
  return Array.from(curves.theta, (theta, i) => ({
    theta,
    density: curves.density[i],
    likelihood: curves.likelihood[i],
    prior: curves.prior[i],
  }));
}

/** Each is `null` where it is undefined, as when nothing was answered. */
export interface PersonFit {
  /** The standardized log-likelihood. Below about -2, the pattern is unlikely for anyone. */
  lz: number | null;
  /** The mean squared residual, weighted by information. It is expected to be 1. */
  infit: number | null;
  /** The same unweighted, so that surprises on far-off items count for more. */
  outfit: number | null;
}

const fitSchema = optionsOf({ theta: ability });

/** How well one person's answers agree with the model at `theta`, which is by default their EAP. */
export function personFit(bank: Bank, responses: Responses, options: { theta?: number } = {}): PersonFit {
  const index = indexOf(bank);
  const { theta = estimate(bank, responses).theta } = parse(fitSchema, options, 'options');
  const { pairs } = readPattern(index, responses);
  const [lz, infit, outfit] = Array.from(
    core().personFit(load(core(), index), pairs, theta) as Float64Array,
    finiteOrNull,
  );
  return { lz, infit, outfit };
}
