// Tables made from JSON.
import { isRecord } from '../../check/schema.js';
import { show } from '../../errors.js';
import { checkLimit, limits } from '../../limits.js';
import { Problems, unreadable } from '../problems.js';
import type { Table } from './table.js';

function cellOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  try {
    return JSON.stringify(value);
  } catch {
    // JSON.parse reads to any depth, but JSON.stringify can run out of stack.
    throw unreadable('A value in the file is nested too deeply.');
  }
}

/** A table of JSON arrays, under this header. */
export function tableOfArrays(header: unknown[], arrays: unknown[]): Table {
  const problems = new Problems('Record');
  const rows = arrays.map((row, i) => {
    if (Array.isArray(row) && row.length <= header.length) return row.map(cellOf);
    problems.add(i + 1, undefined, `it is ${show(row)}; expected an array of ${header.length}.`);
    return [];
  });
  problems.throwIfAny();
  if (rows.length === 0 || header.length === 0) throw unreadable('The file has no records.');
  const names = header.map((name) => cellOf(name).trim());
  return { header: names, subheads: [], rows, rowNumbers: rows.map((_, i) => i + 1), problems };
}

/** A table of JSON objects, with a column for each key. */
export function tableOfRecords(records: unknown[]): Table {
  const keys = new Set<string>();
  records.forEach((record, i) => {
    if (!isRecord(record)) throw unreadable(`Record ${i + 1} is ${show(record)}; expected an object.`);
    for (const key of Object.keys(record)) keys.add(key);
  });
  checkLimit(keys.size * records.length, limits.cells, 'cells in the table');
  const header = [...keys];
  const rowOf = (record: Record<string, unknown>) =>
    header.map((key) => (Object.hasOwn(record, key) ? record[key] : null));
  return tableOfArrays(header, (records as Record<string, unknown>[]).map(rowOf));
}
