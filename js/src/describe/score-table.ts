import { analysis } from '../analysis.js';
import { indexOf } from '../bank/bank.js';
import { load } from '../bank/load.js';
import type { Bank } from '../bank/types.js';
import { options as optionsOf, parse } from '../check/schema.js';
import { OgiveError } from '../errors.js';
import { checkEstimatorUnits, integrationFields, resolveIntegration } from '../estimate/options.js';
import { REPORT_LENGTH, scaledScore } from '../estimate/report.js';
import type { Integration, ScaledScore } from '../estimate/types.js';
import { checkLimit, limits } from '../limits.js';
import { categoriesOf, chosenItems, type ItemChoice, indicesOf, itemChoiceFields } from './choice.js';

export interface ScoreRow extends ScaledScore {
  /** The sum of the answers, each counted from 0. */
  rawScore: number;
  theta: number;
  se: number;
}

const schema = optionsOf({ ...integrationFields, ...itemChoiceFields });

/**
 * The posterior mean and SD for each raw score on a fixed form, by the Lord-Wingersky recursion. With equal slopes, as
 * in the PCM, these are the EAPs of the patterns themselves; otherwise the pattern says more than its sum.
 */
export function scoreTable(bank: Bank, options: Integration & ItemChoice = {}): ScoreRow[] {
  const index = indexOf(bank);
  const given = parse(schema, options, 'options');
  const items = chosenItems(index, given);
  const highest = categoriesOf(items) - items.length;
  checkLimit(highest, limits.rawScore, 'raw score points (options.items chooses a shorter form)');
  checkEstimatorUnits(index, given, 'options');
  const integration = resolveIntegration(index, given, 'options');
  const steps = (given.quadrature?.points ?? 0) * highest * categoriesOf(items);
  checkLimit(steps, 40 * limits.evaluations, 'quadrature points × raw scores × categories');
  const reports: Float64Array = analysis().scoreTable(load(analysis(), index), indicesOf(items), {
    ...integration,
    scale: bank.scale,
  });
  return Array.from({ length: highest + 1 }, (_, rawScore) => {
    const report = reports.subarray(rawScore * REPORT_LENGTH);
    if (Number.isNaN(report[0])) {
      const problem = `The raw score ${rawScore} has a probability below 1e-250 wherever the prior and grid allow`;
      throw new OgiveError('limit-exceeded', `${problem}; widen them, or use fewer items.`);
    }
    return { rawScore, theta: report[0], se: report[1], ...scaledScore(bank, report) };
  });
}
