import { show } from '../../errors.js';
import { limits } from '../../limits.js';
import { unreadable } from '../problems.js';
import { type FileContent, openSource } from '../source.js';
import { keyOf, toText } from '../table/cells.js';
import { inspectTable } from '../table/inspect.js';
import type { Table } from '../table/table.js';
import { ID_KEYS } from './column-names.js';
import { Columns } from './columns.js';

const idColumnOf = (header: string[]) =>
  ID_KEYS.filter(Boolean)
    .map((wanted) => header.findIndex((name) => keyOf(name) === wanted))
    .find((column) => column >= 0);

/** Appends the columns of a second table, such as TestDesign's item attributes, to the rows with the same ids. */
export function joinAttributes(table: Table, content: FileContent): void {
  const source = openSource(content, undefined, limits.items);
  const recognise = (cells: string[]) => (idColumnOf(cells) === undefined ? undefined : { known: cells.length });
  const attributes = source.format === 'json' ? undefined : inspectTable(source, {}, recognise, limits.items)?.table;
  const [own, theirs] = [new Columns(table).id, attributes && idColumnOf(attributes.header)];
  if (!attributes || own === undefined || theirs === undefined) {
    throw unreadable('To join attributes to items, both files need a column named id.');
  }
  const others = (cells: string[]) =>
    attributes.header.map((_, column) => cells[column] ?? '').filter((_, column) => column !== theirs);
  const byId = new Map<string, string[]>();
  attributes.rows.forEach((cells, i) => {
    const id = toText(cells[theirs] ?? '');
    if (byId.has(id))
      throw unreadable(`Row ${attributes.rowNumbers[i]} of the attribute file repeats the id ${show(id)}.`);
    byId.set(id, others(cells));
  });
  table.rows = table.rows.map((cells, i) => {
    const id = toText(cells[own] ?? '');
    if (!byId.has(id))
      table.problems.add(table.rowNumbers[i], undefined, `the attribute file has no row for ${show(id)}.`);
    return [...table.header.map((_, column) => cells[column] ?? ''), ...(byId.get(id) ?? [])];
  });
  table.header.push(...others(attributes.header));
}
