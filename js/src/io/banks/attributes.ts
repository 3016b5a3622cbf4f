// A second table with more columns for the same items, such as TestDesign's item attributes.
import { show } from '../../errors.js';
import { limits } from '../../limits.js';
import { unreadable } from '../problems.js';
import { type FileContent, openSource, type Sheet } from '../source.js';
import { keyOf, toText } from '../table/cells.js';
import { inspectTable } from '../table/inspect.js';
import type { Table } from '../table/table.js';
import { ID_KEYS } from './column-names.js';

const NO_IDS = 'To join attributes to items, both files need a column named id.';

const idColumnOf = (header: string[]) =>
  ID_KEYS.filter(Boolean)
    .map((wanted) => header.findIndex((name) => keyOf(name) === wanted))
    .find((column) => column >= 0);

/** The table as a mapping holds it: the header in the first row, and the ids in the first column. */
export function inspectAttributes(content: FileContent, encoding?: string): Sheet {
  const source = openSource(content, encoding, limits.items);
  const recognise = (cells: string[]) => (idColumnOf(cells) === undefined ? undefined : { known: cells.length });
  const table = source.format === 'json' ? undefined : inspectTable(source, {}, recognise, limits.items)?.table;
  const id = table && idColumnOf(table.header);
  if (!table || id === undefined) throw unreadable(NO_IDS);
  const seen = new Set<string>();
  table.rows.forEach((cells, i) => {
    const name = toText(cells[id] ?? '');
    if (seen.has(name))
      throw unreadable(`Row ${table.rowNumbers[i]} of the attribute file repeats the id ${show(name)}.`);
    seen.add(name);
  });
  const order = [id, ...[...table.header.keys()].filter((column) => column !== id)];
  return {
    name: 'attributes',
    rows: [table.header, ...table.rows].map((cells) => order.map((column) => cells[column] ?? '')),
  };
}

/** Appends the attributes to the rows that have the same ids in the column `id`. */
export function joinAttributes(table: Table, id: number, { rows: [header, ...rows] }: Sheet): void {
  if (id < 0) throw unreadable(NO_IDS);
  const byId = new Map(rows.map(([name = '', ...cells]) => [toText(name), cells]));
  table.rows = table.rows.map((cells, i) => {
    const name = toText(cells[id] ?? '');
    if (!byId.has(name))
      table.problems.add(table.rowNumbers[i], undefined, `the attribute file has no row for ${show(name)}.`);
    return [...table.header.map((_, column) => cells[column] ?? ''), ...(byId.get(name) ?? [])];
  });
  table.header.push(...header.slice(1));
}
