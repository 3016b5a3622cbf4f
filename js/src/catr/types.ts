/** One answer per row, counted from 0; `null` if not answered. */
export type Answers = ArrayLike<number | null>;

export interface Scaling {
  /** The scaling constant. Default 1. */
  D?: number;
}

/** Item by category, `null` where an item lacks the category. The n-th derivative is the exact one divided by Dⁿ. */
export interface Probabilities {
  Pi: (number | null)[][];
  dPi: (number | null)[][];
  d2Pi: (number | null)[][];
  d3Pi: (number | null)[][];
}

/** The second, third and fourth cumulants of each item's score. The exact information is D² × Ii. */
export interface Information {
  Ii: number[];
  dIi: number[];
  d2Ii: number[];
}

export interface NextItemOptions extends Scaling {
  /** Rows, from 0, that cannot be chosen. */
  out?: ArrayLike<number>;
  /** Draw among this many of the best. Default 1. */
  randomesque?: number;
  seed?: number;
}

export interface NextItem {
  /** The row, from 0. */
  item: number;
  /** Its Ii. */
  info: number;
  /** The number of rows that could be chosen. */
  available: number;
}

export interface EapOptions extends Scaling {
  /** The mean and SD of the normal prior. Default [0, 1]. */
  priorPar?: readonly [number, number];
  /** The trapezoid grid: by default, 33 points from -4 to 4. */
  lower?: number;
  upper?: number;
  nqp?: number;
}
