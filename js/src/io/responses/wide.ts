import type { BankIndex } from '../../bank/bank.js';
import { show } from '../../errors.js';
import { unreadable } from '../problems.js';
import { isMissing, isNumeric, keyOf, toNumber, toText } from '../table/cells.js';
import { columnName, hasValues, type Table } from '../table/table.js';
import { codeKey, missingCodes } from './codes.js';
import { ANSWER, type FindItem, type Layout, personColumn } from './layout.js';
import type { ParseResponsesOptions } from './types.js';

const valuesIn = ({ rows }: Table, column: number) => rows.map((cells) => toText(cells[column] ?? ''));

function looksLikeAnswers(table: Table, column: number, labels: Set<string>, missing: Set<string | number>): boolean {
  const values = valuesIn(table, column)
    .slice(0, 1000)
    .filter((value) => !isMissing(value) && !missing.has(codeKey(value)));
  const isAnswer = (value: string) =>
    labels.has(keyOf(value)) || (Number.isInteger(toNumber(value)) && toNumber(value) <= 10);
  return values.length > 0 && values.every(isAnswer);
}

/**
 * With no bank to name the items, a few columns that hold only text are remarks. If many do, they are more likely
 * answers whose labels were not given, and stay to be refused.
 */
function withoutRemarks(
  { rows }: Table,
  columns: number[],
  { labels = [], missing = [] }: ParseResponsesOptions,
): number[] {
  const known = new Set([...labels, ...missing.map(String), 'true', 'false'].map(keyOf));
  const isAnswer = (cell = '') => isNumeric(cell) || (!isMissing(cell) && known.has(keyOf(cell)));
  const isRemark = (column: number) =>
    !rows.some((cells) => isAnswer(cells[column])) && rows.some((cells) => !isMissing(cells[column] ?? ''));
  const kept = columns.filter((column) => !isRemark(column));
  return 2 * kept.length > columns.length ? kept : columns;
}

/** The item of each column that has one. */
function matchColumns(table: Table, candidates: number[], find: FindItem | undefined): Map<number, number> {
  const columnOf = new Map<number | string, number>();
  const itemOf = new Map<number, number>();
  for (const column of candidates) {
    const name = table.header[column];
    const item = find ? find(name) : name === '' ? undefined : itemOf.size;
    if (item === undefined) continue;
    const twin = columnOf.get(find ? item : name);
    if (twin !== undefined)
      throw unreadable(`Columns ${twin + 1} and ${column + 1} of the header both name the item ${show(name)}.`);
    columnOf.set(find ? item : name, column);
    itemOf.set(column, item);
  }
  return itemOf;
}

/** A row per person and a column per item. */
export function wideLayout(
  table: Table,
  index: BankIndex | undefined,
  find: FindItem | undefined,
  options: ParseResponsesOptions,
): Layout {
  const { header, rows } = table;
  const ignored = new Set(options.ignore?.map(keyOf));
  const present = [...header.keys()].filter((column) => header[column] !== '' || hasValues(table, column));
  const columns = present.filter((column) => !ignored.has(keyOf(header[column])));
  const named = options.columns?.person;
  let person = personColumn(
    table,
    columns.filter((column) => named !== undefined || find?.(header[column]) === undefined),
    named,
  );
  const candidates = columns.filter((column) => column !== person);
  const itemOf = matchColumns(table, find ? candidates : withoutRemarks(table, candidates, options), find);
  const isHalfLong = !find && itemOf.size === 1 && ANSWER.test(keyOf(header[[...itemOf.keys()][0]]));
  if (itemOf.size === 0 || isHalfLong) {
    throw unreadable('No column of the header names an item. A long table needs the columns person, item and answer.');
  }
  const others = columns.filter((column) => column !== person && !itemOf.has(column));

  // A misspelt item would otherwise lose its answers in silence.
  const mayHoldItem = (column: number) => (index ? itemOf.size < index.bank.items.length : header[column] === '');
  const labels = new Set(
    [
      ...(options.labels ?? []),
      ...(others.length && index
        ? index.bank.items.flatMap((item) => item.options?.map(({ label }) => label) ?? [])
        : []),
    ].map(keyOf),
  );
  const missing = missingCodes(options);
  const stray = others.find((column) => mayHoldItem(column) && looksLikeAnswers(table, column, labels, missing));
  if (stray !== undefined) {
    const advice = 'Correct its name, or pass it in the option ignore or columns.person.';
    throw unreadable(`Column ${columnName(table, stray)} seems to hold answers, but names no item. ${advice}`);
  }
  person ??= others.slice(0, 1).find((column) => column === 0 && new Set(valuesIn(table, column)).size === rows.length);

  const [itemColumns, items] = [[...itemOf.keys()], [...itemOf.values()]];
  return {
    personIds: person === undefined ? rows.map((_, row) => String(row + 1)) : valuesIn(table, person),
    itemIds: index ? index.bank.items.map(({ id }) => id) : itemColumns.map((column) => header[column]),
    ignoredColumns: present
      .filter((column) => column !== person && !itemOf.has(column))
      .map((column) => header[column]),
    forEachCell(visit) {
      for (let row = 0; row < rows.length; row++) {
        for (let i = 0; i < items.length; i++) visit(row, items[i], row, itemColumns[i]);
      }
    },
  };
}
