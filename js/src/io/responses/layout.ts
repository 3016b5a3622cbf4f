import type { BankIndex } from '../../bank/bank.js';
import { OgiveError, show } from '../../errors.js';
import { unreadable } from '../problems.js';
import { isMissing, isNumeric, keyOf, toNumber, toText } from '../table/cells.js';
import { columnName, hasValues, type Table } from '../table/table.js';
import type { ParseResponsesOptions } from './types.js';

// Where the people, items and answers are in a table.

const PERSON =
  /^(?:(?:person|participant|subject|subj|ppt|respondent|student|examinee|candidate|patient|user|case)(?:id|no|number|code)?|(?:response|record|pupil|worker|p|s)?id|(?:participant|respondent|student)?name)$/;
export const ITEM = /^(?:item|question)(?:id|name)?$/;
export const ANSWER = /^(?:answer|response|resp|score|value|rating)$/;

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

export function findColumn(header: string[], pattern: RegExp, named: string | undefined): number[] {
  const matches = (name: string) => (named === undefined ? pattern.test(keyOf(name)) : keyOf(name) === keyOf(named));
  return header.flatMap((name, column) => (matches(name) ? [column] : []));
}

export function isLong(header: string[], { columns = {} }: ParseResponsesOptions): boolean {
  return findColumn(header, ITEM, columns.item).length > 0 && findColumn(header, ANSWER, columns.answer).length > 0;
}

export const isPersonName = (name: string): boolean => PERSON.test(keyOf(name));

/** A point for each name. With no bank to know them by, names are told from answers by being neither numbers nor labels. */
export function headerScore(find: FindItem | undefined, options: ParseResponsesOptions): (cells: string[]) => number {
  const labels = new Set(options.labels?.map(keyOf));
  return (cells) => {
    const names = [...new Set(cells.map(toText))].filter((name) => !isMissing(name) || find?.(name) !== undefined);
    if (isLong(cells, options)) return 1e6 + names.length;
    const weight = (name: string) => {
      if (isPersonName(name)) return 1.5;
      if (find) return find(name) === undefined ? 0 : 1;
      return isNumeric(name) || labels.has(keyOf(name)) ? 0.1 : 1;
    };
    const hasRowNames = !find && cells[0].trim() === '' && names.length > 0 && names.length === cells.length - 1;
    return names.reduce((sum, name) => sum + weight(name), hasRowNames ? 1 : 0);
  };
}

/** A bare id may number the rows. */
export const ROW_NUMBER = /^(?:response|record)?id$/;

export const unclearPerson = (table: Table, columns: number[]) =>
  unreadable(
    `It is not clear which column names the people: ${columns.map((column) => columnName(table, column)).join(' or ')}. Say which with the option columns.person.`,
  );

/** A column such as subject or patient may hold something else, so it must tell apart as many people as any other. */
function likeliestPerson(table: Table, columns: number[], isRowPerAnswer: boolean): number {
  const [likeliest, ...rivals] = columns
    .map((column) => {
      const key = keyOf(table.header[column]);
      const doubt = !hasValues(table, column) ? 3 : key.endsWith('name') ? 2 : ROW_NUMBER.test(key) ? 1 : 0;
      return { column, doubt, people: new Set(table.rows.map((cells) => cells[column]?.trim())).size };
    })
    .sort((a, b) => a.doubt - b.doubt);
  const rival = rivals.find(
    ({ people }) => people > likeliest.people && !(isRowPerAnswer && people === table.rows.length),
  );
  if (rival) throw unclearPerson(table, [likeliest.column, rival.column]);
  return likeliest.column;
}

export function personColumn(
  table: Table,
  free: number[],
  named: string | undefined,
  isRowPerAnswer = false,
): number | undefined {
  const columns = findColumn(table.header, PERSON, named).filter((column) => free.includes(column));
  if (named !== undefined && columns.length === 0) {
    throw new OgiveError('invalid-option', `options.columns.person: the file has no column ${show(named)}.`);
  }
  if (columns.length > 1) return likeliestPerson(table, columns, isRowPerAnswer);
  return columns[0] ?? free.find((column) => /^(?:|unnamed:0)$/.test(keyOf(table.header[column])));
}
