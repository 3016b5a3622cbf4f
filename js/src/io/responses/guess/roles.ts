// Gives each column of a table of answers its role: the caller's, else the survey tool's, else the likeliest.
import { defaultId } from '../../../bank/matrix.js';
import { OgiveError, show } from '../../../errors.js';
import { type ColumnOption, describeColumn, locateColumns } from '../../mapping.js';
import { keyOf, toNumber } from '../../table/cells.js';
import type { Table } from '../../table/table.js';
import { isLong } from '../arrange.js';
import type { Dialect } from '../dialects/dialect.js';
import type { AnswerColumn, AnswerRole, ItemColumn, KnownItem, ParseResponsesOptions } from '../types.js';
import { findItems, matchBank, questionUnmatched } from './items.js';
import { ANSWER, FREQUENCY, ITEM, isNamed } from './names.js';
import { stemOf } from './non-items.js';
import { findOccasionInLong, findOccasionInWide } from './occasions.js';
import { findPersonInLong, findPersonInWide } from './people.js';
import { assign, type OpenColumn, type Survey } from './survey.js';

/** `options.columns` as a list. */
export function statedColumns({ columns = [] }: ParseResponsesOptions): (ColumnOption<AnswerRole> & ItemColumn)[] {
  if (Array.isArray(columns)) return columns;
  const named = Object.entries(columns).filter(([, name]) => name !== undefined);
  return named.map(([role, name]) => ({ name, role: role === 'item' ? 'itemId' : (role as AnswerRole) }));
}

/** With no header, the last columns are the bank's items in its order, and without a bank the columns are numbered. */
function unheadedName({ header }: Table, index: number, items?: KnownItem[]): string {
  return items
    ? (items[header.length >= items.length ? index - (header.length - items.length) : -1]?.id ?? '')
    : defaultId(index);
}

export function openColumns(
  table: Table,
  dialect: Dialect,
  options: ParseResponsesOptions,
  items?: KnownItem[],
): OpenColumn[] {
  const stated = locateColumns(table, statedColumns(options));
  const statedRoles = new Set([...stated.values()].map(({ role }) => role));
  const ignored = new Set(options.ignore?.map(keyOf));
  return dialect.describe(table.header, table.subheads).map((tool, index) => {
    const name = options.headerRow === 0 ? unheadedName(table, index, items) : (tool.name ?? table.header[index]);
    const own = stated.get(index);
    if (own) {
      const { role, item = role === 'item' ? name : undefined, text = tool.text, labels } = own;
      return { index, name, role, item, text, labels, isStated: true };
    }
    const isIgnored = ignored.has(keyOf(name)) || ignored.has(keyOf(table.header[index]));
    const role = tool.role === 'person' && statedRoles.has('person') ? 'covariate' : tool.role;
    return { index, name, role: isIgnored ? 'ignore' : role, text: tool.text, isStated: isIgnored };
  });
}

/** Whether several columns are named as the bank's items, or as numbered ones. */
function hasItemColumns({ open, bank }: Survey): boolean {
  if (bank) return open.filter(({ name }) => bank.find(name) !== undefined).length > 1;
  const stems = open.flatMap((column) => stemOf(column) ?? []);
  return new Set(stems).size < stems.length - 1;
}

/** A table is long if it has a column of item ids and one of answers, and no column for each item. */
function findLongColumns(survey: Survey): void {
  const parts = (
    [
      ['itemId', 'item', ITEM],
      ['answer', 'answer', ANSWER],
    ] as const
  ).map(([role, option, pattern]) => {
    const stated = survey.with(role);
    return { role, option, found: stated.length > 0 ? stated : survey.open.filter(isNamed(pattern)) };
  });
  if (parts.some(({ found }) => found.length === 0) || survey.with('item').length > 0) return;
  if (!parts.some(({ found }) => found[0].isStated) && hasItemColumns(survey)) return;
  for (const { role, option, found } of parts) {
    for (const column of found) column.role = column === found[0] ? role : 'ignore';
    if (found.length === 1) continue;
    survey.doubts.push({
      code: 'long-columns',
      question: `The ${option} could be in column ${found.map((column) => survey.nameOf(column)).join(' or ')}.`,
      remedy: `Say which with the option columns.${option}.`,
      choices: found.map((column) => assign(`Column ${survey.nameOf(column)}`, [column], role)),
    });
  }
}

/** A table of answer patterns has no people, and says how many gave each. */
function findFrequency(survey: Survey): void {
  const column = survey.open.find(isNamed(FREQUENCY));
  if (!column || survey.with('weight').length > 0 || survey.with('person').some(({ name }) => name !== '')) return;
  const answers = survey.columns.filter((other) => other !== column && (other.role ?? 'item') === 'item');
  const patterns = new Set(survey.table.rows.map((cells) => answers.map(({ index }) => cells[index]).join()));
  const areCounts = survey.cellsOf(column).every((cell) => Number.isInteger(toNumber(cell)) && toNumber(cell) >= 0);
  if (!areCounts || patterns.size < survey.table.rows.length) return;
  column.role = 'weight';
  survey.assumed.push(`Column ${survey.nameOf(column)} says how many people gave each pattern of answers.`);
}

function checkStatedItems(survey: Survey): void {
  for (const column of survey.bank ? survey.with('item') : []) {
    const place = survey.bank?.find(column.item ?? '') ?? survey.bank?.find(column.text ?? '');
    if (place === undefined)
      throw new OgiveError('invalid-option', `options.columns: the bank has no item ${show(column.item)}.`);
    column.item = survey.bank?.items[place].id;
  }
}

function guessWide(survey: Survey): void {
  checkStatedItems(survey);
  matchBank(survey);
  for (const column of survey.open)
    if (column.name === '' && survey.valuesOf(column).length === 0) column.role = 'ignore';
  findPersonInWide(survey);
  findFrequency(survey);
  findOccasionInWide(survey);
  if (survey.bank) questionUnmatched(survey);
  else findItems(survey);
  const items = survey.with('item');
  const isHalfLong = !survey.bank && items.length === 1 && isNamed(ANSWER)(items[0]) && !items[0].isStated;
  if ((items.length > 0 && !isHalfLong) || (items.length === 0 && survey.doubts.length > 0)) return;
  survey.doubts.push({
    code: 'no-items',
    question: 'No column of the header names an item. A long table needs the columns person, item and answer.',
    remedy: 'Give columns their roles in the option columns.',
    choices: [],
  });
}

export function guessRoles(survey: Survey): AnswerColumn[] {
  findLongColumns(survey);
  if (isLong(survey.columns)) {
    findPersonInLong(survey);
    findOccasionInLong(survey);
  } else {
    guessWide(survey);
  }
  return survey.columns.map((column) => {
    const { index, name, text, labels, item = name } = column;
    const role = column.role ?? (survey.valuesOf(column).length > 0 ? 'covariate' : 'ignore');
    const described = describeColumn(survey.table, index, role);
    if (role !== 'item') return name === described.name ? described : { ...described, item: name };
    return { ...described, item, ...(text && { text }), ...(labels && { labels }) };
  });
}
