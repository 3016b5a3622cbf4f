// The table of a bank file whose layout and dialect are known.
import { checkLimit, limits } from '../../limits.js';
import { unreadable } from '../problems.js';
import { checkTableSize } from '../size.js';
import type { Source } from '../source.js';
import type { TableLayout } from '../table/layout.js';
import { tableOfRecords } from '../table/records.js';
import { cellsOf, readTable, type Table, type Tabular } from '../table/table.js';
import { reportNamed } from './dialects/index.js';
import { unifyParameters } from './dialects/jscat.js';
import type { Extract, Line, ReportOptions } from './dialects/report.js';

export function firstLines(text: string, count: number): string {
  let end = 0;
  for (let line = 0; line < count && end < text.length; line++) end = text.indexOf('\n', end) + 1 || text.length;
  return text.slice(0, end);
}

/** In a report, any run of spaces separates two cells. */
export const splitAtSpaces = (text: string): string[][] =>
  text.split('\n').map((line) => line.match(/"[^"]*"|\S+/g)?.map((cell) => cell.replace(/^"(.*)"$/, '$1')) ?? []);

export function linesOf(rows: string[][], skipRows: readonly number[] = []): Line[] {
  const skipped = new Set(skipRows);
  return rows.flatMap((untrimmed, i) => {
    const cells = untrimmed.map((cell) => cell.trim());
    while (cells.at(-1) === '') cells.pop();
    return cells.length === 0 || skipped.has(i + 1) ? [] : [{ row: i + 1, cells }];
  });
}

function reportLines(source: Tabular, { separator, firstRow, skipRows }: TableLayout): Line[] {
  if (source.format === 'text') checkTableSize(source.text, limits.items);
  const isSpaced = source.format === 'text' && separator === ' ';
  const rows = isSpaced ? splitAtSpaces(source.text) : cellsOf(source, separator);
  const lines = linesOf(rows, skipRows).filter(({ row }) => row >= firstRow);
  if (lines.length === 0) throw unreadable('The file has no rows to read.');
  return lines;
}

export function dropRows(table: Table, skipRows: readonly number[]): void {
  const skipped = new Set(skipRows);
  table.rows = table.rows.filter((_, i) => !skipped.has(table.rowNumbers[i]));
  table.rowNumbers = table.rowNumbers.filter((row) => !skipped.has(row));
  if (table.rows.length === 0) throw unreadable('The file has no rows to read.');
}

export function checkSize({ rows, header }: Table): void {
  checkLimit(rows.length, limits.items, 'items');
  checkLimit(rows.length * header.length, limits.cells, 'cells in the table');
}

export function extractTable(
  source: Source,
  layout: TableLayout,
  dialect: string | undefined,
  options: ReportOptions,
): Extract {
  const report = reportNamed(dialect);
  if (source.format !== 'json') {
    return report?.extract(reportLines(source, layout), options) ?? { table: readTable(source, layout, limits.items) };
  }
  if (report || !Array.isArray(source.json)) throw unreadable(`The file is JSON, and not of the dialect ${dialect}.`);
  unifyParameters(source.json);
  const table = tableOfRecords(source.json);
  dropRows(table, layout.skipRows);
  return { table };
}
