import type { Bank } from '../../bank/types.js';
import { OgiveError, show } from '../../errors.js';
import { checkLimit, limits } from '../../limits.js';
import { columnName, type Table } from '../table/table.js';
import { CodeReader, LABEL, missingCodes, NOT_ANSWERED, UNREADABLE } from './codes.js';
import type { Layout } from './layout.js';
import { type Column, choicesOf, findOrigin, requireCoding, type Scorer, scorerOf } from './meaning.js';
import type { ParseResponsesOptions } from './types.js';

const ADVICE =
  'Name codes for "not answered" in the option missing, labels in labels, and columns that hold no answers in ignore. countFrom says whether answers start at 0 or 1.';

function addProblem(table: Table, row: number, column: number, problem: (cell: string) => string): void {
  table.problems.add(table.rowNumbers[row], columnName(table, column), () =>
    problem(show(table.rows[row][column].trim())),
  );
}

/** A code per person and item. Notes each item's range in `columns`, and which numbers are `used`. */
function readCodes(table: Table, layout: Layout, columns: Column[], options: ParseResponsesOptions) {
  const missing = missingCodes(options);
  const readers: CodeReader[] = new Array(columns.length);
  const codes = new Int16Array(layout.personIds.length * columns.length).fill(NOT_ANSWERED);
  const used = new Uint8Array(LABEL);
  layout.forEachCell((person, item, row, at) => {
    const column = columns[item];
    readers[item] ??= new CodeReader(column.item, options, missing);
    const code = readers[item].read(table.rows[row][at] ?? '');
    if (code === NOT_ANSWERED) return;
    if (code === UNREADABLE)
      return addProblem(table, row, at, (cell) => `${cell} is not an answer to item ${show(column.id)}.`);
    const place = person * columns.length + item;
    if (codes[place] !== NOT_ANSWERED && codes[place] !== code) {
      const who = show(layout.personIds[person]);
      return addProblem(
        table,
        row,
        at,
        () =>
          `person ${who} has another answer to item ${show(column.id)} above. Is the person column named in columns.person?`,
      );
    }
    codes[place] = code;
    if (code >= LABEL) return;
    used[code] = 1;
    if (code === 1) column.ones++;
    if (code < column.lowest) column.lowest = code;
    if (code > column.highest) column.highest = code;
  });
  return { codes, used };
}

/** With nothing to say how many answers there are, a 9, a 99 or an age that stands apart from the rest is no answer. */
function firstStray(used: Uint8Array): number {
  const lowest = used.indexOf(1);
  const stray = used.findIndex(
    (is, code) => is > 0 && code >= 7 && code > lowest && !used[code - 1] && !used[code - 2],
  );
  return stray < 0 ? LABEL : stray;
}

function scorers(columns: Column[], origin: number, options: ParseResponsesOptions): Scorer[] {
  const reversed = new Set(options.reverse?.map(String));
  const all = columns.map((column) => scorerOf(column, columns, origin, reversed.delete(column.id), options));
  for (const id of reversed) throw new OgiveError('invalid-option', `options.reverse: there is no item ${show(id)}.`);
  return all;
}

/** The table's answers as scores. */
export function decodeAnswers(
  table: Table,
  layout: Layout,
  bank: Bank | undefined,
  options: ParseResponsesOptions,
): (number | null)[][] {
  const width = layout.itemIds.length;
  checkLimit(layout.personIds.length * width, limits.cells, 'people × items');
  const columns = layout.itemIds.map(
    (id, i): Column => ({ id, item: bank?.items[i], lowest: LABEL, highest: -1, ones: 0 }),
  );
  const { codes, used } = readCodes(table, layout, columns, options);
  table.problems.throwIfAny(ADVICE);
  requireCoding(columns, options);
  const origin = findOrigin(columns, options);
  const scoreOf = scorers(columns, origin, options);
  const stray = choicesOf(columns[0], options) === undefined ? firstStray(used) : LABEL;

  // Per item, the score of each code met so far.
  const scores = columns.map(() => [] as number[]);
  let isSound = true;
  const firstScore = (item: number, code: number) => {
    const score = code >= stray && code < LABEL ? undefined : scoreOf[item](code);
    if (score === undefined) isSound = false;
    else scores[item][code] = score;
    return score ?? null;
  };
  const blank = new Array<number | null>(width).fill(null);
  const rows = layout.personIds.map((_, person) => {
    const row = blank.slice();
    for (let item = 0, place = person * width; item < width; item++, place++) {
      const code = codes[place];
      if (code !== NOT_ANSWERED) row[item] = scores[item][code] ?? firstScore(item, code);
    }
    return row;
  });
  if (isSound) return rows;

  layout.forEachCell((person, item, row, at) => {
    if (rows[person][item] !== null || codes[person * width + item] === NOT_ANSWERED || !table.rows[row][at]) return;
    const choices = choicesOf(columns[item], options);
    const range =
      choices === undefined
        ? 'it stands apart from the others (the option categories allows it)'
        : `expected ${origin} to ${origin + choices - 1}`;
    addProblem(table, row, at, (cell) => `${cell} is not an answer to item ${show(columns[item].id)}; ${range}.`);
  });
  table.problems.throwIfAny(ADVICE);
  return rows;
}
