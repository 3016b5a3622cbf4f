import { show } from '../../errors.js';
import { unreadable } from '../problems.js';
import { isParameter, isRepeatable, shapeOf } from './roles.js';

/** Where each role is in an item table. */
export class Columns {
  readonly #byRole = new Map<string, number>();
  readonly #series = new Map<string, number[]>();
  /** The parameter columns. */
  readonly parameters: number[] = [];
  /** Their roles, with # for a number: "a", "b#". */
  readonly shapes = new Set<string>();
  readonly id: number | undefined;
  /** Whether the ids are in a column with no name, as R writes them. */
  readonly hasRowNames: boolean;
  /** The user's own columns. */
  readonly extras: number[] = [];

  constructor(header: readonly string[], roles: readonly string[]) {
    roles.forEach((role, column) => {
      if (role === 'data') this.extras.push(column);
      else if (!isRepeatable(role)) this.#add(role, column, header);
    });
    this.id = this.find('id');
    this.hasRowNames = this.id !== undefined && header[this.id] === '';
  }

  #add(role: string, column: number, header: readonly string[]): void {
    const twin = this.#byRole.get(role);
    if (twin !== undefined) {
      throw unreadable(`The columns ${show(header[twin])} and ${show(header[column])} both have the role ${role}.`);
    }
    this.#byRole.set(role, column);
    if (!isParameter(role)) return;
    this.parameters.push(column);
    this.shapes.add(shapeOf(role));
    const [, base, number] = /^(\D+)(\d+)$/.exec(role) ?? [];
    if (!number) return;
    if (+number > 300) throw unreadable(`The column ${show(header[column])} is numbered beyond any item's categories.`);
    const series = this.#series.get(base) ?? [];
    series[+number] = column;
    this.#series.set(base, series);
  }

  find(role: string): number | undefined {
    return this.#byRole.get(role);
  }

  has(role: string): boolean {
    return this.#byRole.has(role);
  }

  /** The columns base0, base1, … by their number, with holes. */
  series(base: string): readonly (number | undefined)[] | undefined {
    return this.#series.get(base);
  }
}
