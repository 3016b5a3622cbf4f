import type { BankIndex } from '../../bank/bank.js';
import { OgiveError, show } from '../../errors.js';
import { unreadable } from '../problems.js';
import { isMissing, isNumeric, keyOf, toNumber, toText } from '../table/cells.js';
import { columnName, type HeaderScore, hasValues, type Table } from '../table/table.js';
import type { ParseResponsesOptions } from './types.js';

// Where the people, items and answers are in a table.

const PERSON =
  /^(?:(?:person|participant|subject|subj|respondent|student|examinee|candidate|patient|user|case)(?:id|no|number|code)?|(?:response|record|p|s)?id|name)$/;
const ITEM = /^(?:item|question)(?:id|name)?$/;
const ANSWER = /^(?:answer|response|resp|score|value|rating)$/;

/** Calls `visit` for each cell that holds an answer. `row` and `column` are its place in the table. */
export type ForEachCell = (visit: (person: number, item: number, row: number, column: number) => void) => void;

export interface Layout {
  personIds: string[];
  itemIds: string[];
  ignoredColumns: string[];
  forEachCell: ForEachCell;
}

/** Finds an item by its id, or else by a spelling that can mean only one. */
export function itemFinder({ byId, bank }: BankIndex): (name: string) => number | undefined {
  let byKey: Map<string, number | undefined> | undefined;
  return (name) => {
    const exact = byId.get(name);
    if (exact) return exact.index;
    // In a number, the punctuation is the meaning.
    const key = (id: string) => (isNumeric(id) ? `#${toNumber(id)}` : keyOf(id));
    if (!byKey) {
      byKey = new Map();
      for (const { id, index } of bank.items) byKey.set(key(id), byKey.has(key(id)) ? undefined : index);
    }
    return name === '' ? undefined : byKey.get(key(name));
  };
}

export type FindItem = ReturnType<typeof itemFinder>;

function findColumn(header: string[], pattern: RegExp, named: string | undefined): number[] {
  const matches = (name: string) => (named === undefined ? pattern.test(keyOf(name)) : keyOf(name) === keyOf(named));
  return header.flatMap((name, column) => (matches(name) ? [column] : []));
}

export function isLong(header: string[], { columns = {} }: ParseResponsesOptions): boolean {
  return findColumn(header, ITEM, columns.item).length > 0 && findColumn(header, ANSWER, columns.answer).length > 0;
}

export function headerScore(find: FindItem | undefined, options: ParseResponsesOptions): HeaderScore {
  return (cells) => {
    const names = [...new Set(cells.map(toText))].filter((name) => !isMissing(name) || find?.(name) !== undefined);
    if (isLong(cells, options)) return 1e6 + names.length;
    const weight = (name: string) => {
      if (PERSON.test(keyOf(name))) return 1.5;
      if (find) return find(name) === undefined ? 0 : 1;
      return isNumeric(name) ? 0.1 : 1;
    };
    return names.reduce((sum, name) => sum + weight(name), 0);
  };
}

function personColumn(table: Table, free: number[], named: string | undefined): number | undefined {
  const column = findColumn(table.header, PERSON, named).filter((candidate) => free.includes(candidate));
  if (named !== undefined && column.length === 0) {
    throw new OgiveError('invalid-option', `options.columns.person: the file has no column ${show(named)}.`);
  }
  const byName = column.find((candidate) => keyOf(table.header[candidate]) !== 'name') ?? column[0];
  return byName ?? free.find((candidate) => /^(?:|unnamed:0)$/.test(keyOf(table.header[candidate])));
}

const valuesIn = ({ rows }: Table, column: number) => rows.map((cells) => toText(cells[column] ?? ''));

function looksLikeAnswers(table: Table, column: number, labels: Set<string>): boolean {
  const values = valuesIn(table, column)
    .slice(0, 1000)
    .filter((value) => !isMissing(value));
  const isAnswer = (value: string) =>
    labels.has(keyOf(value)) || (Number.isInteger(toNumber(value)) && toNumber(value) <= 10);
  return values.length > 0 && values.every(isAnswer);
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
  const itemOf = matchColumns(
    table,
    columns.filter((column) => column !== person),
    find,
  );
  if (itemOf.size === 0) throw unreadable('No column of the header names an item.');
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
  const stray = others.find((column) => mayHoldItem(column) && looksLikeAnswers(table, column, labels));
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

function onlyColumn(table: Table, pattern: RegExp, role: 'item' | 'answer', named: string | undefined): number {
  const [column, rival] = findColumn(table.header, pattern, named);
  if (rival === undefined) return column;
  const names = `${columnName(table, column)} or ${columnName(table, rival)}`;
  throw unreadable(`The ${role} could be in column ${names}. Say which with the option columns.${role}.`);
}

/** Numbers names by their first appearance. */
function numberOf(known: Map<string, number>, name: string): number {
  if (!known.has(name)) known.set(name, known.size);
  return known.get(name) as number;
}

/** A row per answer: person, item, answer. With no person column, all are one person's. */
export function longLayout(
  table: Table,
  index: BankIndex | undefined,
  find: FindItem | undefined,
  options: ParseResponsesOptions,
): Layout {
  const { header, rows, rowNumbers, problems } = table;
  const itemColumn = onlyColumn(table, ITEM, 'item', options.columns?.item);
  const answerColumn = onlyColumn(table, ANSWER, 'answer', options.columns?.answer);
  const free = [...header.keys()].filter(
    (column) => header[column] !== '' && column !== itemColumn && column !== answerColumn,
  );
  const person = personColumn(table, free, options.columns?.person);
  const ignored = new Set(options.ignore);
  const people = new Map<string, number>();
  const items = new Map<string, number>();
  const places: number[] = [];
  rows.forEach((cells, row) => {
    const name = toText(cells[itemColumn] ?? '');
    const who = person === undefined ? '1' : toText(cells[person] ?? '');
    if (ignored.has(name)) return;
    const item = find ? find(name) : name === '' ? undefined : numberOf(items, name);
    if (item === undefined)
      problems.add(rowNumbers[row], columnName(table, itemColumn), `there is no item ${show(name)}.`);
    else if (who === '')
      problems.add(rowNumbers[row], columnName(table, person ?? 0), 'the cell is empty; expected a person.');
    else places.push(numberOf(people, who), item, row);
  });
  return {
    personIds: [...people.keys()],
    itemIds: index ? index.bank.items.map(({ id }) => id) : [...items.keys()],
    ignoredColumns: free.filter((column) => column !== person).map((column) => header[column]),
    forEachCell(visit) {
      for (let i = 0; i < places.length; i += 3) visit(places[i], places[i + 1], places[i + 2], answerColumn);
    },
  };
}
