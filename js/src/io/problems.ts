import { type FileProblem, OgiveError } from '../errors.js';

const MOST_LISTED = 20;

export const unreadable = (message: string) => new OgiveError('invalid-file', message);

/** Collects what is wrong with a file, so that one error can list it all. */
export class Problems {
  /** The first few. */
  readonly listed: FileProblem[] = [];
  #count = 0;

  /** `unit` is what messages call a row. */
  constructor(readonly unit = 'Row') {}

  /** `describe` is called only for problems that will be listed. */
  add(row: number, column: string | undefined, describe: string | (() => string)): void {
    if (this.#count++ >= MOST_LISTED) return;
    const message = typeof describe === 'string' ? describe : describe();
    this.listed.push(column === undefined ? { row, message } : { row, column, message });
  }

  /** A line for each, in the order of the rows. */
  describe(): string {
    const lines = this.listed
      .sort((a, b) => a.row - b.row)
      .map(
        ({ row, column, message }) =>
          `${this.unit} ${row}${column === undefined ? '' : `, column ${column}`}: ${message}`,
      );
    if (this.#count > this.listed.length) lines.push(`… and ${this.#count - this.listed.length} more.`);
    if (this.#count > 1) lines.unshift(`The file has ${this.#count} problems.`);
    return lines.join('\n');
  }

  throwIfAny(): void {
    if (this.#count > 0) throw new OgiveError('invalid-file', this.describe(), this.listed);
  }
}
