// Which columns of a wide table hold answers.
import { limits } from '../../../limits.js';
import { isNumeric, keyOf, toNumber } from '../../table/cells.js';
import { groupByShared } from './linked.js';
import { findNonItems, stemOf } from './non-items.js';
import { assign, type OpenColumn, type Survey } from './survey.js';

const isWhole = (value: string, most: number) => Number.isInteger(toNumber(value)) && toNumber(value) <= most;

/** Columns that name one of the bank's items, by id or by wording. */
export function matchBank(survey: Survey): void {
  const { bank } = survey;
  if (!bank) return;
  const taken = new Set(survey.with('item').map(({ item }) => item));
  // A tool's own name for a question, such as Q7, may be the id of another item. So wording that matches wins.
  for (const column of survey.open) {
    const place = bank.find(column.text ?? '') ?? bank.find(column.name);
    if (place === undefined || taken.has(bank.items[place].id)) continue;
    column.role = 'item';
    column.item = bank.items[place].id;
  }
}

/** A misspelt item would otherwise lose its answers in silence. */
export function questionUnmatched(survey: Survey): void {
  const items = survey.bank?.items ?? [];
  const matched = new Set(survey.with('item').map(({ item }) => item));
  const absent = items.filter(({ id }) => !matched.has(id));
  if (absent.length === 0 || survey.open.length === 0) return;
  const labels = absent.flatMap(({ options = [] }) => options.map(({ label }) => label));
  const keys = new Set([...labels, ...(survey.options.labels ?? []), 'true', 'false'].map(keyOf));
  for (const column of survey.open) {
    const values = survey.valuesOf(column);
    if (values.length === 0 || !values.every((value) => keys.has(keyOf(value)) || isWhole(value, 10))) continue;
    const asItem = absent
      .slice(0, absent.length > 3 ? 0 : 3)
      .map(({ id }) => assign(`It is item ${id}`, [column], 'item', { item: id }));
    survey.doubts.push({
      code: 'unmatched-column',
      question: `Column ${survey.nameOf(column)} seems to hold answers, but names no item of the bank.`,
      remedy: 'Correct its name, or pass it in the option ignore or columns.person.',
      choices: [...asItem, assign('It is not an item', [column], 'covariate')],
    });
  }
}

const MOST_LABELS = 12;

/** With no bank, the items are the columns of small whole numbers, or of labels that several of them share. */
export function findItems(survey: Survey): void {
  const labels = new Set([...(survey.options.labels ?? []), 'true', 'false'].map(keyOf));
  const isAnswer = (value: string) => isWhole(value, limits.categories) || labels.has(keyOf(value));
  const shareOf = (column: OpenColumn, holds: (value: string) => boolean) =>
    survey.valuesOf(column).filter(holds).length / survey.valuesOf(column).length;

  const coded = survey.open.filter((column) => shareOf(column, isAnswer) >= 0.5);
  const worded = survey.open.filter(
    (column) =>
      !coded.includes(column) && shareOf(column, isNumeric) === 0 && survey.valuesOf(column).length <= MOST_LABELS,
  );
  // Answers in words share them with other columns. Among many numbered items, two that do may be "Smoker" and "Married".
  const fewest = coded.length > worded.length ? 3 : 2;
  const groups = groupByShared(worded, (column) => survey.valuesOf(column).map(keyOf)).filter(
    ({ length }) => length >= fewest,
  );
  const items = new Set([
    ...coded,
    ...(groups.length + coded.length + survey.with('item').length > 0 ? groups.flat() : worded),
  ]);
  // A column named like the items is one, even if it is empty or its numbers make no sense.
  const stems = new Set([...items].map(stemOf));
  for (const column of survey.open) {
    const isSibling = stemOf(column) !== undefined && stems.has(stemOf(column)) && shareOf(column, isNumeric) !== 0;
    if (!items.has(column) && !isSibling) continue;
    column.role = 'item';
    column.item = column.name;
  }
  findNonItems(survey);
}
