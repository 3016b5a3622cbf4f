import Papa from 'papaparse';
import { FORMULA } from './cells.js';

export type Cell = string | number | boolean | null | undefined;

/** CSV in which no text can run as a formula, wherever the spreadsheet that opens it splits cells. */
export function writeTable(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const csv = Papa.unparse([header, ...rows], {
    escapeFormulae: FORMULA,
    quotes: (cell: unknown) => typeof cell === 'string' && /[;\t]/.test(cell),
  });
  // Without the mark, Excel reads UTF-8 as a legacy encoding.
  return `${/[\u0080-\uffff]/.test(csv) ? '\uFEFF' : ''}${csv}\r\n`;
}
