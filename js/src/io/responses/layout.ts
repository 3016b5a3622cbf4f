import type { BankIndex } from '../../bank/bank.js';
import { OgiveError, show } from '../../errors.js';
import { isMissing, isNumeric, keyOf, toNumber, toText } from '../table/cells.js';
import type { HeaderScore, Table } from '../table/table.js';
import type { ParseResponsesOptions } from './types.js';

// Where the people, items and answers are in a table.

const PERSON =
  /^(?:(?:person|participant|subject|subj|respondent|student|examinee|candidate|patient|user|case)(?:id|no|number|code)?|(?:response|record|p|s)?id|name)$/;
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

export function personColumn(table: Table, free: number[], named: string | undefined): number | undefined {
  const column = findColumn(table.header, PERSON, named).filter((candidate) => free.includes(candidate));
  if (named !== undefined && column.length === 0) {
    throw new OgiveError('invalid-option', `options.columns.person: the file has no column ${show(named)}.`);
  }
  // A bare id may number the rows, and a name may be shared, so both yield to a column such as participant.
  const firstBut = (vague: RegExp) => column.find((candidate) => !vague.test(keyOf(table.header[candidate])));
  const byName = firstBut(/^(?:(?:response|record)?id|name)$/) ?? firstBut(/^name$/) ?? column[0];
  return byName ?? free.find((candidate) => /^(?:|unnamed:0)$/.test(keyOf(table.header[candidate])));
}
