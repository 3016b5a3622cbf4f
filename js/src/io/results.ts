import * as v from 'valibot';
import { isId } from '../bank/item.js';
import type { ItemId } from '../bank/types.js';
import { isList, isRecord, list, options as optionsOf, parse } from '../check/schema.js';
import { mismatch } from '../errors.js';
import { flagNames } from '../estimate/report.js';
import { checkLimit, limits } from '../limits.js';
import type { HistoryEntry, TestEstimate } from '../test/types.js';
import type { ResponseData } from './responses/types.js';
import { type Cell, writeTable } from './table/write.js';

/** Results with one array per measure, as `scoreBatch` gives them. */
export interface ResultColumns {
  theta: ArrayLike<number>;
  se: ArrayLike<number>;
}

const schema = optionsOf({ personIds: list(v.custom<ItemId>((id) => id === '' || isId(id), 'an id')) });

/** Unlike `every`, this does not pass over the holes of a sparse array. */
const isArrayOf = (values: unknown, fits: (value: unknown) => boolean): values is unknown[] =>
  Array.isArray(values) && values.findIndex((value) => !fits(value)) < 0;

/** Anything but a list of names is left for the writer to refuse. */
const flagsCell = (flags: unknown) =>
  (isArrayOf(flags, (flag) => typeof flag === 'string') ? flags.join(' ') : flags) as Cell;

function flatEstimate({
  theta,
  se,
  interval,
  score,
  scoreSe,
  scoreInterval,
  answered,
  flags,
  classification,
}: TestEstimate) {
  const scaled = { score, scoreSe, scoreLower: scoreInterval?.[0], scoreUpper: scoreInterval?.[1] };
  const measures = { theta, se, lower: interval?.[0], upper: interval?.[1], ...scaled, answered };
  return {
    ...measures,
    class: classification?.class,
    decided: classification?.decided,
    flags: flagsCell(flags),
  } as Record<string, Cell>;
}

function columnsOf(results: unknown): [string, ArrayLike<Cell>][] {
  if (isArrayOf(results, isRecord)) {
    const records = (results as unknown as TestEstimate[]).map(flatEstimate);
    const names = new Set(['theta', 'se']);
    for (const record of records) for (const name in record) if (record[name] !== undefined) names.add(name);
    return [...names].map((name) => [name, records.map((record) => record[name])]);
  }
  if (!isRecord(results) || !isList(results.theta)) {
    throw mismatch('invalid-option', 'results', results, 'an array of estimates, or the result of scoreBatch');
  }
  const { length } = results.theta;
  checkLimit(length, limits.people, 'people');
  return Object.entries(results).flatMap(([name, values]) => {
    if (!isList(values) || values.length !== length) return [];
    const numbers = values as ArrayLike<number>;
    return [[name, name === 'flags' ? Array.from(numbers, (bits) => flagNames(bits).join(' ')) : numbers]];
  });
}

/** Without an answer these would only repeat the prior. */
const SCORE_COLUMNS = /^(theta|se|lower|upper|score(Se|Lower|Upper)?|percentile|class|decided)$/;

/**
 * Scores as CSV, a row per person, that is safe to open in a spreadsheet. What is undefined is left empty, as is the
 * score of a person with no answers.
 */
export function resultsToCsv(
  results: readonly TestEstimate[] | ResultColumns,
  options: { personIds?: readonly ItemId[] } = {},
): string {
  const columns = columnsOf(results);
  const { length } = columns[0][1];
  const { personIds = Array.from({ length }, (_, i) => i + 1) } = parse(schema, options, 'options');
  if (personIds.length !== length) throw mismatch('invalid-option', 'options.personIds', personIds, `${length} ids`);
  const { answered, flags } = Object.fromEntries(columns);
  const isScore = columns.map(([name]) => SCORE_COLUMNS.test(name));
  const cellsOf = (person: number) => {
    const hasNoScore = answered?.[person] === 0 || String(flags?.[person]).includes('noAnswers');
    return columns.map(([, values], column) => {
      const value = values[person];
      const isUndefined = typeof value === 'number' && !Number.isFinite(value);
      return isUndefined || (hasNoScore && isScore[column]) ? null : value;
    });
  };
  return writeTable(
    ['person', ...columns.map(([name]) => name)],
    personIds.map((id, i) => [id, ...cellsOf(i)]),
  );
}

/** A test's history as CSV, a row per item, that is safe to open in a spreadsheet. */
export function historyToCsv(history: readonly HistoryEntry[]): string {
  if (!isArrayOf(history, (entry) => isRecord(entry) && isRecord(entry.item))) {
    throw mismatch('invalid-option', 'history', history, "a test's history");
  }
  return writeTable(
    ['position', 'item', 'text', 'response', 'scored', 'theta', 'se', 'information', 'seconds', 'flags'],
    history.map(({ item, response, scored, theta, se, information, seconds, flags }: HistoryEntry, i) => [
      ...[i + 1, item.id, item.text, response, scored],
      ...(Array.isArray(flags) && flags.includes('noAnswers') ? [null, null] : [theta, se]),
      ...[information, seconds, flagsCell(flags)],
    ]),
  );
}

/** Answers as CSV, counted from 0: a wide table, or a long one if the rows are objects by item id. */
export function responsesToCsv(data: Omit<ResponseData, 'ignoredColumns'>): string {
  const { personIds, itemIds, rows, occasions, weights, covariates } = isRecord(data) ? data : ({} as typeof data);
  const isRow = (row: unknown) => isList(row) && row.length <= itemIds.length;
  const aboutPeople = [
    ['person', personIds],
    ...(occasions ? [['occasion', occasions]] : []),
    ...(weights ? [['weight', weights]] : []),
    ...Object.entries(covariates ?? {}),
  ] as [string, Cell[]][];
  if (
    !isArrayOf(itemIds, isId) ||
    !(isArrayOf(rows, isRow) || isArrayOf(rows, isRecord)) ||
    !aboutPeople.every(([, values]) => Array.isArray(values) && values.length === rows.length)
  ) {
    const expected = '{ personIds, itemIds, rows }, with a row per person and a value per item';
    throw mismatch('invalid-option', 'data', data, expected);
  }
  const names = aboutPeople.map(([name]) => name);
  const leading = (i: number) => aboutPeople.map(([, values]) => values[i]);
  if (isRecord(rows[0])) {
    const answers = rows.flatMap((row, i) => Object.entries(row).map((answer) => [...leading(i), ...answer]));
    return writeTable([...names, 'item', 'answer'], answers);
  }
  return writeTable(
    [...names, ...itemIds],
    rows.map((row, i) => [...leading(i), ...(row as Cell[])]),
  );
}
