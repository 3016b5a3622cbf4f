import type { ItemId } from '../bank/types.js';
import type { EstimateOptions, Integration, Method } from '../estimate/types.js';

export type Criterion =
  /** Fisher information at the estimate. */
  | 'MFI'
  /** Information averaged over the likelihood, or over the posterior. */
  | 'MLWI'
  | 'MPWI'
  /** The information expected after the answer. */
  | 'MEI'
  /** The smallest posterior variance expected after the answer. */
  | 'MEPV'
  /** Kullback-Leibler divergence from the estimate, averaged over the likelihood, or over the posterior. */
  | 'KL'
  | 'KLP'
  /** Right/wrong items: the variance of the chance of success over the likelihood, or over the posterior. */
  | 'GDI'
  | 'GDIP'
  /** Right/wrong items: the difficulty, or the peak of information, nearest to the estimate. */
  | 'bOpt'
  | 'thOpt'
  /** Random at first and by information at the end, as the stop rules measure it. */
  | 'progressive'
  | 'proportional'
  | 'random'
  /** The order of the bank. */
  | 'order';

/** `prior` and `quadrature` are for criteria that integrate, and default to the estimator's. */
export interface CriterionOptions extends Integration {
  /** Default MFI. */
  criterion?: Criterion;
  /** MEI, MEPV: weigh each answer by its posterior predictive probability (default) or by that at the estimate. */
  weights?: 'predictive' | 'plugin';
  /** MEI: how ability is estimated after each answer. Default EAP. */
  estimator?: Method;
  /** MEI: default observed. */
  information?: 'observed' | 'expected';
  /** MEI: the information of the candidate alone (default) or of the whole test. */
  scope?: 'item' | 'test';
  /** Progressive, proportional: higher stays random for longer. Default 1. */
  acceleration?: number;
}

export interface Selection extends CriterionOptions {
  /** Draw among this many of the best items. Default 1: the best, and of equals the first in the bank. */
  randomesque?: number;
  /** Split the bank into this many strata by slope and use them in ascending order. Needs `stop.maxItems`. */
  strata?: number;
}

/** A test opens with `items`, then `random` ones, then one for each `theta`. Until then only length and time stop it. */
export interface Start {
  items?: readonly ItemId[];
  random?: number;
  /** The most informative item at this ability (by bOpt or thOpt, if that is the criterion), or at each in turn. */
  theta?: number | readonly number[];
  /** In place of `theta`, in the units of the bank's scale. */
  score?: number | readonly number[];
}

export interface ClassificationRule {
  /** Ascending, on the theta scale. Class 0 is below the first cut. */
  cuts?: readonly number[];
  /** In place of `cuts`, in the units of the bank's scale. */
  scoreCuts?: readonly number[];
  /**
   * `mixture` (default) and Wald's `SPRT` are sequential tests that keep `alpha` and `beta`. `interval` stops as soon as
   * the estimate's interval holds no cut, and keeps no error rate.
   */
  method?: 'mixture' | 'SPRT' | 'interval';
  /** The most that people `delta` or more below a cut are decided above it. Interval: one minus its coverage. Default 0.05. */
  alpha?: number;
  /** The most that people `delta` or more above a cut are decided below it. Default 0.05. */
  beta?: number;
  /** Within this distance of a cut, either decision will do. Default: 0.2 SDs of the bank's prior. */
  delta?: number;
  /** In place of `delta`, in the units of the bank's scale. */
  scoreDelta?: number;
}

/**
 * A test ends when any rule holds and `minItems` are answered, when time is up, or when no item is left. Only scored
 * answers count.
 */
export interface StopRules {
  minItems?: number;
  maxItems?: number;
  /** The SE of the running estimate and of the result, and the posterior SD, are all at most this. */
  se?: number;
  /** In place of `se`, in the units of the bank's scale. The stop reason is still `se`. */
  scoreSe?: number;
  /** An answer changed the SE by less than this. */
  seChange?: number;
  /** No remaining item has more information than this at the estimate. */
  minInformation?: number;
  /** The `seconds` passed to `answer` and `skip` add up to this. */
  maxSeconds?: number;
  classification?: ClassificationRule;
}

export type StopReason =
  'classification' | 'se' | 'seChange' | 'minInformation' | 'maxItems' | 'maxSeconds' | 'bankExhausted';

/** Items that are given at random places, to collect answers, and not scored. */
export interface FieldTest {
  /** Default: the bank's items of the model `unscored`. */
  items?: readonly ItemId[];
  /** How many each person gets. Default: all. */
  count?: number;
}

/** The rules of a test. It is plain JSON. */
export interface Design {
  /** For every random choice. Default: a new one, which the test records. */
  seed?: number;
  /** For the running estimate. Default EAP. */
  estimator?: EstimateOptions;
  /** For the result. Default: the same. */
  finalEstimator?: EstimateOptions;
  /** Default: by the criterion, at the prior's mean. */
  start?: Start;
  selection?: Selection;
  /** Default `{ maxItems: 20 }`, which rules given here replace whole. */
  stop?: StopRules;
  /** A weight for each of the bank's groups, in any units. A group of weight 0 is not used. */
  content?: Readonly<Record<string, number>>;
  /** Sets of items of which a person sees at most one. */
  enemies?: readonly (readonly ItemId[])[];
  exclude?: readonly ItemId[];
  fieldTest?: FieldTest;
  /** Sympson-Hetter parameters by item id: the chance that the item is open to a person. Default 1. */
  exposure?: Readonly<Record<string, number>>;
}
