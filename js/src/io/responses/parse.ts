import * as v from 'valibot';
import { indexOf } from '../../bank/bank.js';
import { isId } from '../../bank/item.js';
import { isRecord, list, oneOf, options as optionsOf, parse, refuseOptions, whole } from '../../check/schema.js';
import { idList } from '../../design/schema.js';
import { show } from '../../errors.js';
import { limits } from '../../limits.js';
import { refuseDoubts } from '../doubts.js';
import { unreadable } from '../problems.js';
import { type FileContent, openSource } from '../source.js';
import { isNumeric, toNumber } from '../table/cells.js';
import { inspectTable } from '../table/inspect.js';
import { tableOfArrays, tableOfRecords } from '../table/records.js';
import type { Table } from '../table/table.js';
import { decodeAnswers } from './decode.js';
import { headerScore, isLong, isPersonName, itemFinder } from './layout.js';
import { longLayout } from './long.js';
import type { ParseResponsesOptions, ResponseData } from './types.js';
import { wideLayout } from './wide.js';

const name = v.string('a name');

const schema = optionsOf({
  bank: v.unknown(),
  countFrom: whole(0, 1),
  coding: oneOf(['scores', 'positions', 'labels']),
  missing: list(v.custom(isId, 'a code')),
  labels: list(name),
  reverse: idList,
  categories: whole(2, limits.categories),
  ignore: list(name),
  columns: optionsOf({ person: name, item: name, answer: name }),
});

/** Lifts answers that are nested under a record's "responses" or "answers". */
function flatten(record: unknown): unknown {
  const key = isRecord(record) && ['responses', 'answers'].find((candidate) => isRecord(record[candidate]));
  if (!key) return record;
  const { [key]: answers, ...rest } = record;
  return { ...rest, ...(answers as object) };
}

function tableOfJson(json: unknown, options: ParseResponsesOptions): Table {
  if (isRecord(json) && Array.isArray(json.rows) && Array.isArray(json.itemIds)) {
    // What parseResponses returns, which is scored already.
    options.countFrom ??= 0;
    options.coding ??= 'scores';
    const { personIds } = json;
    const rows = json.rows.map((row, i) =>
      Array.isArray(row) ? [Array.isArray(personIds) ? personIds[i] : i + 1, ...row] : row,
    );
    return tableOfArrays(['', ...json.itemIds], rows);
  }
  if (!Array.isArray(json))
    throw unreadable('Expected a JSON array with a record for each person, or for each answer.');
  if (!Array.isArray(json[0])) return tableOfRecords(json.map(flatten));
  if (json[0].every((cell) => typeof cell === 'string')) return tableOfArrays(json[0], json.slice(1));
  if (!options.bank)
    throw unreadable('The arrays name no items. Put their ids in a first array, or pass the option bank.');
  const ids = options.bank.items.map(({ id }) => id);
  return tableOfArrays(ids, json);
}

/** Without a bank, a first row of answers would pass for a header. Items numbered in order are the exception. */
function checkHeader({ header }: Table): void {
  const names = header.filter((cell) => cell !== '');
  // pandas numbers columns from 0, but a few answers could run 0, 1, 2 too.
  const mayStartAtZero = header[0] === '' || isPersonName(header[0]) || names.length > 7;
  const numbers = names.filter(isNumeric).map(toNumber);
  const countUp = numbers.every((number, i) => number > (numbers[i - 1] ?? (mayStartAtZero ? -1 : 0)));
  if (2 * numbers.length < names.length || countUp) return;
  throw unreadable('The file has no header. Its first row must name the items.');
}

/** Below its header, Qualtrics writes a row of the questions' wording and one of their internal ids. */
function dropQualtricsRows({ rows, rowNumbers }: Table): void {
  const count = rows.slice(0, 2).findIndex((cells) => cells.some((cell) => cell.startsWith('{"ImportId":'))) + 1;
  rows.splice(0, count);
  rowNumbers.splice(0, count);
}

/**
 * Reads answers from a file's text or bytes: a wide table (a row per person) or a long one (person, item, answer), as
 * CSV or JSON. Where the file could mean two things, the error names the option that settles it.
 *
 * @example
 * const { personIds, rows } = parseResponses(text, { bank, countFrom: 1, missing: [-9] });
 */
export function parseResponses(content: FileContent, options: ParseResponsesOptions = {}): ResponseData {
  const given = parse(schema, options, 'options') as ParseResponsesOptions;
  const index = given.bank === undefined ? undefined : indexOf(given.bank);
  if (index) refuseOptions(given, ['categories'], 'options', 'answers with a bank, whose items have their own');
  const find = index && itemFinder(index);
  const source = openSource(content);
  const score = headerScore(find, given);
  const recognise = (cells: string[]) => (score(cells) ? { known: score(cells) } : undefined);
  const found = source.format === 'json' ? undefined : inspectTable(source, {}, recognise, limits.people);
  refuseDoubts(found?.doubts ?? []);
  const table = source.format === 'json' ? tableOfJson(source.json, given) : found?.table;
  if (!table) {
    const example = index ? `, such as ${show(index.bank.items[0].id)}` : '';
    throw unreadable(`No header names any item${example}, or has the columns person, item and answer.`);
  }
  if (!index) checkHeader(table);
  dropQualtricsRows(table);
  const layout = (isLong(table.header, given) ? longLayout : wideLayout)(table, index, find, given);
  table.problems.throwIfAny();
  if (layout.personIds.length === 0) throw unreadable('The file has no answers that are not ignored.');
  const { personIds, itemIds, ignoredColumns } = layout;
  return { personIds, itemIds, rows: decodeAnswers(table, layout, index?.bank, given), ignoredColumns };
}
