// Where each person's answers are in a table whose columns have their roles. Nothing here guesses.
import { OgiveError, show } from '../../errors.js';
import { unreadable } from '../problems.js';
import { toText } from '../table/cells.js';
import { columnName, type Table } from '../table/table.js';
import { itemFinder, spellingKey } from './item-finder.js';
import type { AnswerColumn, AnswerMapping, AnswerRole, KnownItem } from './types.js';

/** An item as the file has it. */
export interface Slot {
  id: string;
  /** From the bank. */
  known?: KnownItem;
  /** Its column in a wide table. */
  column?: AnswerColumn;
}

/** The cells that may hold answers are those of `columns` in each row. */
export interface Arrangement {
  slots: Slot[];
  columns: number[];
  /** Each row's person, or -1 if it is passed over. */
  personOf: Int32Array;
  /** The place in `slots` of the item of a row's k-th cell is `itemOf[row * itemStride + k]`. */
  itemOf: Int32Array;
  /** 0 in a wide table, where the columns tell the items, and 1 in a long one. */
  itemStride: 0 | 1;
  /** The first row of each person, or of each of their occasions. */
  firstRows: number[];
  /** In a long table: names that the bank lacks, each with its first row. */
  unknownItems: Map<string, number>;
}

type Roles = Pick<AnswerMapping, 'columns' | 'items' | 'ignore'>;

export const columnsWith = (columns: readonly { role?: AnswerRole }[], role: AnswerRole): number[] =>
  columns.flatMap((column, index) => (column.role === role ? [index] : []));

/** The text of a row in these columns, joined. */
export function textIn(cells: string[], columns: number[]): string {
  if (columns.length === 1) return toText(cells[columns[0]] ?? '');
  return columns
    .map((column) => toText(cells[column] ?? ''))
    .filter(Boolean)
    .join(' / ');
}

const slotsOf = (items: readonly KnownItem[] = []): Slot[] => items.map((known) => ({ id: known.id, known }));

function arrangeWide({ rows }: Table, { columns, items }: Roles): Arrangement {
  const slots = slotsOf(items);
  const places = new Map(slots.map(({ id }, place) => [id, place]));
  const itemColumns = columnsWith(columns, 'item');
  const itemOf = itemColumns.map((index) => {
    const column = { ...columns[index], number: index + 1 };
    const id = column.item ?? column.name;
    if (!places.has(id)) {
      if (items || id === '')
        throw unreadable(`Column ${column.number} is to hold an item, but there is no item ${show(id)}.`);
      places.set(id, slots.push({ id }) - 1);
    }
    const place = places.get(id) as number;
    const twin = slots[place].column;
    if (twin)
      throw unreadable(`Columns ${twin.number} and ${column.number} of the header both name the item ${show(id)}.`);
    slots[place].column = column;
    return place;
  });
  const firstRows = rows.map((_, row) => row);
  return {
    slots,
    columns: itemColumns,
    personOf: new Int32Array(firstRows),
    itemOf: new Int32Array(itemOf),
    itemStride: 0,
    firstRows,
    unknownItems: new Map(),
  };
}

/** Gives the place of the item that a cell names, and adds to `slots` if there is no bank. */
function longItemFinder(slots: Slot[], { items, ignore }: Roles) {
  const find = items && itemFinder(items);
  const spellings = new Map<string, string>();
  const add = (name: string) => {
    // With no bank to say so, "Calm" and "calm" are one item mistyped, more likely than two.
    const usual = spellings.get(spellingKey(name));
    if (usual) throw unreadable(`The items ${show(usual)} and ${show(name)} look the same; spell each item one way.`);
    spellings.set(spellingKey(name), name);
    return slots.push({ id: name }) - 1;
  };
  const places = new Map<string, number | 'ignored' | 'unknown'>(ignore?.map((name) => [name, 'ignored']));
  return (cell: string) => {
    const known = places.get(cell);
    if (known !== undefined) return known;
    const name = toText(cell);
    const place = places.get(name) ?? (find ? find(name) : name === '' ? undefined : add(name)) ?? 'unknown';
    places.set(name, place).set(cell, place);
    return place;
  };
}

/** A row per answer. With no person column, all are one person's. */
function arrangeLong(table: Table, roles: Roles): Arrangement {
  const { rows, rowNumbers, problems } = table;
  const [[itemColumn], [answerColumn], personColumns, occasionColumns] = (
    ['itemId', 'answer', 'person', 'occasion'] as const
  ).map((role) => columnsWith(roles.columns, role));
  const slots = slotsOf(roles.items);
  const placeOf = longItemFinder(slots, roles);
  const unknownItems = new Map<string, number>();
  const people = new Map<string, number>();
  const firstRows: number[] = [];
  const personOf = new Int32Array(rows.length).fill(-1);
  const itemOf = new Int32Array(rows.length);
  // A person's rows mostly stand together, which spares the look-up.
  let [lastKey, lastPerson] = ['', -1];
  rows.forEach((cells, row) => {
    const place = placeOf(cells[itemColumn] ?? '');
    if (place === 'unknown') {
      const name = textIn(cells, [itemColumn]);
      unknownItems.set(name, unknownItems.get(name) ?? rowNumbers[row]);
    }
    if (typeof place === 'string') return;
    const who = personColumns.length > 0 ? textIn(cells, personColumns) : '1';
    if (who === '') {
      problems.add(rowNumbers[row], columnName(table, personColumns[0]), 'the cell is empty; expected a person.');
      return;
    }
    const key = occasionColumns.length > 0 ? `${who}\n${textIn(cells, occasionColumns)}` : who;
    if (key !== lastKey) {
      lastKey = key;
      lastPerson = people.get(key) ?? firstRows.push(row) - 1;
      people.set(key, lastPerson);
    }
    personOf[row] = lastPerson;
    itemOf[row] = place;
  });
  problems.throwIfAny();
  return { slots, columns: [answerColumn], personOf, itemOf, itemStride: 1, firstRows, unknownItems };
}

export const isLong = (columns: readonly { role?: AnswerRole }[]): boolean =>
  columnsWith(columns, 'itemId').length === 1 && columnsWith(columns, 'answer').length === 1;

export function arrange(table: Table, roles: Roles): Arrangement {
  if (columnsWith(roles.columns, 'weight').length > 1) {
    throw new OgiveError('invalid-option', 'Only one column can have the role weight.');
  }
  return isLong(roles.columns) ? arrangeLong(table, roles) : arrangeWide(table, roles);
}
