import * as v from 'valibot';
import { fields, isList, list, oneOf, parse } from '../check/schema.js';
import { mismatch, OgiveError } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import { createBank, settingsFields } from './bank.js';
import { LAYOUTS, MODELS, parametersOf } from './models.js';
import type { Bank, BankSettings, ItemId, ItemInput, Model } from './types.js';

/** A row per item. `null` pads the end of a row with fewer categories. */
export type Matrix = readonly ArrayLike<number | null>[];

export interface MatrixOptions extends BankSettings {
  model: Exclude<Model, 'unscored'>;
  /** One per row. Default `item1`, `item2`, … */
  ids?: readonly ItemId[];
}

const schema = fields({
  model: oneOf(MODELS.filter((model) => model !== 'unscored')),
  ids: v.optional(list(v.unknown())),
  ...settingsFields,
});

export const defaultId = (index: number) => `item${index + 1}`;

/** Copies of the rows, as plain arrays with `null` for what is absent. */
export function readRows(rows: unknown): unknown[][] {
  if (!Array.isArray(rows)) throw mismatch('invalid-bank', 'The matrix', rows, 'an array of rows');
  checkLimit(rows.length, limits.items, 'items');
  return Array.from(rows, (row: unknown, index) => {
    if (!isList(row)) throw mismatch('invalid-bank', `Row ${index}`, row, 'an array');
    checkLimit(row.length, 2 * limits.categories, `columns in row ${index}`);
    return Array.from(row, (value) => value ?? null);
  });
}

/**
 * Makes a bank from a matrix in catR's layout.
 *
 * | model | columns |
 * |---|---|
 * | PCM | steps |
 * | GPCM | a, steps |
 * | RSM | b, steps |
 * | GRM | a, thresholds |
 * | MGRM | a, b, thresholds |
 * | NRM | slope 1, intercept 1, slope 2, intercept 2, … |
 * | 1PL to 4PL | a, b, c, d; the last may be left out, and a 1PL row may be b alone |
 */
export function bankFromMatrix(rows: Matrix, options: MatrixOptions): Bank {
  const { model, ids, ...settings } = parse(schema, options, 'options');
  const matrix = readRows(rows);
  if (ids && ids.length !== matrix.length) throw mismatch('invalid-option', 'options.ids', ids, `${matrix.length} ids`);
  const items = matrix.map((row, index) => {
    while (row.at(-1) === null) row.pop();
    if (LAYOUTS[model].lists.length === 0 && row.length > 4) {
      throw new OgiveError('invalid-bank', `Row ${index} has ${row.length} numbers; expected at most a, b, c, d.`);
    }
    const parameters = parametersOf(model, model === '1PL' && row.length === 1 ? [1, row[0]] : row);
    parameters.id = ids ? ids[index] : defaultId(index);
    return parameters as unknown as ItemInput;
  });
  return createBank({ ...settings, items });
}
