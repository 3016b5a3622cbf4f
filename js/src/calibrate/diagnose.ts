// What a finished fit shows to be wrong with the data.
import { show } from '../errors.js';
import { type Column, hasFreeSlope, total } from './columns.js';
import type { ItemOutput, Output } from './kernel.js';
import type { CalibrationWarning } from './types.js';

/** Per SD of ability. Real items stay well below; a fit that stops short with one above was running away. */
const STEEP = 8;

const ITEM_MESSAGES = {
  runawaySlope:
    'its slope grows without end. It may repeat another item, or have too few answers; leave it out, or set priors.slope',
  reversed: 'higher answers go with lower ability, so it looks reverse-keyed. Reverse it, or leave it out',
  unrelated: 'its answers show no clear relation to the other items. Collect more, or leave it out',
  undetermined:
    'its slope is under twice its standard error. Give it with more items or to more people, or set priors.slope',
};

const CAUSES = {
  runawaySlope: 'a slope grows without end',
  noSpread: 'the items have nothing in common, as when many are reverse-keyed',
  endlessSpread: 'the answers order people perfectly',
};

function itemFault(column: Column, { slope, abilityCorrelation, row, errors }: ItemOutput, hasFailed: boolean) {
  const { model, counts } = column;
  if (hasFailed && Math.abs(slope) > STEEP) return 'runawaySlope';
  // In standard errors of a correlation of 0.
  const relation = abilityCorrelation * Math.sqrt(total(counts));
  // An anchor has proved itself elsewhere, so it takes more to hold anything against it.
  if (!model) return relation < -3 ? 'reversed' : undefined;
  if (relation < -2) return 'reversed';
  if (relation < 2 || slope < 0) return 'unrelated';
  return hasFreeSlope(column) && errors && 2 * errors[0] > Math.abs(row[0]) ? 'undetermined' : undefined;
}

export function fitWarnings(columns: Column[], output: Output, isSingular: boolean): CalibrationWarning[] {
  const { outcome, iterations } = output;
  const warnings = columns.flatMap((column, index): CalibrationWarning[] => {
    const code = itemFault(column, output.items[index], outcome !== 'converged' || isSingular);
    return code ? [{ code, item: column.id, message: `Item ${show(column.id)}: ${ITEM_MESSAGES[code]}.` }] : [];
  });
  if (isSingular) {
    warnings.push({
      code: 'notIdentified',
      message: 'These answers do not determine all the parameters. Fit a simpler model, or set priors.',
    });
  } else if (outcome !== 'converged') {
    const cause = outcome === 'outOfIterations' ? `it stopped after ${iterations} iterations` : CAUSES[outcome];
    warnings.push({ code: 'notConverged', message: `The fit has not converged: ${cause}.` });
  }
  return warnings;
}
