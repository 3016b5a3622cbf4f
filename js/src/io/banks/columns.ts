import { show } from '../../errors.js';
import { unreadable } from '../problems.js';
import { isNumeric } from '../table/cells.js';
import { hasValues, type Table } from '../table/table.js';
import { columnKeys, ID_KEYS, isRead, PARAMETER } from './column-names.js';

/** What each column of an item table holds. */
export class Columns {
  readonly #byKey = new Map<string, number>();
  readonly #series = new Map<string, number[]>();
  /** The parameter columns. */
  readonly parameters: number[] = [];
  /** Their keys, with # for a number: "a", "b#". */
  readonly shapes = new Set<string>();
  readonly id: number | undefined;
  /** Whether the ids are in a column with no name, as R writes them. */
  readonly hasRowNames: boolean;
  /** The user's own columns. */
  readonly extras: number[];

  constructor(table: Table) {
    const { header } = table;
    const keys = columnKeys(header);
    keys.forEach((key, column) => {
      if (isRead(key)) this.#add(key, column, header);
    });
    const isId = (wanted: string) => (key: string, column: number) =>
      key === wanted && (key !== '' || hasValues(table, column));
    this.id = ID_KEYS.map((wanted) => keys.findIndex(isId(wanted))).find((column) => column >= 0);
    this.hasRowNames = this.id !== undefined && keys[this.id] === '';
    this.extras = keys.flatMap((key, column) => (isRead(key) || column === this.id || !header[column] ? [] : [column]));
    const isUnnamedNumbers = (name: string, column: number) =>
      name === '' && column > 0 && column !== this.id && table.rows.some((cells) => isNumeric(cells[column] ?? ''));
    const unnamed = header.findIndex(isUnnamedNumbers);
    if (unnamed >= 0) throw unreadable(`Column ${unnamed + 1} holds numbers but has no name. Name it, or delete it.`);
    const names = this.extras.map((column) => header[column]);
    if (new Set(names).size < names.length) {
      throw unreadable(`Two columns are named ${show(names.find((name, i) => names.indexOf(name) < i))}.`);
    }
  }

  #add(key: string, column: number, header: string[]): void {
    const twin = this.#byKey.get(key);
    if (twin !== undefined)
      throw unreadable(`The columns ${show(header[twin])} and ${show(header[column])} mean the same.`);
    this.#byKey.set(key, column);
    const [, base, number] = PARAMETER.exec(key) ?? [];
    if (base === undefined) return;
    this.parameters.push(column);
    this.shapes.add(number ? `${base}#` : base);
    if (!number) return;
    if (+number > 300) throw unreadable(`The column ${show(header[column])} is numbered beyond any item's categories.`);
    const series = this.#series.get(base) ?? [];
    series[+number] = column;
    this.#series.set(base, series);
  }

  find(key: string): number | undefined {
    return this.#byKey.get(key);
  }

  /** The columns base0, base1, … by their number, with holes. */
  series(base: string): readonly (number | undefined)[] | undefined {
    return this.#series.get(base);
  }

  /** Whether the parameters are all of `required`, and otherwise among `optional`. */
  fit(required: readonly string[], optional: readonly string[] = []): boolean {
    const isAllowed = (shape: string) => required.includes(shape) || optional.includes(shape);
    return required.every((shape) => this.shapes.has(shape)) && [...this.shapes].every(isAllowed);
  }
}
