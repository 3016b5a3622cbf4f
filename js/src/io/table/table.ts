// Reads a table whose layout is known. Nothing here guesses.
import Papa from 'papaparse';
import { show } from '../../errors.js';
import { Problems, unreadable } from '../problems.js';
import { checkTableSize } from '../size.js';
import type { Source } from '../source.js';
import { isFilled, toText } from './cells.js';
import type { TableLayout } from './layout.js';

export interface Table {
  /** Trimmed. A column may have no name. */
  header: string[];
  /** The rows between the header and the data, where some programs write each column's wording. */
  subheads: string[][];
  /** A row may be shorter than the header. Blank rows are left out. */
  rows: string[][];
  /** The number that a spreadsheet shows beside each row. */
  rowNumbers: number[];
  problems: Problems;
}

/** A source that holds rows of cells. */
export type Tabular = Exclude<Source, { format: 'json' }>;

/** A space between a separator and an opening quote would make the quote part of the text. */
function closeUpQuotes(text: string, separator: string): string {
  if (separator === ' ' || !text.includes('"') || !text.includes(' "')) return text;
  return text.replace(new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2');
}

/** @internal */
export const split = (text: string, delimiter: string) =>
  Papa.parse<string[]>(closeUpQuotes(text, delimiter), { delimiter, newline: '\n' });

/** Every row of the file, titles and blank rows included. */
export function cellsOf(source: Tabular, separator: string | null): string[][] {
  if (source.format === 'sheet') return source.rows;
  const { data, errors } = split(source.text, separator ?? ',');
  const problems = new Problems();
  for (const { row = 0 } of errors.slice(0, 1)) {
    problems.add(row + 1, undefined, 'a quote is not closed, or stands inside a quoted cell without being doubled.');
  }
  problems.throwIfAny();
  return data;
}

/** The header and the rows of data. With no header, the columns have no names. */
export function tableOf(cells: string[][], { headerRow, firstRow, rowNames, skipRows }: TableLayout): Table {
  const start = Math.max(firstRow - 1, headerRow);
  const skipped = new Set(skipRows);
  const rows: string[][] = [];
  const rowNumbers: number[] = [];
  let width = 0;
  for (let row = start; row < cells.length; row++) {
    if (!cells[row].some(isFilled) || skipped.has(row + 1)) continue;
    rows.push(cells[row]);
    rowNumbers.push(row + 1);
    width = Math.max(width, cells[row].length);
  }
  if (rows.length === 0) throw unreadable('The file has a header and no rows below it.');
  const header = headerRow > 0 ? cells[headerRow - 1].map(toText) : new Array<string>(width).fill('');
  if (rowNames) header.unshift('');
  const subheads = headerRow > 0 ? cells.slice(headerRow, start).filter((row) => row.some(isFilled)) : [];
  return { header, subheads, rows, rowNumbers, problems: new Problems() };
}

/** Throws if any row does not fit under the header. */
export function checkRows({ header, rows, rowNumbers, problems }: Table): void {
  rows.forEach((cells, i) => {
    if (cells.length === 1 && header.length > 2) {
      const problem = `${show(cells[0])} stands alone in its row; if it is a note, delete it or list it in skipRows.`;
      problems.add(rowNumbers[i], undefined, problem);
    }
    if (cells.length <= header.length || !cells.slice(header.length).some(isFilled)) return;
    const problem = `${cells.length} cells under ${header.length} column names; put quotes around text with a separator.`;
    problems.add(rowNumbers[i], undefined, problem);
  });
  problems.throwIfAny();
}

/** The one reader of delimited text and sheets. */
export function readTable(source: Tabular, layout: TableLayout, mostRows: number): Table {
  if (source.format === 'text') checkTableSize(source.text, mostRows);
  const table = tableOf(cellsOf(source, layout.separator), layout);
  checkRows(table);
  return table;
}

export const hasValues = ({ rows }: Table, column: number): boolean =>
  rows.some((cells) => isFilled(cells[column] ?? ''));

/** The column's name as messages give it. */
export const columnName = ({ header }: Table, column: number): string =>
  header[column] ? show(header[column]) : String(column + 1);
