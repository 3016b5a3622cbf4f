/**
 * The distribution of ability before any answer. Jeffreys' prior is proportional to the root of the answered items'
 * information, and is normal, with the mean and SD of the bank's prior, until there is an answer.
 */
export type Prior =
  | { type: 'normal'; mean: number; sd: number }
  | { type: 'uniform'; lower: number; upper: number }
  | { type: 'jeffreys' };

/** A reporting scale: score = mean + sd × theta. T-scores are `{ mean: 50, sd: 10 }`. */
export interface Scale {
  mean: number;
  sd: number;
}

/** An answer to offer, and the category that it counts as. */
export interface ItemOption {
  label: string;
  score: number;
}

/** An item's model and parameters. Categories are counted from 0, and each list has one entry fewer than they. */
export type ItemParameters =
  /** Partial credit. Categories k - 1 and k are equally likely at step k. Steps may be in any order. */
  | { model: 'PCM'; steps: readonly number[] }
  /** Generalized partial credit: the PCM with slope `a`. */
  | { model: 'GPCM'; a: number; steps: readonly number[] }
  /** Rating scale: the PCM with steps b + steps[k]. */
  | { model: 'RSM'; b: number; steps: readonly number[] }
  /** Nominal: P(k) ∝ exp(slope × theta + intercept), both being 0 for category 0. D does not apply. */
  | { model: 'NRM'; slopes: readonly number[]; intercepts: readonly number[] }
  /** Graded response. Thresholds increase (they decrease if `a` is negative). */
  | { model: 'GRM'; a: number; thresholds: readonly number[] }
  /** Modified graded response: the GRM with thresholds b - thresholds[k], so these decrease. */
  | { model: 'MGRM'; a: number; b: number; thresholds: readonly number[] }
  /** Right or wrong, with slope `a` (1), difficulty `b`, and lower and upper asymptotes `c` (0) and `d` (1). */
  | { model: '1PL' | '2PL' | '3PL' | '4PL'; a?: number; b: number; c?: number; d?: number }
  /** A field-test item with no parameters yet. Its categories follow from `options`, and are otherwise 2. */
  | { model: 'unscored'; categories?: number };

export type Model = ItemParameters['model'];

/** What an item has besides its parameters. */
export interface ItemContent {
  /** The content group, for `design.content`. */
  group?: string;
  text?: string;
  /** In the order shown. Every category needs an option, and several may share one. */
  options?: readonly ItemOption[];
  /** Anything of yours. Ogive only carries it. */
  data?: unknown;
}

/** An id. A number stands for its text, never for a position. */
export type ItemId = string | number;

export type ItemInput = ItemParameters & ItemContent & { id: ItemId };

export type Item = Readonly<
  ItemParameters &
    ItemContent & {
      id: string;
      /** The position in the bank, from 0. */
      index: number;
      /** Answers run from 0 to one less than this. */
      categories: number;
    }
>;

export interface BankSettings {
  /** The scaling constant. Default 1; 1.702 approximates the normal ogive. */
  D?: number;
  /** Default N(0, 1). A bank whose items lie far from that must state it. */
  prior?: Prior;
  /** Adds `score`, `scoreSe` and `scoreInterval` to results. */
  scale?: Scale;
}

export interface BankInput extends BankSettings {
  items: readonly ItemInput[];
  /** The version of the format, as `bankToJson` writes it. */
  version?: number;
}

/** A checked, frozen set of items. There is nothing to free, and its JSON is input for `createBank`. */
export interface Bank {
  readonly D: number;
  readonly prior: Readonly<Prior>;
  readonly scale?: Readonly<Scale>;
  readonly items: readonly Item[];
}
