import { indexOf } from '../bank/bank.js';
import { priorSchema } from '../bank/prior.js';
import type { Bank } from '../bank/types.js';
import { ability, options as optionsOf, parse } from '../check/schema.js';
import { core } from '../core.js';
import { type PopulationOptions, populationOf } from './population.js';

const percentileSchema = optionsOf({ prior: priorSchema });

/** The share of the population below `theta`, from 0 to 100. */
export function percentile(bank: Bank, theta: number, options: PopulationOptions = {}): number {
  const prior = populationOf(indexOf(bank).bank, parse(percentileSchema, options, 'options').prior);
  return core().percentile(prior, parse(ability, theta, 'theta'));
}
