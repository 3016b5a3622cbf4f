import type { Bank, ItemId } from '../bank/types.js';
import type { Rows } from '../batch/rows.js';

/** PCM, RSM and 1PL estimate the variance of ability, with its mean 0. The others take ability to be N(0, 1). */
export type CalibrationModel = 'PCM' | 'RSM' | 'GPCM' | 'GRM' | '1PL' | '2PL' | '3PL';

/** Answers counted from 0, as for `scoreBatch`, or the result of `parseResponses`. */
export type CalibrationData = Rows | { itemIds: readonly ItemId[]; rows: Rows };

/** One value for all items, an array by position, or an object by id. */
export type PerItem<T> = T | readonly T[] | Readonly<Record<string, T>>;

/** Each may be `null`, for none. */
export interface ParameterPriors {
  /** For the 3PL's c. Default Beta(5, 17), whose mode is 0.2. */
  guessing?: { alpha: number; beta: number } | null;
  /** A log-normal for the size of a, times the SD of the anchors' prior if any. Default: learned from the items. */
  slope?: { meanLog: number; sdLog: number } | null;
  /** A normal for difficulties, steps and thresholds, in θ. Default: learned, for items with a slope. */
  location?: { mean: number; sd: number } | null;
}

export interface CalibrateOptions {
  /** Anchors need none. */
  model?: PerItem<CalibrationModel>;
  /** The columns' ids. Default: the data's own, else those of `anchors`, else `item1`, `item2`, … */
  ids?: readonly ItemId[];
  /** Default: each item's highest answer plus 1, or the other items' number if its top options may have gone unseen. */
  categories?: PerItem<number>;
  /**
   * A bank whose scale the result is put on. Its items keep their parameters, and the mean and variance of these people
   * are estimated. Its unscored items are calibrated, and keep their text and options.
   */
  anchors?: Bank;
  /** A label for each row, or the name of one of the data's `covariates`. Each group has its own mean and SD of ability, and all have the same items. */
  groups?: ArrayLike<string | number> | string;
  /** The group that sets the scale and the bank's prior. Default: that of the first row. */
  reference?: string | number;
  /** How many people each row stands for, or the name of a covariate. Default: the data's `weights`, else 1. */
  weights?: ArrayLike<number> | string;
  /** `null` is plain maximum likelihood. */
  priors?: ParameterPriors | null;
  /** Default: that of `anchors`, else 1. */
  D?: number;
  /** Default true. They can take several times as long as the estimates. */
  standardErrors?: boolean;
  /** The largest change in a parameter at which the fit has converged. Default 1e-5. */
  tolerance?: number;
  /** Default 2,000. */
  maxIterations?: number;
}

/** In the shape of the item's parameters. */
export interface ParameterErrors {
  a?: number;
  b?: number;
  /** Absent for a c that is estimated as 0, the edge of its range. */
  c?: number;
  steps?: number[];
  thresholds?: number[];
}

export interface ItemReport {
  id: string;
  anchor: boolean;
  /** How many people chose each category. */
  counts: number[];
  /** `null` for an anchor, if they were not asked for, or if the fit did not converge. */
  se: ParameterErrors | null;
  /** Mean squared residuals, averaged over each person's posterior. Both are expected to be 1. */
  infit: number | null;
  outfit: number | null;
  /** The correlation with the person's other answers. It means little in data from adaptive tests. */
  itemRest: number | null;
}

export interface CalibrationWarning {
  code: /** Higher answers go with lower ability. */
    | 'reversed'
    /** The answers go with ability no more than chance would have them. */
    | 'unrelated'
    /** The slope is under twice its standard error. */
    | 'undetermined'
    /** Nobody answered both this item's set and the rest, so the two groups of people are taken to be alike. */
    | 'unlinked'
    /** Everyone answered it as they did another item. */
    | 'repeated'
    /** The slope grows without end, so the fit has not converged. */
    | 'runawaySlope'
    /** Most items have a higher answer than anyone gave to this one. */
    | 'fewerCategories'
    /** Few people answered the item, or chose one of its categories. */
    | 'sparse'
    /** Nobody chose one of its categories, which a prior has placed. */
    | 'unusedCategory'
    /** The model cannot follow the `reversed` items, so the bank is not usable. */
    | 'scoredBackwards'
    /** Half of the items are `reversed`, and it could be either half, so the bank is not usable. */
    | 'directionUnknown'
    | 'notConverged'
    /** Other parameters fit as well as these. */
    | 'notIdentified';
  /** The id of the item, if it is about one. */
  item?: string;
  message: string;
}

export interface GroupReport {
  /** Its label, or "all" if no groups were given. */
  id: string;
  people: number;
  /** Of ability. */
  mean: number;
  sd: number;
}

export interface Calibration {
  /** The items in the order of the columns. Its prior is the estimated distribution of ability in the reference group. */
  bank: Bank;
  /** Whether a maximum was reached that reverse-keyed items have not ruined. If false, `warnings` says why, and the bank should not be used. */
  converged: boolean;
  warnings: CalibrationWarning[];
  items: ItemReport[];
  /** The reference first. */
  groups: GroupReport[];
  /** The standard errors of each group's mean and SD. */
  groupSe: { mean: number; sd: number }[] | null;
  /** The standard errors of the prior's mean and SD; 0 for one that is fixed. */
  priorSe: { mean: number; sd: number } | null;
  /** Marginal, and without the priors on parameters. */
  logLikelihood: number;
  /** The number that were estimated. */
  parameters: number;
  aic: number;
  bic: number;
  /** Of these people's EAPs. */
  reliability: number;
  /** Those who answered anything, by their weights. */
  people: number;
  iterations: number;
}
