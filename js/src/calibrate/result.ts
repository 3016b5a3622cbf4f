import { createBank } from '../bank/bank.js';
import { parametersOf } from '../bank/models.js';
import type { Bank, ItemInput } from '../bank/types.js';
import { OgiveError, show } from '../errors.js';
import { finiteOrNull } from '../estimate/report.js';
import type { Column } from './columns.js';
import type { ItemOutput, Output } from './kernel.js';
import { countWarnings } from './screen.js';
import type { Calibration, CalibrationModel, CalibrationWarning, ItemReport } from './types.js';

/** Per SD of ability. Real items stay well below; a fit that stops short with one above was running away. */
const STEEP = 8;

/** The core's row for a right/wrong item has only what was estimated, and the 3PL's d. */
function named(model: CalibrationModel, row: Float64Array): Record<string, unknown> {
  const {
    model: _,
    d: __,
    ...parameters
  } = model === '1PL' ? { b: row[0], model, d: 1 } : parametersOf(model, [...row]);
  return parameters;
}

function toItem({ id, model, known }: Column, { row }: ItemOutput): ItemInput {
  if (!model) return known as ItemInput;
  const { group, text, options, data } = known ?? {};
  return { id, model, ...named(model, row), group, text, options, data } as ItemInput;
}

function toReport({ id, model, counts }: Column, output: ItemOutput): ItemReport {
  return {
    id,
    anchor: !model,
    counts,
    se: model && output.errors ? named(model, output.errors) : null,
    infit: finiteOrNull(output.infit),
    outfit: finiteOrNull(output.outfit),
    itemRest: finiteOrNull(output.itemRest),
  };
}

function fitWarnings(columns: Column[], output: Output, isSingular: boolean): CalibrationWarning[] {
  const warnings = columns.flatMap(({ id, model, counts }, index): CalibrationWarning[] => {
    const { slope, abilityCorrelation } = output.items[index];
    const about = (code: CalibrationWarning['code'], message: string) => [
      { code, item: id, message: `Item ${show(id)}: ${message}.` },
    ];
    if (Math.abs(slope) > STEEP && (!output.converged || isSingular)) {
      return about(
        'runawaySlope',
        'its slope grows without end. It may repeat another item; leave it out, or set priors.slope',
      );
    }
    // An anchor has proved itself elsewhere, so chance alone is not held against it.
    const chance = model ? 0 : 3 / Math.sqrt(counts.reduce((sum, count) => sum + count));
    const isReversed = slope === 0 ? abilityCorrelation < -chance : slope < 0;
    return isReversed
      ? about(
          'reversed',
          'higher answers go with lower ability, so it looks reverse-keyed. Reverse it, or leave it out',
        )
      : [];
  });
  if (isSingular) {
    warnings.push({
      code: 'notIdentified',
      message: 'These answers do not determine all the parameters. Fit a simpler model, or set priors.',
    });
  } else if (!output.converged) {
    const cause =
      output.sd < 0.02
        ? 'the items have nothing in common, as when many are reverse-keyed'
        : output.sd > 15
          ? 'the answers order people perfectly'
          : `it stopped after ${output.iterations} iterations`;
    warnings.push({ code: 'notConverged', message: `The fit has not converged: ${cause}.` });
  }
  return warnings;
}

function toBank(columns: Column[], output: Output, settings: Pick<Bank, 'D' | 'scale'>): Bank {
  try {
    const items = columns.map((column, index) => toItem(column, output.items[index]));
    return createBank({ ...settings, prior: { type: 'normal', mean: output.mean, sd: output.sd }, items });
  } catch (error) {
    throw new OgiveError('insufficient-data', `The answers give no usable estimate. ${(error as Error).message}`);
  }
}

export function toCalibration(
  columns: Column[],
  people: number,
  settings: Pick<Bank, 'D' | 'scale'>,
  withErrors: boolean,
  output: Output,
): Calibration {
  const { logLikelihood, parameters, aic, bic, reliability, iterations, priorErrors } = output;
  const isSingular = withErrors && output.converged && !priorErrors;
  return {
    bank: toBank(columns, output, settings),
    converged: output.converged && !isSingular,
    warnings: [...fitWarnings(columns, output, isSingular), ...countWarnings(columns)],
    items: columns.map((column, index) => toReport(column, output.items[index])),
    priorSe: priorErrors ? { mean: priorErrors[0], sd: priorErrors[1] } : null,
    ...{ logLikelihood, parameters, aic, bic, reliability, people, iterations },
  };
}
