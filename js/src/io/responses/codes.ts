import type { Item } from '../../bank/types.js';
import { limits } from '../../limits.js';
import { isMissing, isNumeric, keyOf, toNumber, toText } from '../table/cells.js';
import type { ParseResponsesOptions } from './types.js';

// A cell is first read as a code, since what a number means is known only once the whole file has been seen.
// A code from 0 up to LABEL is a number as written; from LABEL on, it is the position of a label.

export const LABEL = 256;
export const NOT_ANSWERED = -1;
export const UNREADABLE = -2;

/** Labels such as "-" and "--" are nothing but punctuation. */
const labelKey = (label: string) => keyOf(label) || label.trim();

/** Equal for two spellings of one code. */
export const codeKey = (code: string): string | number => (isNumeric(code) ? toNumber(code) : labelKey(code));

/** Reads the cells of one item. */
export class CodeReader {
  readonly #labels: readonly string[];
  readonly #missing: ReadonlySet<string | number>;
  readonly #numbersAreLabels: boolean;
  readonly #known = new Map<string, number>();
  /** The codes of the cells "0" to "9". */
  readonly #digits: number[] = [];

  constructor(item: Item | undefined, options: ParseResponsesOptions, missing: ReadonlySet<string | number>) {
    this.#labels = item?.options?.map(({ label }) => label.normalize().trim()) ?? options.labels ?? [];
    this.#missing = missing;
    this.#numbersAreLabels =
      options.coding === 'labels' || (!item?.options && this.#labels.some((label) => toNumber(label) >= 0));
  }

  read(cell: string): number {
    const digit = cell.length === 1 ? cell.charCodeAt(0) - 48 : -1;
    if (digit >= 0 && digit <= 9) {
      this.#digits[digit] ??= this.#interpret(cell);
      return this.#digits[digit];
    }
    let code = this.#known.get(cell);
    if (code === undefined) {
      code = this.#interpret(toText(cell));
      if (code !== UNREADABLE) this.#known.set(cell, code);
    }
    return code;
  }

  #interpret(text: string): number {
    const number = toNumber(text);
    if (text === '' || this.#missing.has(codeKey(text))) return NOT_ANSWERED;
    if (!Number.isNaN(number) && !this.#numbersAreLabels) {
      return Number.isInteger(number) && number >= 0 && number <= limits.categories ? number : UNREADABLE;
    }
    const isAlike = (label: string) =>
      Number.isNaN(number) ? labelKey(label) === labelKey(text) : toNumber(label) === number;
    for (const matches of [(label: string) => label === text, isAlike]) {
      const position = this.#labels.findIndex(matches);
      if (position >= 0) return this.#labels.filter(matches).length === 1 ? LABEL + position : UNREADABLE;
    }
    if (isMissing(text)) return NOT_ANSWERED;
    // A right/wrong answer as R and spreadsheets write it.
    const truth = this.#labels.length === 0 ? ['false', 'true'].indexOf(text.toLowerCase()) : -1;
    return truth >= 0 ? LABEL + truth : UNREADABLE;
  }
}

/** The `missing` option, as `CodeReader` looks it up. */
export const missingCodes = ({ missing = [] }: ParseResponsesOptions): Set<string | number> =>
  new Set(missing.map(String).map(codeKey));
