import { indexOf } from '../bank/bank.js';
import { load } from '../bank/load.js';
import { completePrior } from '../bank/metric.js';
import { priorSchema } from '../bank/prior.js';
import type { Bank, Prior } from '../bank/types.js';
import { ability, numbers, options as optionsOf, parse } from '../check/schema.js';
import { core } from '../core.js';
import { OgiveError } from '../errors.js';
import { checkEstimatorUnits } from '../estimate/options.js';
import { finiteOrNull } from '../estimate/report.js';
import { checkLimit, limits } from '../limits.js';
import { categoriesOf, chosenItems, type ItemChoice, indicesOf, itemChoiceFields } from './choice.js';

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
  const values: Float64Array = core().testCurves(load(index), indicesOf(items), abilities);
  return abilities.map((theta, i) => ({
    theta,
    information: values[3 * i],
    se: finiteOrNull(values[3 * i + 1]),
    expectedScore: values[3 * i + 2],
  }));
}

export interface PopulationOptions {
  /** The distribution of ability. Default: the bank's prior. */
  prior?: Prior;
}

export function populationOf(bank: Bank, prior: Prior = bank.prior): Prior {
  const index = indexOf(bank);
  if (prior !== bank.prior) checkEstimatorUnits(index, { prior }, 'The population');
  if (prior.type !== 'jeffreys') return completePrior(prior, index.metric);
  throw new OgiveError('invalid-option', "Jeffreys' prior describes no population; pass a normal or uniform prior.");
}

const reliabilitySchema = optionsOf({ ...itemChoiceFields, prior: priorSchema });

/** The reliability of a test of all these items: the mean over the population of I/(I + 1/variance). */
export function marginalReliability(bank: Bank, options: ItemChoice & PopulationOptions = {}): number {
  const index = indexOf(bank);
  const given = parse(reliabilitySchema, options, 'options');
  return core().reliability(load(index), indicesOf(chosenItems(index, given)), populationOf(bank, given.prior));
}

const percentileSchema = optionsOf({ prior: priorSchema });

/** The share of the population below `theta`, from 0 to 100. */
export function percentile(bank: Bank, theta: number, options: PopulationOptions = {}): number {
  const prior = populationOf(indexOf(bank).bank, parse(percentileSchema, options, 'options').prior);
  return core().percentile(prior, parse(ability, theta, 'theta'));
}
