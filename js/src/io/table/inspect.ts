// Finds where the table is in a file, and says what stays unclear about that.
import { show } from '../../errors.js';
import type { Doubt } from '../doubts.js';
import { checkTableSize } from '../size.js';
import { isFilled, isMissing, isNumeric, isSummaryLabel, keyOf, toNumber } from './cells.js';
import { findHeader, type Recognise } from './find-header.js';
import type { TableLayout } from './layout.js';
import { cellsOf, checkRows, type Table, type Tabular, tableOf } from './table.js';

export interface InspectedTable {
  layout: TableLayout;
  table: Table;
  doubts: Doubt[];
}

/** Whether a column could hold names: all different, and none a fraction. */
function couldBeNames({ rows }: Table, column: number): boolean {
  const values = rows.map((cells) => cells[column]);
  return new Set(values).size === rows.length && !values.some((value) => Math.abs(toNumber(value) % 1) > 0);
}

/** R's write.table puts no name above its row names. But a separator at the end of each row also adds a cell. */
function hasRowNames(table: Table, source: Tabular, separator: string | null): boolean | 'unclear' {
  const { header, rows } = table;
  if (!rows.every((cells) => cells.length === header.length + 1) || !couldBeNames(table, 0)) return false;
  const isQuoted = source.format === 'text' && source.text.includes(`\n"${rows[0][0]}"${separator}`);
  // A decimal comma adds a cell too, so between commas only R's quotes are proof.
  if (rows.some((cells) => isFilled(cells[header.length]))) return separator !== ',' || isQuoted;
  const namesFirst = /(?:id|name|item|person|participant|subject)$/.test(keyOf(header[0]));
  return namesFirst && !couldBeNames(table, 1) ? false : 'unclear';
}

const rowNamesDoubt = ({ header, rows }: Table): Doubt => ({
  code: 'row-names',
  question: `Each row has one cell more than the header. Does ${show(header[0])} stand above ${show(rows[0][0])} or above ${show(rows[0][1])}?`,
  remedy: 'Set the option rowNames to true if each row starts with its name, as R writes it, and to false if not.',
  choices: [false, true].map((rowNames) => ({
    label: `Above ${show(rows[0][Number(rowNames)])}`,
    options: { rowNames },
  })),
});

/** Rows at the foot that sum up the others. "Average" may also be an answer, but then it recurs. */
function summaryDoubt({ rows, rowNumbers }: Table): Doubt | undefined {
  const labelOf = (row: number) => {
    const words = rows[row].filter((cell) => !isMissing(cell) && !isNumeric(cell));
    // A row number may stand before the label, but so may a person's before answers in words.
    const isAnswers = words.length > 1 && isNumeric(rows[row][0]) && /average/i.test(words[0]);
    return isAnswers ? '' : (words[0] ?? '');
  };
  let row = rows.length - 1;
  while (row > 0 && /^(?:sd|std|st\.? ?dev\.?|median|min|max|n|count)$/i.test(labelOf(row).trim())) row--;
  const label = labelOf(row);
  if (row === 0 || !isSummaryLabel(label) || rows.slice(0, row).some((cells) => cells.includes(label)))
    return undefined;
  const skipRows = rowNumbers.slice(row);
  const message = `${show(label)} looks like a summary of the other rows.`;
  return {
    code: 'summary-row',
    question: `Row ${skipRows[0]}: ${message} Is it?`,
    remedy: `Set the option skipRows to [${skipRows.join(', ')}] to leave it out, or to [] to read it.`,
    choices: [
      { label: 'Yes, leave it out', options: { skipRows } },
      { label: 'No, read it', options: { skipRows: [] } },
    ],
    problems: [{ row: skipRows[0], message }],
  };
}

function dataAboveDoubt(cells: string[][], { headerRow }: TableLayout, width: number): Doubt | undefined {
  const isData = (row: string[]) =>
    row.length >= width && 2 * row.filter(isNumeric).length > row.filter(isFilled).length;
  const row = cells.slice(0, headerRow - 1).findIndex(isData) + 1;
  if (row === 0) return undefined;
  const message = `this looks like data, but stands above the header in row ${headerRow}.`;
  return {
    code: 'data-above-header',
    question: `Row ${row}: ${message} Which row names the columns?`,
    remedy: 'Say which with the option headerRow.',
    choices: [{ label: `Row ${headerRow}; leave out what is above`, options: { headerRow } }],
    problems: [{ row, message }],
  };
}

/** The table of a file, with whatever `given` says of its layout. `undefined` if no row looks like a header. */
export function inspectTable(
  source: Tabular,
  given: Partial<TableLayout>,
  recognise: Recognise,
  mostRows: number,
): InspectedTable | undefined {
  if (source.format === 'text') checkTableSize(source.text, mostRows);
  const found = findHeader(source, given, recognise);
  if (!found) return undefined;
  const { separator, headerRow } = found;
  const { encoding = 'utf-8', firstRow = found.firstRow, rowNames = false, skipRows = [] } = given;
  const layout: TableLayout = { encoding, separator, headerRow, firstRow, rowNames, skipRows };
  const cells = cellsOf(source, separator);
  const table = tableOf(cells, layout);
  const namesRows = given.rowNames === undefined && hasRowNames(table, source, separator);
  if (namesRows === true) {
    layout.rowNames = true;
    table.header.unshift('');
  }
  checkRows(table);
  const doubts = [
    namesRows === 'unclear' && rowNamesDoubt(table),
    given.headerRow === undefined && dataAboveDoubt(cells, layout, table.header.length),
    given.skipRows === undefined && summaryDoubt(table),
  ];
  return { layout, table, doubts: doubts.filter((doubt) => typeof doubt === 'object') };
}
