import type { BankIndex } from '../../bank/bank.js';
import { show } from '../../errors.js';
import { unreadable } from '../problems.js';
import { isNumeric, keyOf, toText } from '../table/cells.js';
import { columnName, type Table } from '../table/table.js';
import {
  ANSWER,
  type FindItem,
  findColumn,
  ITEM,
  type Layout,
  personColumn,
  ROW_NUMBER,
  unclearPerson,
} from './layout.js';
import type { ParseResponsesOptions } from './types.js';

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

/** With no bank to say so, "Calm" and "calm" are one item mistyped, more likely than two. */
function checkSpellings(names: Iterable<string>): void {
  const spellings = new Map<string, string>();
  for (const name of names) {
    const key = isNumeric(name) ? `#${name}` : keyOf(name);
    const usual = spellings.get(key);
    if (usual) throw unreadable(`The items ${show(usual)} and ${show(name)} look the same; spell each item one way.`);
    spellings.set(key, name);
  }
}

/** Refuses to make one person of many, or a person of each answer, while another column may name the people. */
function checkPeople(
  table: Table,
  person: number | undefined,
  others: number[],
  people: number,
  places: number[],
): void {
  const answers = places.length / 3;
  const items = () => new Set(places.filter((_, i) => i % 3 === 1)).size;
  const isDoubtful =
    person === undefined
      ? items() < answers
      : people === answers && ROW_NUMBER.test(keyOf(table.header[person])) && items() > 1;
  if (isDoubtful) throw unclearPerson(table, person === undefined ? others : [person, ...others]);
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
  const person = personColumn(table, free, options.columns?.person, true);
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
  checkSpellings(items.keys());
  const others = free.filter((column) => column !== person);
  if (options.columns?.person === undefined && others.length > 0)
    checkPeople(table, person, others, people.size, places);
  return {
    personIds: [...people.keys()],
    itemIds: index ? index.bank.items.map(({ id }) => id) : [...items.keys()],
    ignoredColumns: others.map((column) => header[column]),
    forEachCell(visit) {
      for (let i = 0; i < places.length; i += 3) visit(places[i], places[i + 1], places[i + 2], answerColumn);
    },
  };
}
