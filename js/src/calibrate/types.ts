import type { Bank, ItemId } from '../bank/types.js';
import type { Rows } from '../batch/rows.js';

/** PCM, RSM and 1PL estimate the variance of ability, with its mean 0. The others take ability to be N(0, 1). */
export type CalibrationModel = 'PCM' | 'RSM' | 'GPCM' | 'GRM' | '1PL' | '2PL' | '3PL';

/** Answers counted from 0, as for `scoreBatch`, or the result of `parseResponses`. */
export type CalibrationData = Rows | { itemIds: readonly ItemId[]; rows: Rows };

/** One value for all items, an array by position, or an object by id. */
export type PerItem<T> = T | readonly T[] | Readonly<Record<string, T>>;

export interface ParameterPriors {
  /** For the 3PL's c. Default Beta(5, 17), whose mode is 0.2; `null` for none. */
  guessing?: { alpha: number; beta: number } | null;
  /** A log-normal for the size of a. It keeps slopes finite in small samples. Default none. */
  slope?: { meanLog: number; sdLog: number };
  /** A normal for difficulties, steps and thresholds. Default none. */
  location?: { mean: number; sd: number };
}

export interface CalibrateOptions {
  /** Anchors need none. */
  model?: PerItem<CalibrationModel>;
  /** The columns' ids. Default: the data's own, else those of `anchors`, else `item1`, `item2`, … */
  ids?: readonly ItemId[];
  /** Default: each item's highest answer plus 1. Rating scale items share the highest among them. */
  categories?: PerItem<number>;
  /**
   * A bank whose scale the result is put on. Its items keep their parameters, and the mean and variance of these people
   * are estimated. Its unscored items are calibrated, and keep their text and options.
   */
  anchors?: Bank;
  priors?: ParameterPriors;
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
    | 'notConverged'
    /** Other parameters fit as well as these. */
    | 'notIdentified';
  /** The id of the item, if it is about one. */
  item?: string;
  message: string;
}

export interface Calibration {
  /** The items in the order of the columns. Its prior is the estimated distribution of ability. */
  bank: Bank;
  /** If false, `warnings` says why, and the bank should not be used. */
  converged: boolean;
  warnings: CalibrationWarning[];
  items: ItemReport[];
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
  /** Those who answered anything. */
  people: number;
  iterations: number;
}
