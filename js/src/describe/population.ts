import { indexOf } from '../bank/bank.js';
import { completePrior } from '../bank/metric.js';
import type { Bank, Prior } from '../bank/types.js';
import { OgiveError } from '../errors.js';
import { checkEstimatorUnits } from '../estimate/options.js';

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
