import * as v from 'valibot';
import { flag, list, oneOf, whole } from '../../check/schema.js';
import { limits } from '../../limits.js';

export const SEPARATORS = [',', ';', '\t', '|', ' '] as const;

/** Where the table is in a file. Rows are numbered from 1, as in a spreadsheet. Only `encoding` applies to JSON. */
export interface TableLayout {
  /** Of a file given as bytes: a name that `TextDecoder` knows. Default `utf-8`. */
  encoding: string;
  /** `null` for JSON and workbooks. */
  separator: (typeof SEPARATORS)[number] | null;
  /** The row that names the columns; 0 if none does. */
  headerRow: number;
  /** The first row that may hold data. */
  firstRow: number;
  /** Whether each row starts with a name that has no column name above it, as R writes them. */
  rowNames: boolean;
  /** Rows to pass over, such as a total. With `[]`, a row that only looks like a total is read. */
  skipRows: readonly number[];
}

const row = whole(0, 2 * limits.people);

/** @internal */
export const layoutFields = {
  encoding: v.string('the name of an encoding'),
  separator: v.nullable(oneOf(SEPARATORS)),
  headerRow: row,
  firstRow: row,
  rowNames: flag,
  skipRows: list(row),
};

/** The layout of a file that has no titles or separators to find, such as JSON. */
export const plainLayout = (encoding = 'utf-8'): TableLayout => ({
  encoding,
  separator: null,
  headerRow: 0,
  firstRow: 1,
  rowNames: false,
  skipRows: [],
});
