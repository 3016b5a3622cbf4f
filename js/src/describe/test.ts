import { analysis } from '../analysis.js';
import { indexOf } from '../bank/bank.js';
import { load } from '../bank/load.js';
import { priorSchema } from '../bank/prior.js';
import type { Bank } from '../bank/types.js';
import { ability, numbers, options as optionsOf, parse } from '../check/schema.js';
import { finiteOrNull } from '../estimate/report.js';
import { checkLimit, limits } from '../limits.js';
import { categoriesOf, chosenItems, type ItemChoice, indicesOf, itemChoiceFields } from './choice.js';
import { type PopulationOptions, populationOf } from './population.js';

export interface TestPoint {
  theta: number;
  information: number;
  /** 1/√information; `null` where there is none. */
  se: number | null;
  /** The expected raw score. */
  expectedScore: number;
}

const thetasSchema = numbers(ability, limits.points);
const curveSchema = optionsOf(itemChoiceFields);

/** The information, SE and expected score at each ability, of the whole bank or of some of its items. */
export function testCurves(bank: Bank, thetas: ArrayLike<number>, options: ItemChoice = {}): TestPoint[] {
  const index = indexOf(bank);
  const abilities = parse(thetasSchema, thetas, 'thetas');
  const items = chosenItems(index, parse(curveSchema, options, 'options'));
  checkLimit(abilities.length * categoriesOf(items), limits.evaluations, 'abilities × categories');
  const values: Float64Array = analysis().testCurves(load(analysis(), index), indicesOf(items), abilities);
  return abilities.map((theta, i) => ({
    theta,
    information: values[3 * i],
    se: finiteOrNull(values[3 * i + 1]),
    expectedScore: values[3 * i + 2],
  }));
}

const reliabilitySchema = optionsOf({ ...itemChoiceFields, prior: priorSchema });

/** The reliability of a test of all these items: the mean over the population of I/(I + 1/variance). */
export function marginalReliability(bank: Bank, options: ItemChoice & PopulationOptions = {}): number {
  const index = indexOf(bank);
  const given = parse(reliabilitySchema, options, 'options');
  return analysis().reliability(
    load(analysis(), index),
    indicesOf(chosenItems(index, given)),
    populationOf(bank, given.prior),
  );
}
