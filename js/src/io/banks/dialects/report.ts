// Files that have no header with a row per item below it. Each is first made into a table that has.
import type { ListField, Parameters } from '../../../bank/models.js';
import type { ItemParameters, Model, Prior } from '../../../bank/types.js';
import { show } from '../../../errors.js';
import type { Doubt } from '../../doubts.js';
import { Problems, unreadable } from '../../problems.js';
import { toNumber } from '../../table/cells.js';
import { tableOfRecords } from '../../table/records.js';
import type { Table } from '../../table/table.js';
import type { Dialect } from './dialect.js';
import { LIST_COLUMNS } from './flat.js';

/** A row that is not blank. Its cells are trimmed, and the last is filled. */
export interface Line {
  /** From 1. */
  row: number;
  cells: string[];
}

export interface Extract {
  table: Table;
  /** The population, if the file records it. */
  prior?: Prior;
  assumed?: string[];
  doubts?: Doubt[];
}

export interface ReportOptions {
  model?: Model;
  D?: number;
  sfile?: string;
}

export interface Report {
  name: string;
  label: string;
  /** That of the table which it gives. */
  dialect: Dialect;
  /** `top` is the start of the file. */
  matches(top: Line[]): boolean;
  extract(lines: Line[], options: ReportOptions): Extract;
}

export type ReportedItem = ItemParameters & { id: string; row: number };

/** The items as Ogive's flat table, with the row numbers that they have in the file. */
export function tableOfItems(items: ReportedItem[]): Table {
  if (items.length === 0) throw unreadable('The file has no item with parameters.');
  const records = items.map((item) => {
    const { a, b, c, ...lists } = item as Parameters;
    const record: Record<string, unknown> = { id: item.id, model: item.model };
    for (const [field, value] of Object.entries({ a, b, c })) if (value !== undefined) record[field] = value;
    for (const [field, base] of Object.entries(LIST_COLUMNS)) {
      for (const [k, value] of lists[field as ListField]?.entries() ?? []) record[`${base}${k + 1}`] = value;
    }
    return record;
  });
  return { ...tableOfRecords(records), rowNumbers: items.map(({ row }) => row), problems: new Problems() };
}

export function refuseLine({ row }: { row: number }, message: string): never {
  const problems = new Problems();
  problems.add(row, undefined, message);
  throw problems.throwIfAny();
}

export function numberIn(line: Line, place: number): number {
  const cell = line.cells[place] ?? '';
  const value = toNumber(cell);
  return Number.isNaN(value) ? refuseLine(line, `cell ${place + 1} is ${show(cell)}; expected a number.`) : value;
}

/** A Rasch item from its location and its steps' distances from that. Shared steps make a rating scale. */
export function raschItem(b: number, offsets: number[], areShared: boolean): ItemParameters {
  if (offsets.length < 2) return { model: '1PL', b: b + (offsets[0] ?? 0) };
  return areShared ? { model: 'RSM', b, steps: offsets } : { model: 'PCM', steps: offsets.map((offset) => b + offset) };
}

export const population = (mean: number, variance: number): Prior => ({
  type: 'normal',
  mean,
  sd: Math.sqrt(variance),
});
