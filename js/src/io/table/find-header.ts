import { isFilled, isMissing, isNumeric, toText } from './cells.js';
import { SEPARATORS, type TableLayout } from './layout.js';
import { split, type Tabular } from './table.js';

/** What a reader makes of a row as a header. `undefined` if it cannot be one. */
export type Recognise = (cells: string[], below: string[][]) => Recognition | undefined;

export interface Recognition {
  /** The number of its names that the reader knows. */
  known: number;
  /** Set if the names are those of a particular program, to the number of further header rows that it writes. */
  subheads?: number;
}

const ROWS_SEARCHED = 40;
const ROWS_COMPARED = 10;

/** The start of the file, split in each way that it could be. */
function splits(source: Tabular, separator: TableLayout['separator'] | undefined, count: number) {
  if (source.format === 'sheet') return [{ separator: null, rows: source.rows.slice(0, count) }];
  const { text } = source;
  let end = 0;
  for (let lines = 0; lines < count && end < text.length; lines++) end = text.indexOf('\n', end) + 1 || text.length;
  const top = text.slice(0, end);
  const possible = separator ? [separator] : SEPARATORS.filter((sign) => sign === ',' || top.includes(sign));
  return possible.map((sign) => ({ separator: sign, rows: split(top, sign).data }));
}

/** Signs that a row is the header, the weightiest first. A title may have any number of cells, and any words in them. */
function evidence(cells: string[], below: string[][], { known, subheads }: Recognition): number[] {
  const names = cells.filter(isFilled);
  // R leaves out the name of the first column.
  const fitting = below.filter(({ length }) => length === cells.length || length === cells.length + 1);
  const fits = cells.length > 1 && 2 * fitting.length >= below.length;
  const isAboveNumbers = !names.some(isNumeric) && 2 * (below[0] ?? []).filter(isNumeric).length >= names.length;
  const recurs = cells.some(
    (cell, i) => !isMissing(cell) && below.some((row) => toText(row[i] ?? '') === toText(cell)),
  );
  const signs = [subheads ?? -1, below.length > 0 && fits, 2 * names.length > cells.length];
  return [...signs, known, isAboveNumbers && !recurs].map(Number);
}

const outweighs = (signs: number[], others: number[]) =>
  (signs.map((sign, i) => sign - others[i]).find((lead) => lead !== 0) ?? 0) > 0;

/** Any title, and any row with a remark in it, splits at its spaces. */
const isSpacedHeader = (cells: string[], [next = []]: string[][]) =>
  next.length >= cells.length && next.some(isNumeric) && !cells.some((cell) => /[,;\t]/.test(cell));

/** The separator and row that give the likeliest header, as far as `given` leaves them open. Of equals, the first. */
export function findHeader(source: Tabular, given: Partial<TableLayout>, recognise: Recognise) {
  let best: (Pick<TableLayout, 'separator' | 'headerRow' | 'firstRow'> & { signs: number[] }) | undefined;
  const count = Math.max(ROWS_SEARCHED, given.headerRow ?? 0) + ROWS_COMPARED;
  for (const { separator, rows } of splits(source, given.separator, count)) {
    const filled = [...rows.keys()].filter((row) => rows[row].some(isFilled));
    for (const [place, row] of filled.entries()) {
      // With no header, the first row still shows the separator.
      const isStated = given.headerRow === 0 ? place === 0 : given.headerRow === row + 1;
      if (given.headerRow === undefined ? row >= ROWS_SEARCHED : !isStated) continue;
      const next = filled.slice(place + 1, place + 1 + ROWS_COMPARED);
      const below = next.map((other) => rows[other]);
      if (separator === ' ' && !given.separator && !isSpacedHeader(rows[row], below)) continue;
      const recognition = recognise(rows[row], below) ?? (isStated ? { known: 0 } : undefined);
      if (!recognition) continue;
      const signs = evidence(rows[row], below, recognition);
      if (best && !outweighs(signs, best.signs)) continue;
      const lastHeaderRow = [row, ...next][recognition.subheads ?? 0] + 1;
      const headerRow = given.headerRow ?? row + 1;
      best = { separator, headerRow, firstRow: headerRow === 0 ? 1 : lastHeaderRow + 1, signs };
    }
  }
  return best;
}
