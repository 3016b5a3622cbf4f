import Papa from 'papaparse';
import { isRecord } from '../../check/schema.js';
import { show } from '../../errors.js';
import { checkLimit, limits } from '../../limits.js';
import { Problems, unreadable } from '../problems.js';
import { checkTableSize } from '../size.js';
import { isMissing, isNumeric, isSummaryLabel, toText } from './cells.js';

export interface Table {
  /** Trimmed. A column of row names may have none. */
  header: string[];
  /** A row may be shorter than the header. Blank rows are left out. */
  rows: string[][];
  /** The number that a spreadsheet shows beside each row. */
  rowNumbers: number[];
  problems: Problems;
}

/** How much a row looks like the header of the kind of table wanted; 0 if not at all. */
export type HeaderScore = (cells: string[]) => number;

const SEPARATORS = [',', ';', '\t', '|', ' '];
const ROWS_SEARCHED = 40;

const isFilled = (cell: string) => cell.trim() !== '';

function split(text: string, delimiter: string, preview = 0) {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
}

/** Any title, and any row with a remark in it, splits at its spaces. */
const isSpacedHeader = (cells: string[], next: string[] = []) =>
  next.length >= cells.length && next.some(isNumeric) && !cells.some((cell) => /[,;\t]/.test(cell));

/** The separator and row that give the likeliest header. Titles and notes may stand above it. */
function findHeader(text: string, scoreOf: HeaderScore) {
  let end = 0;
  for (let lines = 0; lines < ROWS_SEARCHED && end < text.length; lines++)
    end = text.indexOf('\n', end) + 1 || text.length;
  const top = text.slice(0, end);
  let best = { score: 0, separator: ',', row: 0 };
  for (const separator of SEPARATORS) {
    if (separator !== ',' && !top.includes(separator)) continue;
    const rows = split(top, separator).data;
    rows.forEach((cells, row) => {
      if (separator === ' ' && !isSpacedHeader(cells, rows[row + 1])) return;
      const score = scoreOf(cells);
      if (score > best.score) best = { score, separator, row };
    });
  }
  return best.score > 0 ? best : undefined;
}

/** A space between a separator and an opening quote would make the quote part of the text. */
function closeUpQuotes(text: string, separator: string): string {
  if (separator === ' ' || !text.includes('"') || !text.includes(' "')) return text;
  return text.replace(new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2');
}

/** R's write.table puts no name above its row names, which are unique. */
function hasRowNames({ header, rows }: Table, text: string, separator: string): boolean {
  const width = header.length;
  if (!rows.every((cells) => cells.length === width + 1) || !rows.some((cells) => isFilled(cells[width]))) return false;
  // A decimal comma also adds a cell to each row, so between commas only R's quotes are proof.
  if (separator === ',' && !text.includes(`\n"${rows[0][0]}",`)) return false;
  return new Set(rows.map(([name]) => name)).size === rows.length;
}

/** A row at the foot that sums up the others, if there is one. "Average" may also be an answer, but then it recurs. */
function summaryRow(rows: string[][]): { row: number; label: string } | undefined {
  const labelOf = (row: number) => {
    const words = rows[row].filter((cell) => !isMissing(cell) && !isNumeric(cell));
    // A row number may stand before the label, but so may a person's before answers in words.
    const isAnswers = words.length > 1 && isNumeric(rows[row][0]) && /average/i.test(words[0]);
    return isAnswers ? '' : (words[0] ?? '');
  };
  let row = rows.length - 1;
  while (row > 0 && /^(?:sd|std|st\.? ?dev\.?|median|min|max|n|count)$/i.test(labelOf(row).trim())) row--;
  const label = labelOf(row);
  if (row === 0 || !isSummaryLabel(label)) return undefined;
  return rows.some((cells, other) => other < row && cells.includes(label)) ? undefined : { row, label };
}

function checkShape({ header, rows, rowNumbers, problems }: Table, above: string[][]): void {
  above.forEach((cells, row) => {
    const isData = cells.length >= header.length && 2 * cells.filter(isNumeric).length > cells.filter(isFilled).length;
    if (isData) problems.add(row + 1, undefined, 'this looks like data, but stands above the header.');
  });
  rows.forEach((cells, i) => {
    if (cells.length === 1 && header.length > 2) {
      problems.add(rowNumbers[i], undefined, `${show(cells[0])} stands alone in its row; if it is a note, delete it.`);
    }
    if (cells.length <= header.length || !cells.slice(header.length).some(isFilled)) return;
    const problem = `${cells.length} cells under ${header.length} column names; put quotes around text with a separator.`;
    problems.add(rowNumbers[i], undefined, problem);
  });
  const summary = summaryRow(rows);
  if (summary) {
    const problem = `${show(summary.label)} looks like a summary of the other rows; delete it, or else move it up.`;
    problems.add(rowNumbers[summary.row], undefined, problem);
  }
  problems.throwIfAny();
}

/** The one reader of delimited text. `undefined` if no row looks like a header. */
export function readTable(content: string, scoreOf: HeaderScore, mostRows: number = limits.items): Table | undefined {
  checkTableSize(content, mostRows);
  const text = content.includes('\r') ? content.replace(/\r\n?/g, '\n') : content;
  const found = findHeader(text, scoreOf);
  if (!found) return undefined;
  const { data, errors } = split(closeUpQuotes(text, found.separator), found.separator);
  const table: Table = {
    header: (data[found.row] ?? []).map(toText),
    rows: [],
    rowNumbers: [],
    problems: new Problems(),
  };
  for (const { row = 0 } of errors.slice(0, 1)) {
    table.problems.add(
      row + 1,
      undefined,
      'a quote is not closed, or stands inside a quoted cell without being doubled.',
    );
  }
  table.problems.throwIfAny();
  for (let row = found.row + 1; row < data.length; row++) {
    if (!data[row].some(isFilled)) continue;
    table.rows.push(data[row]);
    table.rowNumbers.push(row + 1);
  }
  if (table.rows.length === 0) throw unreadable('The file has a header and no rows below it.');
  if (hasRowNames(table, text, found.separator)) table.header.unshift('');
  checkShape(table, data.slice(0, found.row));
  return table;
}

function cellOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  try {
    return JSON.stringify(value);
  } catch {
    // JSON.parse reads to any depth, but JSON.stringify runs out of stack.
    throw unreadable('A value in the file is nested too deeply.');
  }
}

/** A table of JSON arrays, under this header. */
export function tableOfArrays(header: unknown[], arrays: unknown[]): Table {
  const problems = new Problems('Record');
  const rows = arrays.map((row, i) => {
    if (Array.isArray(row) && row.length <= header.length) return row.map(cellOf);
    problems.add(i + 1, undefined, `it is ${show(row)}; expected an array of ${header.length}.`);
    return [];
  });
  problems.throwIfAny();
  if (rows.length === 0) throw unreadable('The file has no records.');
  return { header: header.map((name) => cellOf(name).trim()), rows, rowNumbers: rows.map((_, i) => i + 1), problems };
}

/** A table of JSON objects, with a column for each key. */
export function tableOfRecords(records: unknown[]): Table {
  const keys = new Set<string>();
  records.forEach((record, i) => {
    if (!isRecord(record)) throw unreadable(`Record ${i + 1} is ${show(record)}; expected an object.`);
    for (const key of Object.keys(record)) keys.add(key);
  });
  checkLimit(keys.size * records.length, limits.cells, 'cells in the table');
  const header = [...keys];
  const rowOf = (record: Record<string, unknown>) =>
    header.map((key) => (Object.hasOwn(record, key) ? record[key] : null));
  return tableOfArrays(header, (records as Record<string, unknown>[]).map(rowOf));
}

export const hasValues = ({ rows }: Table, column: number): boolean =>
  rows.some((cells) => isFilled(cells[column] ?? ''));

/** The column's name as messages give it. */
export const columnName = ({ header }: Table, column: number): string =>
  header[column] ? show(header[column]) : String(column + 1);
