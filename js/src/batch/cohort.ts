import * as v from 'valibot';
import { indexOf } from '../bank/bank.js';
import { priorSchema } from '../bank/prior.js';
import type { Bank, Prior } from '../bank/types.js';
import { checkUnit } from '../bank/units.js';
import { isBetween, isList, refuseOptions, seed, whole } from '../check/schema.js';
import { populationOf } from '../describe/population.js';
import { mismatch, OgiveError } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import { drawSeed } from '../seed.js';

/** Who is simulated: a number of `examinees` drawn from a population, or people with given `thetas`. */
export interface CohortOptions {
  examinees?: number;
  /** For `examinees`. Default: the bank's prior. */
  population?: Prior;
  /** True abilities. */
  thetas?: ArrayLike<number>;
  /** Default: a new one, which the result records. */
  seed?: number;
  /** The index of the first person, for one part of a study that is split. Default 0. */
  first?: number;
}

/** @internal */
export const cohortFields = {
  examinees: whole(1, Number.MAX_SAFE_INTEGER),
  population: priorSchema,
  thetas: v.custom<ArrayLike<number>>(isList, 'an array of abilities'),
  seed,
  first: whole(0, 1e15),
};

export interface Cohort {
  examinees: number;
  population?: Prior;
  thetas?: Float64Array;
  seed: number;
  first: number;
}

function readThetas(values: ArrayLike<number>): Float64Array {
  const thetas = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const expected = 'a number from -1000000 to 1000000';
    if (!isBetween(values[i], -limits.magnitude, limits.magnitude)) {
      throw mismatch('invalid-option', `options.thetas[${i}]`, values[i], expected);
    }
    thetas[i] = values[i];
  }
  return thetas;
}

/** `rows` is the number of people whose real answers are given, if any are. */
export function resolveCohort(bank: Bank, given: CohortOptions, rows?: number): Cohort {
  const { thetas, seed = drawSeed(), first = 0 } = given;
  const isDrawn = thetas === undefined && rows === undefined;
  if (!isDrawn) refuseOptions(given, ['examinees', 'population'], 'options', 'given abilities or answers');
  const examinees = rows ?? thetas?.length ?? given.examinees;
  if (!examinees) {
    const reason = rows === 0 ? 'options.responses has no rows' : 'pass examinees or thetas';
    throw new OgiveError('invalid-option', `There is nobody to simulate: ${reason}.`);
  }
  checkLimit(examinees, limits.people, 'people');
  if (thetas && thetas.length !== examinees) {
    throw mismatch('invalid-option', 'options.thetas', thetas, `${examinees} abilities, one per row of responses`);
  }
  const population = isDrawn ? populationOf(bank, given.population) : undefined;
  const abilities = thetas && readThetas(thetas);
  if (abilities && bank.scale) {
    const mean = abilities.reduce((sum, theta) => sum + theta) / examinees;
    checkUnit(indexOf(bank), mean, 'theta', 'options.thetas');
  }
  return { examinees, population, thetas: abilities, seed, first };
}

export function sliceCohort({ first, thetas }: Cohort, start: number, end: number) {
  return { examinees: end - start, first: first + start, thetas: thetas?.slice(start, end) };
}
