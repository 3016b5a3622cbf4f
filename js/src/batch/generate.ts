import { analysis } from '../analysis.js';
import { indexOf } from '../bank/bank.js';
import { load } from '../bank/load.js';
import type { Bank } from '../bank/types.js';
import { between, flag, options as optionsOf, parse } from '../check/schema.js';
import { checkLimit, limits } from '../limits.js';
import { type Cohort, type CohortOptions, cohortFields, resolveCohort, sliceCohort } from './cohort.js';
import { type Job, joinColumns, type Kernel, runHere } from './job.js';

export interface GenerateOptions<Flat extends boolean = boolean> extends CohortOptions {
  /** The chance that an answer is left out. Default 0. */
  missing?: number;
  /** Gives `rows` as one Int8Array, with -1 for a missing answer. */
  flat?: Flat;
}

export interface GeneratedResponses<Flat extends boolean = false> {
  /** A row per person, an answer per item. */
  rows: Flat extends true ? Int8Array : (number | null)[][];
  trueTheta: Float64Array;
  seed: number;
}

type Input = Cohort & { missing?: number };
type Output = Omit<GeneratedResponses<true>, 'seed'>;

const schema = optionsOf({ ...cohortFields, missing: between(0, 1), flat: flag });

/** @internal */
export const generateKernel: Kernel<Input, Output> = (index, input, onProgress) => {
  const { examinees } = input;
  const output = { rows: new Int8Array(examinees * index.items.length), trueTheta: new Float64Array(examinees) };
  analysis().generateResponses(load(analysis(), index), { ...input, onProgress }, output);
  return output;
};

function nest(cells: Int8Array, width: number): (number | null)[][] {
  const blank = new Array<number | null>(width).fill(null);
  return Array.from({ length: cells.length / width }, (_, person) => {
    const row = blank.slice();
    for (let item = 0; item < width; item++)
      if (cells[person * width + item] >= 0) row[item] = cells[person * width + item];
    return row;
  });
}

/** @internal */
export function generateJob<Flat extends boolean>(
  bank: Bank,
  options: GenerateOptions<Flat>,
): Job<Input, Output, GeneratedResponses<Flat>> {
  const index = indexOf(bank);
  const { missing, flat, ...given } = parse(schema, options, 'options');
  const input = { ...resolveCohort(bank, given), missing };
  checkLimit(input.examinees * bank.items.length, limits.cells, 'people × items');
  return {
    index,
    input,
    size: input.examinees,
    slice: (start, end) => ({ ...input, ...sliceCohort(input, start, end) }),
    finish(outputs) {
      const { rows, trueTheta } = joinColumns(outputs);
      return {
        rows: flat ? rows : nest(rows, bank.items.length),
        trueTheta,
        seed: input.seed,
      } as GeneratedResponses<Flat>;
    },
  };
}

/**
 * Draws answers to every item. With the same seed they are the people, and the answers, of `simulate`.
 *
 * @example
 * const { rows, trueTheta } = generateResponses(bank, { examinees: 1000, seed: 1 });
 */
export function generateResponses<Flat extends boolean = false>(
  bank: Bank,
  options: GenerateOptions<Flat>,
): GeneratedResponses<Flat> {
  return runHere(generateJob(bank, options), generateKernel);
}
