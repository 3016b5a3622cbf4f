import { analysis } from '../analysis.js';
import { indexOf } from '../bank/bank.js';
import { load } from '../bank/load.js';
import type { Bank } from '../bank/types.js';
import { flag, options as optionsOf, parse } from '../check/schema.js';
import {
  checkEstimatorUnits,
  checkGridWork,
  estimatorFields,
  requireDichotomous,
  resolveEstimator,
} from '../estimate/options.js';
import type { EstimateOptions } from '../estimate/types.js';
import { type Job, joinColumns, type Kernel, runHere } from './job.js';
import { type PackedRows, packRows, type Rows, sliceRows } from './rows.js';

export interface BatchOptions extends EstimateOptions {
  /** Adds `lz`, `infit` and `outfit`. */
  personFit?: boolean;
}

/** An entry per person in each. They are those of `estimate`, to the bit. */
export interface BatchScores {
  theta: Float64Array;
  se: Float64Array;
  /** The ends of the interval. */
  lower: Float64Array;
  upper: Float64Array;
  /** If the bank has a scale. */
  score?: Float64Array;
  scoreSe?: Float64Array;
  answered: Uint16Array;
  /** 0 for an ordinary estimate; `flagNames` tells the rest. */
  flags: Uint8Array;
  /** If `personFit` was asked for. NaN for a person with no answers. */
  lz?: Float64Array;
  infit?: Float64Array;
  outfit?: Float64Array;
}

interface Input {
  rows: PackedRows;
  estimator: ReturnType<typeof resolveEstimator>;
  personFit: boolean;
}

const schema = optionsOf({ ...estimatorFields, personFit: flag });

/** @internal */
export const scoreKernel: Kernel<Input, BatchScores> = (index, { rows, estimator, personFit }, onProgress) => {
  const { length } = rows.counts;
  const column = () => new Float64Array(length);
  const scores: BatchScores = {
    theta: column(),
    se: column(),
    lower: column(),
    upper: column(),
    ...(estimator.scale && { score: column(), scoreSe: column() }),
    answered: new Uint16Array(length),
    flags: new Uint8Array(length),
    ...(personFit && { lz: column(), infit: column(), outfit: column() }),
  };
  analysis().scoreBatch(load(analysis(), index), rows, { ...estimator, onProgress }, scores);
  return scores;
};

/** @internal */
export function scoreJob(bank: Bank, rows: Rows, options: BatchOptions): Job<Input, BatchScores, BatchScores> {
  const index = indexOf(bank);
  const { personFit = false, ...given } = parse(schema, options, 'options');
  checkEstimatorUnits(index, given, 'options');
  const estimator = resolveEstimator(index, given, 'options');
  checkGridWork(given.quadrature, index.categories);
  const packed = packRows(index, rows, 'rows');
  if (estimator.method === 'robust') {
    const isAnswered = new Uint8Array(bank.items.length);
    for (const answer of packed.answers) isAnswered[answer >> 7] = 1;
    requireDichotomous(
      bank.items.filter((item) => isAnswered[item.index]),
      'The robust estimator',
    );
  }
  const input = { rows: packed, estimator, personFit };
  return {
    index,
    input,
    size: packed.counts.length,
    slice: (start, end) => ({ ...input, rows: sliceRows(packed, start, end) }),
    finish: joinColumns,
  };
}

/**
 * Scores many people at once, with any estimator.
 *
 * @example
 * const { theta, se } = scoreBatch(bank, [[3, 0, null], [1, 1, 2]], { method: 'WL' });
 */
export function scoreBatch(bank: Bank, rows: Rows, options: BatchOptions = {}): BatchScores {
  return runHere(scoreJob(bank, rows, options), scoreKernel);
}
