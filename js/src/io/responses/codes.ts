import { limits } from '../../limits.js';
import { isMissing, isNumeric, keyOf, toNumber, toText } from '../table/cells.js';
import type { Table } from '../table/table.js';
import type { Arrangement, Slot } from './arrange.js';
import type { Coding } from './types.js';

// A cell is first read as a code, since what a number means is known only once the whole file has been seen.
// A code from 0 up to LABEL is a number as written; from LABEL on, it is the position of a label.

export const LABEL = 256;
export const NOT_ANSWERED = -1;
export const UNREADABLE = -2;

/** A column of free text would otherwise be remembered whole. */
const MOST_SPELLINGS = 1000;
const SIGNATURES = 32;

/** Labels such as "-" and "--" are nothing but punctuation. */
export const labelKey = (label: string) => keyOf(label) || label.trim();

/** Equal for two spellings of one code. */
export const codeKey = (code: string): string | number => (isNumeric(code) ? toNumber(code) : labelKey(code));

/** The labels of an item's answers, in the order of their positions. */
export const labelsOf = ({ known, column }: Slot, coding: Coding): readonly string[] =>
  known?.options?.map(({ label }) => label.normalize().trim()) ?? column?.labels ?? coding.labels ?? [];

/** Reads the cells of one item. */
class CodeReader {
  readonly #labels: readonly string[];
  readonly #missing: ReadonlySet<string | number>;
  readonly #numbersAreLabels: boolean;
  readonly #known = new Map<string, number>();
  /** The last cell with each signature, and its code. Comparing with it takes a fraction of the time of hashing. */
  readonly #lastCells = new Array<string>(SIGNATURES).fill('');
  readonly #lastCodes = new Int16Array(SIGNATURES);

  constructor(slot: Slot, coding: Coding, missing: ReadonlySet<string | number>) {
    this.#labels = labelsOf(slot, coding);
    this.#missing = missing;
    this.#numbersAreLabels =
      coding.coding === 'labels' || (!slot.known?.options && this.#labels.some((label) => toNumber(label) >= 0));
  }

  read(cell: string): number {
    const signature = (cell.charCodeAt(0) + 5 * cell.length) % SIGNATURES;
    if (this.#lastCells[signature] !== cell) {
      this.#lastCells[signature] = cell;
      this.#lastCodes[signature] = this.#lookUp(cell);
    }
    return this.#lastCodes[signature];
  }

  #lookUp(cell: string): number {
    let code = this.#known.get(cell);
    if (code === undefined) {
      code = this.#interpret(toText(cell));
      if (this.#known.size < MOST_SPELLINGS) this.#known.set(cell, code);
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

/** The `missing` option, as `codeKey` spells it. */
export const missingCodes = ({ missing = [] }: Coding): Set<string | number> =>
  new Set(missing.map(String).map(codeKey));

/** A table's answers before their meaning is known. */
export interface CodedTable extends Arrangement {
  table: Table;
  /** The code of each arranged cell, row after row. */
  codes: Int16Array;
}

export function readCodes(table: Table, arrangement: Arrangement, coding: Coding): CodedTable {
  const { slots, columns, personOf, itemOf, itemStride } = arrangement;
  const missing = missingCodes(coding);
  const readers = new Array<CodeReader | undefined>(slots.length).fill(undefined);
  const codes = new Int16Array(table.rows.length * columns.length).fill(NOT_ANSWERED);
  for (let row = 0; row < table.rows.length; row++) {
    if (personOf[row] < 0) continue;
    const cells = table.rows[row];
    for (let k = 0; k < columns.length; k++) {
      const cell = cells[columns[k]];
      if (!cell) continue;
      const item = itemOf[row * itemStride + k];
      readers[item] ??= new CodeReader(slots[item], coding, missing);
      codes[row * columns.length + k] = readers[item].read(cell);
    }
  }
  return { ...arrangement, table, codes };
}

/** The cell at a place in `codes`: its text, its item, and its row and column in the table. */
export function cellAt({ table, slots, columns, itemOf, itemStride }: CodedTable, place: number) {
  const [row, k] = [Math.floor(place / columns.length), place % columns.length];
  return { text: table.rows[row][columns[k]], slot: slots[itemOf[row * itemStride + k]], row, column: columns[k] };
}
