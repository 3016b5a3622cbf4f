// What the cells of a column look like.
import { isMissing, isNumeric, toNumber } from '../table/cells.js';
import type { Table } from '../table/table.js';

const valuesIn = ({ rows }: Table, column: number): string[] =>
  rows.map((cells) => cells[column] ?? '').filter((cell) => !isMissing(cell));

export const numbersIn = (table: Table, column: number): number[] =>
  valuesIn(table, column)
    .map(toNumber)
    .filter((value) => !Number.isNaN(value));

/** A few typing errors do not make it text. */
export function isNumericColumn(table: Table, column: number): boolean {
  const values = valuesIn(table, column);
  return values.length > 0 && 2 * values.filter(isNumeric).length >= values.length;
}

export const hasFractions = ({ rows }: Table, column: number): boolean =>
  rows.some((cells) => Math.abs(toNumber(cells[column] ?? '') % 1) > 0);

/** Whether each row has its own name or whole number. */
export const isIdentifying = (table: Table, column: number): boolean =>
  new Set(valuesIn(table, column)).size === table.rows.length &&
  !(hasFractions(table, column) && isNumericColumn(table, column));

/** As R and pandas number rows that have no names. */
export const countsRows = ({ rows }: Table, column: number): boolean =>
  [0, 1].some((first) => rows.every((cells, i) => cells[column] === String(first + i)));
