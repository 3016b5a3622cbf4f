import { type FileProblem, OgiveError } from '../errors.js';

const MOST_LISTED = 20;

export const unreadable = (message: string) => new OgiveError('invalid-file', message);

/** Collects what is wrong with a file, so that one error can list it all. */
export class Problems {
  readonly #listed: FileProblem[] = [];
  #count = 0;
  readonly #unit: string;

  /** `unit` is what messages call a row. */
  constructor(unit = 'Row') {
    this.#unit = unit;
  }

  /** `describe` is called only for problems that will be listed. */
  add(row: number, column: string | undefined, describe: string | (() => string)): void {
    if (this.#count++ >= MOST_LISTED) return;
    const message = typeof describe === 'string' ? describe : describe();
    this.#listed.push(column === undefined ? { row, message } : { row, column, message });
  }

  throwIfAny(advice = ''): void {
    if (this.#count === 0) return;
    const problems = this.#listed.sort((a, b) => a.row - b.row);
    const lines = problems.map(
      ({ row, column, message }) =>
        `${this.#unit} ${row}${column === undefined ? '' : `, column ${column}`}: ${message}`,
    );
    if (this.#count > problems.length) lines.push(`… and ${this.#count - problems.length} more.`);
    if (this.#count > 1) lines.unshift(`The file has ${this.#count} problems.`);
    throw new OgiveError('invalid-file', [...lines, advice].join('\n').trim(), problems);
  }
}
