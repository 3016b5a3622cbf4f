// What a finished fit shows to be wrong with the data.
import { show } from '../errors.js';
import { type Column, hasFreeSlope, total } from './columns.js';
import type { ItemOutput, Output } from './kernel.js';
import type { Calibration, CalibrationWarning } from './types.js';

/** Per SD of ability. Real items stay well below; a fit that stops short with one above was running away. */
const STEEP = 8;
const MOST_NAMED = 20;
/** In standard errors of a correlation of 0: past chance, and past doubt. */
const LIKELY = 2;
const CERTAIN = 3;
const CERTAIN_AMONG_MANY = 3.5;
const MANY_ITEMS = 20;

const ITEM_MESSAGES = {
  runawaySlope: 'its slope grows without end. It may repeat another item, or have too few answers; leave it out',
  reversed: 'higher answers go with lower ability, so it looks reverse-keyed. Reverse it, or leave it out',
  unrelated: 'its answers show no clear relation to the other items. Collect more, or leave it out',
  undetermined: 'its slope is under twice its standard error. Give it with more items or to more people',
};

const CAUSES = {
  runawaySlope: 'a slope grows without end',
  noSpread: 'the items have nothing in common, as when many are reverse-keyed',
  noGroupSpread: 'the people of one group do not differ from one another',
  endlessSpread: 'the answers order people perfectly',
};

/** How an item's answers go with ability, in standard errors of a correlation of 0. */
const relationOf = ({ counts }: Column, { abilityCorrelation }: ItemOutput) =>
  abilityCorrelation * Math.sqrt(total(counts));

function itemFault(column: Column, output: ItemOutput, hasFailed: boolean) {
  const { slope, row, errors } = output;
  if (hasFailed && Math.abs(slope) > STEEP) return 'runawaySlope';
  const relation = relationOf(column, output);
  // An anchor has proved itself elsewhere, so it takes more to hold anything against it.
  if (!column.model) return relation < -CERTAIN ? 'reversed' : undefined;
  if (relation < -LIKELY) return 'reversed';
  if (relation < LIKELY || slope < 0) return 'unrelated';
  return hasFreeSlope(column) && errors && 2 * errors[0] > Math.abs(row[0]) ? 'undetermined' : undefined;
}

/** Why reverse-keyed items make the bank unusable, if they do. */
function keyingFault(columns: Column[], { items }: Output): CalibrationWarning | undefined {
  const relation = (column: Column) => relationOf(column, items[column.index]);
  const reversed = columns.filter((column) => relation(column) < (column.model ? -LIKELY : -CERTAIN));
  const bound = columns.length > MANY_ITEMS ? CERTAIN_AMONG_MANY : CERTAIN;
  const certain = reversed.filter((column) => relation(column) < -bound);
  if (certain.length === 0) return undefined;
  const names = reversed.slice(0, MOST_NAMED).map(({ id }) => show(id));
  if (reversed.length > MOST_NAMED) names.push(`${reversed.length - MOST_NAMED} more`);

  const forward = columns.filter((column) => relation(column) > LIKELY);
  if (reversed.length >= forward.length && columns.every(({ model }) => model)) {
    return {
      code: 'directionUnknown',
      message: `Half of the items run against the other half, so the data cannot tell which way the scale points. Reverse ${names.join(', ')}, or else all the others: whichever half is worded against what you measure.`,
    };
  }
  // A negative slope scores such an item rightly, unless guessing is then at the wrong end.
  if (certain.every(({ model, index }) => model !== '3PL' && items[index].slope < 0)) return undefined;
  return {
    code: 'scoredBackwards',
    message: `This bank would score ${names.join(', ')} backwards, which distorts the other items too. Reverse those answers, or leave the items out.`,
  };
}

export function diagnose(
  columns: Column[],
  output: Output,
  isSingular: boolean,
): Pick<Calibration, 'converged' | 'warnings'> {
  const { outcome, iterations } = output;
  const warnings = columns.flatMap((column, index): CalibrationWarning[] => {
    const code = itemFault(column, output.items[index], outcome !== 'converged' || isSingular);
    return code ? [{ code, item: column.id, message: `Item ${show(column.id)}: ${ITEM_MESSAGES[code]}.` }] : [];
  });
  const keying = keyingFault(columns, output);
  if (keying) {
    warnings.unshift(keying);
  } else if (isSingular) {
    warnings.push({
      code: 'notIdentified',
      message: 'These answers do not determine all the parameters. Fit a simpler model, or set priors.',
    });
  } else if (outcome !== 'converged') {
    const cause = outcome === 'outOfIterations' ? `it stopped after ${iterations} iterations` : CAUSES[outcome];
    warnings.push({ code: 'notConverged', message: `The fit has not converged: ${cause}.` });
  }
  return { converged: outcome === 'converged' && !isSingular && !keying, warnings };
}
