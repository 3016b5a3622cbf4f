import { itemById } from '../bank/bank.js';
import type { ItemId } from '../bank/types.js';
import { isList, isRecord } from '../check/schema.js';
import { mismatch } from '../errors.js';
import { type AnswerKey, forEachAnswer, isCategory, wrongAnswer } from '../estimate/responses.js';
import type { Responses } from '../estimate/types.js';
import { checkLimit, limits } from '../limits.js';

/** One person after another, a value for each item of the bank. -1 or NaN means not answered. */
export type FlatRows =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** Many people's answers: an array or an object for each, all in one typed array, or the result of `parseResponses`. */
export type Rows = readonly Responses[] | FlatRows | { itemIds: readonly ItemId[]; rows: readonly Responses[] };

/** Rows as the core reads them. Only answers take room, so sparse data from adaptive tests stays small. */
export interface PackedRows {
  /** The number of answers of each person. */
  counts: Int32Array;
  /** item × 128 + category, in the bank's order within each person. */
  answers: Int32Array;
}

class Packer {
  readonly counts: Int32Array;
  #answers = new Int32Array(0);
  #length = 0;
  readonly #key: AnswerKey;
  readonly #categories: Uint8Array;
  readonly #subject: string;

  constructor(key: AnswerKey, people: number, subject: string) {
    checkLimit(people, limits.people, 'people');
    this.counts = new Int32Array(people);
    this.#key = key;
    this.#categories = Uint8Array.from(key.items, (item) => item.categories);
    this.#subject = subject;
  }

  get answers(): Int32Array {
    return this.#answers.subarray(0, this.#length);
  }

  /** Grows to what the rows so far suggest that all will need. */
  #reserve(person: number, room: number): void {
    if (this.#length + room <= this.#answers.length) return;
    checkLimit(this.#length, limits.cells, 'answers');
    const expected = person < 16 ? 16 * room : 1.05 * (this.#length / person) * this.counts.length;
    const grown = new Int32Array(Math.min(Math.max(expected, 1.5 * this.#length), limits.cells) + room);
    grown.set(this.answers);
    this.#answers = grown;
  }

  #finish(person: number, end: number): void {
    checkLimit(end - this.#length, limits.answers, 'answers by one person');
    this.counts[person] = end - this.#length;
    this.#length = end;
  }

  addByPosition(person: number, values: ArrayLike<unknown>, start: number, count: number, isFlat: boolean): void {
    this.#reserve(person, count);
    const answers = this.#answers;
    const categories = this.#categories;
    let end = this.#length;
    for (let item = 0; item < count; item++) {
      const value = values[start + item];
      if (isCategory(value, categories[item])) answers[end++] = (item << 7) | value;
      else if (isFlat ? value !== -1 && !Number.isNaN(value) : value !== null && value !== undefined) {
        throw wrongAnswer(this.#key.items[item], value, `In ${this.#subject}[${person}], the answer`);
      }
    }
    this.#finish(person, end);
  }

  add(person: number, row: unknown): void {
    if (isList(row) && row.length <= this.#categories.length) {
      this.addByPosition(person, row, 0, row.length, false);
      return;
    }
    this.#reserve(person, isRecord(row) ? Object.keys(row).length : 0);
    let end = this.#length;
    forEachAnswer(this.#key, row, `${this.#subject}[${person}]`, (item, response) => {
      this.#answers[end++] = (item.index << 7) | response;
    });
    this.#answers.subarray(this.#length, end).sort();
    this.#finish(person, end);
  }
}

/** The rows of parsed answers. Unless their columns are the bank's items in order, each answer goes by its id. */
function rowsFor(key: AnswerKey, { itemIds, rows }: Record<string, unknown>, subject: string): unknown {
  if (!Array.isArray(itemIds) || !Array.isArray(rows) || itemIds.length > limits.items) {
    throw mismatch('invalid-response', subject, { itemIds, rows }, '{ itemIds, rows }, as parseResponses gives');
  }
  const items = [...itemIds].map((id) => itemById(key, id, `${subject}.itemIds`, 'invalid-response'));
  if (items.every((item, column) => item.index === column)) return rows;
  checkLimit(rows.length, limits.people, 'people');
  return rows.map((row) => (isList(row) ? Object.fromEntries(items.map(({ id }, column) => [id, row[column]])) : row));
}

/** Checks every answer. Messages call the rows `subject`. */
export function packRows(key: AnswerKey, given: unknown, subject: string): PackedRows {
  const rows = isRecord(given) && 'itemIds' in given ? rowsFor(key, given, subject) : given;
  const width = key.items.length;
  if (!isList(rows) || (!Array.isArray(rows) && rows.length % width !== 0)) {
    const found = isList(rows) ? rows.length : rows;
    const expected = `an array of rows, or a typed array whose length is a multiple of the ${width} items`;
    throw mismatch('invalid-response', isList(rows) ? `${subject}.length` : subject, found, expected);
  }
  const isFlat = !Array.isArray(rows);
  const packer = new Packer(key, isFlat ? rows.length / width : rows.length, subject);
  for (let person = 0; person < packer.counts.length; person++) {
    if (isFlat) packer.addByPosition(person, rows, person * width, width, true);
    else packer.add(person, rows[person]);
  }
  return { counts: packer.counts, answers: packer.answers };
}

/** A copy of some people's rows. */
export function sliceRows({ counts, answers }: PackedRows, start: number, end: number): PackedRows {
  const total = (upTo: number) => counts.subarray(0, upTo).reduce((sum, count) => sum + count, 0);
  return { counts: counts.slice(start, end), answers: answers.slice(total(start), total(end)) };
}
