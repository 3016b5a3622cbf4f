import * as v from 'valibot';
import { analysis } from '../analysis.js';
import { indexOf } from '../bank/bank.js';
import { load } from '../bank/load.js';
import { priorSchema } from '../bank/prior.js';
import type { Bank, Prior } from '../bank/types.js';
import { type Job, type Kernel, runHere } from '../batch/job.js';
import { fields, parse, seed, whole } from '../check/schema.js';
import { populationOf } from '../describe/population.js';
import { type Plan, planOf } from '../design/plan.js';
import { parseDesign } from '../design/schema.js';
import type { Design } from '../design/types.js';
import { OgiveError } from '../errors.js';
import { drawSeed } from '../seed.js';
import { checkTiming, studyFields } from './simulate.js';

export interface TuneOptions {
  /** The largest share of people who may be shown any one item. Fixed first items are exempt. */
  ceiling: number;
  /** Default: the bank's prior. */
  population?: Prior;
  /** In each of the last rounds; about ten times as many are simulated in all. Default 10,000. */
  examinees?: number;
  seed?: number;
  /** Needed if the design has `stop.maxSeconds`. */
  secondsPerItem?: number;
}

type Input = TuneOptions & { plan: Plan };

const schema = fields({
  ceiling: studyFields.ceiling,
  population: v.optional(priorSchema),
  examinees: v.optional(whole(500, 1_000_000), 10_000),
  seed: v.optional(seed),
  secondsPerItem: v.optional(studyFields.secondsPerItem),
});

/** @internal */
export const tuneKernel: Kernel<Input, Float64Array> = (index, input, onProgress) =>
  analysis().tuneExposure(load(analysis(), index), input.plan, { ...input, onProgress });

/** @internal */
export function tuneJob(bank: Bank, design: Design, options: TuneOptions): Job<Input, Float64Array, Design> {
  const index = indexOf(bank);
  const { seed: designSeed, exposure: _replaced, ...rules } = parseDesign(design);
  const given = parse(schema, options, 'options');
  checkTiming(rules, given);
  const population = populationOf(bank, given.population);
  const input = { ...given, population, seed: given.seed ?? designSeed ?? drawSeed(), plan: planOf(index, rules) };
  const finish = ([output]: Float64Array[]): Design => {
    const [holds, maxRate, meanLength] = output;
    if (!holds) {
      const needed = `tests of ${meanLength.toFixed(1)} chosen items need at least ${Math.ceil(meanLength / given.ceiling)} to choose from, and each content group its share`;
      const advice = 'Raise the ceiling, shorten the test or add items';
      throw new OgiveError(
        'invalid-option',
        `The ceiling ${given.ceiling} cannot be held (a rate was ${maxRate.toFixed(3)}): ${needed}. ${advice}.`,
      );
    }
    const chances = bank.items.map(({ id, index: i }) => [id, Number(output[3 + i].toPrecision(4))] as const);
    return { ...rules, exposure: Object.fromEntries(chances.filter(([, chance]) => chance < 1)) };
  };
  return { index, input, size: 1, slice: () => input, finish };
}

/**
 * Finds Sympson-Hetter parameters that hold every item's exposure to a ceiling, and returns the design with them as
 * its `exposure`. It has no seed, since people who shared one would be offered the same items.
 *
 * @example
 * const design = tuneExposure(bank, { stop: { maxItems: 10 } }, { ceiling: 0.25 });
 */
export function tuneExposure(bank: Bank, design: Design, options: TuneOptions): Design {
  return runHere(tuneJob(bank, design, options), tuneKernel);
}
