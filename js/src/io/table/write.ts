import Papa from 'papaparse';
import { mismatch } from '../../errors.js';
import { FORMULA } from './cells.js';

export type Cell = string | number | boolean | null | undefined;

const isCell = (value: unknown) =>
  value === null || ['number', 'string', 'undefined', 'boolean'].includes(typeof value);

/** CSV in which no text can run as a formula, wherever the spreadsheet that opens it splits cells. */
export function writeTable(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const table = [header, ...rows];
  table.forEach((cells, row) => {
    const column = cells.findIndex((cell) => !isCell(cell));
    if (column < 0) return;
    throw mismatch(
      'invalid-option',
      `The value for row ${row + 1}, column ${column + 1}`,
      cells[column],
      'a number or text',
    );
  });
  const csv = Papa.unparse(table, {
    escapeFormulae: FORMULA,
    quotes: (cell: unknown) => typeof cell === 'string' && /[;\t]/.test(cell),
  });
  // Without the mark, Excel reads UTF-8 as a legacy encoding.
  return `${/[\u0080-\uffff]/.test(csv) ? '\uFEFF' : ''}${csv}\r\n`;
}
