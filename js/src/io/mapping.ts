import * as v from 'valibot';
import { fields, list, oneOf, whole } from '../check/schema.js';
import { OgiveError, show } from '../errors.js';
import { limits } from '../limits.js';
import type { Doubt } from './doubts.js';
import { unreadable } from './problems.js';
import { keyOf } from './table/cells.js';
import type { TableLayout } from './table/layout.js';
import type { Table } from './table/table.js';

/** What one column of a file holds. */
export interface ColumnMapping<Role extends string = string> {
  /** Its place, from 1. */
  number: number;
  /** As in the header. It may be empty. */
  name: string;
  role: Role;
  /** Its first few cells, to show. */
  examples: string[];
}

/** As an option, a column is named by its `number` or else by its `name`. */
export type ColumnOption<Role extends string = string> = Partial<ColumnMapping<Role>> & { role: Role };

/** What a mapping of any kind of file says. It is plain JSON. */
export interface CommonMapping extends TableLayout {
  /** The program or layout that the file comes from. */
  dialect: string;
  /** What was taken to be so because the file makes it very likely, in sentences. */
  assumed: string[];
  /** What must be settled before the file can be read. */
  doubts: Doubt[];
}

/**
 * The parts of a mapping that only describe the file. Options accept them, so that a whole mapping can be passed.
 *
 * @internal
 */
export const reportFields = { assumed: v.unknown(), doubts: v.unknown(), summary: v.unknown() };

/** @internal */
export const columnList = <Role extends string>(
  role: v.GenericSchema<unknown, Role> | readonly Role[],
  more: v.ObjectEntries = {},
) =>
  list(
    fields({
      number: v.optional(whole(1, limits.cells)),
      name: v.optional(v.string('a name')),
      role: Array.isArray(role) ? oneOf(role) : (role as v.GenericSchema<unknown, Role>),
      examples: v.optional(v.unknown()),
      ...more,
    }),
  );

const EXAMPLES = 5;

export function describeColumn<Role extends string>(
  { header, rows }: Table,
  column: number,
  role: Role,
): ColumnMapping<Role> {
  const examples = rows.slice(0, EXAMPLES).map((cells) => (cells[column] ?? '').slice(0, 100));
  return { number: column + 1, name: header[column], role, examples };
}

/** The options by the column, from 0, that each names. A later one replaces an earlier. */
export function locateColumns<Option extends ColumnOption>(
  { header }: Table,
  options: readonly Option[] = [],
): Map<number, Option> {
  const located = new Map<number, Option>();
  for (const option of options) {
    const { number, name = '' } = option;
    let column = number === undefined ? header.indexOf(name) : number - 1;
    if (column < 0) column = header.findIndex((other) => keyOf(other) === keyOf(name));
    if (column < 0 || column >= header.length || (option.name !== undefined && keyOf(header[column]) !== keyOf(name))) {
      const wanted = [number, option.name === undefined ? undefined : show(name)].filter(Boolean).join(', ');
      throw new OgiveError('invalid-option', `options.columns: the file has no column ${wanted}.`);
    }
    located.set(column, option);
  }
  return located;
}

/** Throws unless a mapping has just the columns of this table, in their order. */
export function checkColumns({ header }: Table, columns: readonly ColumnOption[]): void {
  const length = Math.max(header.length, columns.length);
  for (let column = 0; column < length; column++) {
    if (header[column] === columns[column]?.name) continue;
    const [found, expected] = [header[column], columns[column]?.name].map((name) =>
      name === undefined ? 'absent' : show(name),
    );
    throw unreadable(`The mapping is for another file: column ${column + 1} is ${found} here, and ${expected} there.`);
  }
}
