import { show } from '../../errors.js';
import type { Doubt } from '../doubts.js';
import { isMissing, toNumber, toText } from '../table/cells.js';
import type { Columns } from './columns.js';

/** What is wrong with one cell, or with a row if `column` is undefined. Not an Error: a bad file has thousands. */
export class CellFault {
  constructor(
    readonly column: number | undefined,
    readonly message: string,
  ) {}
}

/** Thrown where no row can be read until a question is answered. */
export class Undecided {
  constructor(readonly doubt: Doubt) {}
}

/** One row of an item table at a time. It notes which parameters were read, so that none is silently dropped. */
export class Row {
  cells: string[] = [];
  /** The columns behind each field of the item, for messages. Noted only while this is set. */
  sources: Map<string, number | readonly (number | undefined)[]> | undefined;
  /** What the dialect took to be so, for any row. */
  readonly assumed = new Set<string>();
  /** Per column, the turn at which it was last read. */
  readonly #readAt: number[] = [];
  #turn = 0;

  constructor(readonly columns: Columns) {}

  moveTo(cells: string[]): void {
    this.cells = cells;
    this.#turn++;
  }

  #numberAt(column: number | undefined): number | undefined {
    if (column === undefined) return undefined;
    this.#readAt[column] = this.#turn;
    const cell = this.cells[column];
    if (!cell) return undefined;
    const value = toNumber(cell);
    if (!Number.isNaN(value)) return value;
    if (isMissing(cell)) return undefined;
    throw new CellFault(column, `${show(cell.trim())} is not a number.`);
  }

  has(key: string): boolean {
    const column = this.columns.find(key);
    return column !== undefined && !isMissing(this.cells[column] ?? '');
  }

  /** Empty if the cell or the column is. */
  text(key: string): string {
    const column = this.columns.find(key);
    return column === undefined ? '' : toText(this.cells[column] ?? '');
  }

  /** `field` is the item's field that the number goes into. */
  optional(key: string, field = key): number | undefined {
    const column = this.columns.find(key);
    if (column !== undefined) this.sources?.set(field, column);
    return this.#numberAt(column);
  }

  number(key: string, field = key): number {
    const value = this.optional(key, field);
    if (value !== undefined) return value;
    const isAbsent = this.columns.find(key) === undefined;
    throw this.fault(key, isAbsent ? `this item needs a column ${key}.` : 'the value is missing; expected a number.');
  }

  /** The numbers in base1, base2, …, or from another start. Only the last cells may be empty. */
  list(base: string, field: string, first = 1): number[] {
    const columns = this.columns.series(base) ?? [];
    const values: number[] = [];
    for (let k = first; k < columns.length; k++) {
      const value = this.#numberAt(columns[k]);
      if (value === undefined) continue;
      if (values.length < k - first) throw this.#gap(base, first + values.length);
      values.push(value);
    }
    if (values.length === 0) throw this.#gap(base, first);
    this.sources?.set(field, columns);
    return values;
  }

  #gap(base: string, number: number): CellFault {
    const column = this.columns.series(base)?.[number];
    if (column === undefined) return new CellFault(undefined, `this item needs a column ${base}${number}.`);
    return new CellFault(column, 'the value is missing; expected a number. Only the last of a series may be empty.');
  }

  fault(key: string, message: string): CellFault {
    return new CellFault(this.columns.find(key), message);
  }

  checkAllRead(model: unknown): void {
    for (const column of this.columns.parameters) {
      if (this.#readAt[column] === this.#turn || !this.cells[column] || isMissing(this.cells[column])) continue;
      throw new CellFault(column, `a ${model} item has no use for this parameter; leave the cell empty.`);
    }
  }
}
