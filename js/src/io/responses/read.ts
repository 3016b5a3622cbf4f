// Reads a table of answers by its mapping. Nothing here guesses.
import { show } from '../../errors.js';
import { checkLimit, limits } from '../../limits.js';
import { unreadable } from '../problems.js';
import { toNumber } from '../table/cells.js';
import { columnName, type Table } from '../table/table.js';
import { columnsWith, textIn } from './arrange.js';
import { type CodedTable, cellAt, LABEL, NOT_ANSWERED, UNREADABLE } from './codes.js';
import { fileCodeOf, questionsOf } from './questions.js';
import { notAnAnswer, scorersOf } from './scores.js';
import type { AnswerMapping, Coding, ResponseData } from './types.js';

/** Up to this many cells a table is kept whole, however empty it is. */
const SMALL_TABLE = 4_000_000;

type Row = Record<string | number, number | null>;

function reportCell(coded: CodedTable, place: number, coding: Coding, isSecondAnswer: boolean): void {
  const { table, codes } = coded;
  const { text, slot, row, column } = cellAt(coded, place);
  table.problems.add(table.rowNumbers[row], columnName(table, column), () =>
    isSecondAnswer
      ? `this person has another answer to item ${show(slot.id)} above. Name the columns for people and occasions in columns.person and columns.occasion.`
      : notAnAnswer(text, slot, coding, codes[place] >= 0),
  );
}

/** Turns each code into its score, in place. */
function scoreCodes(coded: CodedTable, coding: Coding): void {
  const { slots, columns, itemOf, itemStride, codes } = coded;
  const scorers = scorersOf(slots, coding);
  // Per item, the score of each code met so far.
  const scores = new Array<Int8Array | undefined>(slots.length).fill(undefined);
  for (let row = 0, place = 0; place < codes.length; row++) {
    for (let k = 0; k < columns.length; k++, place++) {
      const code = codes[place];
      if (code === NOT_ANSWERED) continue;
      const item = itemOf[row * itemStride + k];
      scores[item] ??= new Int8Array(2 * LABEL).fill(NOT_ANSWERED);
      let score: number | undefined = scores[item][code];
      if (!(score >= 0)) {
        score = code === UNREADABLE ? undefined : scorers[item](code);
        if (score === undefined) reportCell(coded, place, coding, false);
        else scores[item][code] = score;
      }
      codes[place] = score ?? NOT_ANSWERED;
    }
  }
}

/** `coded` holds scores by now. */
function wideRows({ slots, columns, itemOf, firstRows, codes }: CodedTable): (number | null)[][] {
  const blank = new Array<number | null>(slots.length).fill(null);
  return firstRows.map((row) => {
    const scores = blank.slice();
    for (let k = 0, place = row * columns.length; k < columns.length; k++, place++) {
      if (codes[place] >= 0) scores[itemOf[k]] = codes[place];
    }
    return scores;
  });
}

function readRows(coded: CodedTable, coding: Coding): ResponseData['rows'] {
  const { slots, columns, personOf, itemOf, itemStride, firstRows, codes } = coded;
  const size = firstRows.length * slots.length;
  const isSparse = size > Math.max(SMALL_TABLE, 10 * codes.length);
  if (!isSparse) checkLimit(size, limits.cells, 'people × items');
  scoreCodes(coded, coding);
  if (!isSparse && itemStride === 0) return wideRows(coded);

  const blank = new Array(isSparse ? 0 : slots.length).fill(null);
  // With no prototype, an id such as "constructor" is an ordinary key.
  const rows: Row[] = firstRows.map(() => (isSparse ? Object.create(null) : blank.slice()));
  for (let row = 0, place = 0; place < codes.length; row++) {
    for (let k = 0; k < columns.length; k++, place++) {
      const score = codes[place];
      if (score === NOT_ANSWERED) continue;
      const item = itemOf[row * itemStride + k];
      const key = isSparse ? slots[item].id : item;
      if ((rows[personOf[row]][key] ?? score) === score) rows[personOf[row]][key] = score;
      else reportCell(coded, place, coding, true);
    }
  }
  return rows as unknown as ResponseData['rows'];
}

function readWeights(table: Table, firstRows: number[], column: number): number[] {
  const weights = firstRows.map((row) => {
    const cell = table.rows[row][column] ?? '';
    const weight = toNumber(cell);
    if (!(weight >= 0 && weight < Infinity)) {
      table.problems.add(
        table.rowNumbers[row],
        columnName(table, column),
        `${show(cell)} is not a weight; expected a number from 0.`,
      );
    }
    return weight;
  });
  table.problems.throwIfAny();
  return weights;
}

/** Uses up `coded`. */
export function readAnswers(coded: CodedTable, mapping: AnswerMapping): ResponseData {
  const { columns } = mapping;
  const { table, slots, firstRows, codes, unknownItems } = coded;
  for (const [name, row] of unknownItems) table.problems.add(row, undefined, `there is no item ${show(name)}.`);
  if (codes.length === 0 || firstRows.length === 0) {
    table.problems.throwIfAny();
    throw unreadable('The file has no answers that are not ignored.');
  }
  const textsIn = (places: number[]) => firstRows.map((row) => textIn(table.rows[row], places));
  const [people, occasions, [weight], covariates] = (['person', 'occasion', 'weight', 'covariate'] as const).map(
    (role) => columnsWith(columns, role),
  );
  const data: ResponseData = {
    personIds: people.length > 0 ? textsIn(people) : firstRows.map((_, person) => String(person + 1)),
    itemIds: slots.map(({ id }) => id),
    rows: readRows(coded, mapping),
    ignoredColumns: columns
      .filter(({ role, name }) => name && (role === 'covariate' || role === 'ignore'))
      .map(({ name }) => name),
  };
  table.problems.throwIfAny();
  if (occasions.length > 0) data.occasions = textsIn(occasions);
  if (weight !== undefined) data.weights = readWeights(table, firstRows, weight);
  if (covariates.length > 0) {
    const nameOf = (column: number) => {
      const { name, item = name } = columns[column];
      return item && table.header.indexOf(name) === column ? item : `${item} (column ${column + 1})`.trim();
    };
    data.covariates = Object.fromEntries(covariates.map((column) => [nameOf(column), textsIn([column])]));
  }
  const questions = questionsOf(slots, mapping);
  if (questions.length > 0) data.questions = questions;
  // Only so that a calibration's messages can use the file's own codes. Two files with the same answers stay equal.
  return Object.defineProperty(data, 'fileCode', { value: fileCodeOf(slots, mapping) });
}
