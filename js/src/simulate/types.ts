import type { CohortOptions } from '../batch/cohort.js';
import type { Rows } from '../batch/rows.js';
import type { Design, StopReason } from '../design/types.js';
import type { HistoryEntry } from '../test/types.js';

/** Give one of `examinees`, `thetas` and `responses`; `thetas` may go with `responses`. `seed` defaults to the design's. */
export interface SimulateOptions extends CohortOptions {
  /** Real answers to replay, post hoc. An item that a person did not answer is passed over. */
  responses?: Rows;
  /** The cuts between ability bands, ascending. Default: every half SD of the bank's prior, from -2 to 2. */
  bandCuts?: readonly number[];
  /** Adds `traces`. */
  traces?: boolean;
  /** Needed if the design has `stop.maxSeconds`. */
  secondsPerItem?: number;
  /**
   * Control by the counts so far. `restricted` (default) closes an item whose rate has reached the ceiling;
   * `eligibility` opens it by a chance that follows its rate. Such a study cannot be split.
   */
  exposureControl?: { method?: 'restricted' | 'eligibility'; ceiling: number };
}

/** How the people of one true class were placed. A rate is `null` if there is nobody for it to be about. */
export interface ClassErrors {
  examinees: number;
  /** The share whose test ended with no decision. Their class is that of their estimate. */
  undecided: number | null;
  /** The shares put in a higher and in a lower class, decided or not. */
  tooHigh: number | null;
  tooLow: number | null;
  /** Of those `delta` or more below the class's upper cut, the share decided above it. `alpha` bounds this. */
  falseAbove: number | null;
  /** Of those `delta` or more above its lower cut, the share decided below it. `beta` bounds this. */
  falseBelow: number | null;
}

/** Figures are `null` where they are undefined, as those about errors are without true abilities. */
export interface Summary {
  examinees: number;
  /** People with no scored answer. They have no score, and are left out of the figures about scores and classes. */
  unanswered: number;
  /** The mean of estimate minus true ability. */
  bias: number | null;
  rmse: number | null;
  correlation: number | null;
  meanSe: number | null;
  /** From the estimates' variance V and the mean squared SE E: V/(V + E) for EAP and MAP, and 1 - E/V for the rest. */
  reliability: number | null;
  /** The share of intervals that hold the true ability. */
  coverage: number | null;
  /** The share of people put in their true class, if the design has cuts. */
  classificationAccuracy: number | null;
  /** The errors in each true class, from class 0. Overall accuracy can hide those of a small class. */
  classErrors: ClassErrors[] | null;
  meanLength: number;
  minLength: number;
  maxLength: number;
  /** The number of tests of each length, from 0. */
  lengthCounts: number[];
  /** The share of tests that ended for each reason. */
  stopReasons: Partial<Record<StopReason, number>>;
  /** For each item of the bank, the share of people who were shown it. */
  exposure: number[];
  /** This and the rest leave out field-test and excluded items. */
  maxExposure: number;
  /** The ids of the items that nobody was shown. */
  unusedItems: string[];
  /** The share of their items that two people have in common: Σr²/Σr over the exposure rates r. */
  overlap: number;
  /** Each content group's share of the items shown. */
  contentShares: Record<string, number>;
}

/** The people whose true ability, or else estimate, is at least `from` and below `to`. `null` is an open end. */
export interface BandSummary extends Summary {
  from: number | null;
  to: number | null;
}

export type TraceEntry = Pick<HistoryEntry, 'item' | 'theta' | 'se'> & { response: number };

/** An entry per examinee in each. */
export interface ExamineeResults {
  /** Absent for real answers without `thetas`. */
  trueTheta?: Float64Array;
  theta: Float64Array;
  se: Float64Array;
  /** The length of the test: its scored answers. */
  answered: Uint16Array;
  /** An index into `stopReasons`. */
  stopReason: Uint8Array;
  /** See `flagNames`. */
  flags: Uint8Array;
  /** If the design has cuts. */
  class?: Uint8Array;
  /** With one as the design's seed, `startTest` repeats that examinee's test. */
  seeds: Float64Array;
}

/** What was simulated. Parts of one study differ in `first` alone. */
export interface Study {
  /** A fingerprint of the bank's parameters. */
  bank: string;
  design: Design;
  seed: number;
  first: number;
  bandCuts: number[];
  /** The other options that affect results. */
  options: Pick<SimulateOptions, 'population' | 'secondsPerItem' | 'exposureControl'>;
}

export interface Simulation extends ExamineeResults {
  summary: Summary;
  /** The bands that have anyone in them, from low to high. */
  bands: BandSummary[];
  /** Each examinee's items in order, if asked for. */
  traces?: TraceEntry[][];
  study: Study;
}
