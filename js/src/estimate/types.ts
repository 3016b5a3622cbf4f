import type { Prior } from '../bank/types.js';

/** An array by position, or an object by item id. `null` or absent means not answered. */
export type Responses = ArrayLike<number | null | undefined> | Readonly<Record<string, number | null | undefined>>;

/** The trapezoid rule on equally spaced points, both ends included. catR's is -4, 4, 33. */
export interface Quadrature {
  lower: number;
  upper: number;
  points: number;
  /** The weight of the two end points. Default half; some published tables, such as PROsetta's, use full. */
  ends?: 'half' | 'full';
}

export interface Integration {
  /** Default: the bank's. */
  prior?: Prior;
  /** Asks for exactly this grid. Without it, results are the true integrals, within 1e-6. */
  quadrature?: Quadrature;
}

export type Method = 'EAP' | 'MAP' | 'ML' | 'WL' | 'robust';

/** `prior` applies to EAP and MAP, and `quadrature` to EAP. */
export interface EstimateOptions extends Integration {
  /**
   * The posterior mean (EAP, the default) or mode (MAP), maximum likelihood (ML), Warm's weighted likelihood (WL), or,
   * for right/wrong items, an estimate that discounts surprising answers (robust).
   */
  method?: Method;
  /** Where MAP, ML, WL and robust look for their maximum. Default: everywhere. */
  range?: readonly [number, number];
  /** For robust. Default Huber. */
  weight?: 'Huber' | 'Tukey';
  /** For robust. Default 1 for Huber, 4 for Tukey. */
  tuning?: number;
  /**
   * For ML and robust without a `range`: what stands in for an infinite estimate. The default, `adjusted`, lies beyond
   * that of every less extreme pattern. With `EAP`, a perfect score can rank below a lesser one.
   */
  extremes?: 'adjusted' | 'EAP';
  /** The coverage of `interval`. Default 0.95. */
  level?: number;
}

export type Flag =
  /** Nothing scored was answered, so this is the prior's mean and SD. */
  | 'noAnswers'
  /** The likelihood rises for ever, as for an all-lowest or all-highest pattern. A finite score stands in. */
  | 'noFiniteMaximum'
  /** The estimate is an end of `range`, or of a uniform prior. */
  | 'atBound'
  /** The method had no estimate to give, so this is the EAP. */
  | 'eapFallback'
  /** The method's SE is undefined here, so `se` is the posterior's root mean squared distance from `theta`. */
  | 'posteriorSe'
  /** The SE is over ten SDs of the prior, as at a maximum that guessing makes far from every item. */
  | 'uninformative'
  /** EAP, MAP: the answers point to an ability that the prior all but rules out, so the estimate is far from it. */
  | 'contradictsPrior';

/** Present if the bank has a `scale`. */
export interface ScaledScore {
  score?: number;
  scoreSe?: number;
  scoreInterval?: [number, number];
}

export interface Estimate extends ScaledScore {
  theta: number;
  /** The posterior SD for EAP; otherwise the method's classic standard error, such as 1/√information for ML. */
  se: number;
  /** theta ± z × se. */
  interval: [number, number];
  /** The number of scored answers. */
  answered: number;
  /** Empty for an ordinary estimate. */
  flags: readonly Flag[];
}
