import { createBank } from '../bank/bank.js';
import { parametersOf } from '../bank/models.js';
import type { Bank, ItemInput } from '../bank/types.js';
import { OgiveError } from '../errors.js';
import { finiteOrNull } from '../estimate/report.js';
import { type Column, total } from './columns.js';
import { diagnose } from './diagnose.js';
import type { ItemOutput, Output } from './kernel.js';
import type { Sample } from './people.js';
import type { Calibration, CalibrationModel, ItemReport } from './types.js';

/** A guessing parameter below this is on the edge of its range, where a standard error has no meaning. */
const NO_GUESSING = 1e-3;

/** The core's row for a right/wrong item has only what was estimated, and the 3PL's d. */
function named(model: CalibrationModel, row: Float64Array): Record<string, unknown> {
  const {
    model: _,
    d: __,
    ...parameters
  } = model === '1PL' ? { b: row[0], model, d: 1 } : parametersOf(model, [...row]);
  return parameters;
}

function toItem({ id, model, known, content }: Column, { row }: ItemOutput): ItemInput {
  if (!model) return known as ItemInput;
  const { group, text, options, data } = content;
  return { id, model, ...named(model, row), group, text, options, data } as ItemInput;
}

function toReport({ id, model, counts }: Column, output: ItemOutput): ItemReport {
  const se = model && output.errors ? named(model, output.errors) : null;
  if (se && model === '3PL' && output.row[2] < NO_GUESSING) delete se.c;
  return {
    id,
    anchor: !model,
    counts,
    se,
    infit: finiteOrNull(output.infit),
    outfit: finiteOrNull(output.outfit),
    itemRest: finiteOrNull(output.itemRest),
  };
}

function toBank(columns: Column[], output: Output, settings: Pick<Bank, 'D' | 'scale'>): Bank {
  try {
    const items = columns.map((column, index) => toItem(column, output.items[index]));
    return createBank({ ...settings, prior: { type: 'normal', ...output.groups[0] }, items });
  } catch (error) {
    throw new OgiveError('insufficient-data', `The answers give no usable estimate. ${(error as Error).message}`);
  }
}

export function toCalibration(
  columns: Column[],
  groups: Sample['groups'],
  settings: Pick<Bank, 'D' | 'scale'>,
  withErrors: boolean,
  output: Output,
): Calibration {
  const { logLikelihood, parameters, aic, bic, reliability, iterations, groupErrors } = output;
  const isSingular = withErrors && output.outcome === 'converged' && !groupErrors;
  const people = total(groups.map((group) => group.people));
  return {
    bank: toBank(columns, output, settings),
    ...diagnose(columns, output, isSingular),
    items: columns.map((column, index) => toReport(column, output.items[index])),
    groups: groups.map((group, index) => ({ ...group, ...output.groups[index] })),
    groupSe: groupErrors ?? null,
    priorSe: groupErrors ? { ...groupErrors[0] } : null,
    ...{ logLikelihood, parameters, aic, bic, reliability, people, iterations },
  };
}
