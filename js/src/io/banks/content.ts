import type { Item, ItemOption } from '../../bank/types.js';
import { isRecord } from '../../check/schema.js';
import { show } from '../../errors.js';
import { isMissing, keyOf, toNumber } from '../table/cells.js';
import { hasValues, type Table } from '../table/table.js';
import { describedBy } from './column-names.js';
import type { Row } from './row.js';

// The columns of an item table that hold no parameter.

export const OPTION_SEPARATOR = '|';

const splitCell = (text: string) => text.split(OPTION_SEPARATOR).map((part) => part.trim());

const YES = ['1', 'true', 'yes', 'y', 'r', 'x'];

/** Whether an item has no options to score backwards, and so keeps its file's mark of reversal as data. */
export const isMarkedReversed = ({ options, data }: Item): boolean =>
  !options &&
  isRecord(data) &&
  Object.entries(data).some(
    ([name, flag]) => typeof flag === 'string' && YES.includes(keyOf(flag)) && describedBy(name) === 'reverse',
  );

function isReversed(row: Row): boolean {
  const flag = keyOf(row.text('reverse'));
  if (YES.includes(flag)) return true;
  if (['0', 'false', 'no', 'n'].includes(flag) || isMissing(flag)) return false;
  throw row.fault('reverse', `${show(row.text('reverse'))} is neither 1, true or yes, nor 0, false or no.`);
}

/** The right option of a multiple-choice item, by its label or its letter. */
function keyedOption(row: Row, labels: string[]): number {
  const key = row.text('key');
  if (labels.includes(key)) return labels.indexOf(key);
  const alike = labels.filter((label) => label.toLowerCase() === key.toLowerCase());
  if (alike.length === 1 && key.length > 1) return labels.indexOf(alike[0]);
  const letter = /^[a-z]$/i.test(key) ? Number.parseInt(key, 36) - 10 : labels.length;
  if (letter < labels.length) return letter;
  throw row.fault('key', `${show(key)} is neither one of the options nor the letter of one.`);
}

function readScores(row: Row, labels: string[], othersHaveKeys: boolean): number[] {
  const key = row.text('key');
  const given = [row.has('keys'), key === 'NA' ? labels.includes(key) : key !== '', isReversed(row)];
  if (othersHaveKeys && labels.length === 2 && !given.includes(true)) {
    throw row.fault('key', 'the cell is empty; expected the option that scores 1.');
  }
  if (given.filter(Boolean).length > 1) throw row.fault('options', 'give only one of keys, key and reverse.');
  if (given[1]) {
    const right = keyedOption(row, labels);
    return labels.map((_, i) => (i === right ? 1 : 0));
  }
  if (!given[0]) return labels.map((_, i) => (given[2] ? labels.length - 1 - i : i));
  const scores = splitCell(row.text('keys')).map(toNumber);
  if (scores.length === labels.length) return scores;
  throw row.fault('keys', `there are ${scores.length} keys for ${labels.length} options.`);
}

function readOptions(row: Row, othersHaveKeys: boolean): readonly ItemOption[] {
  const labels = splitCell(row.text('options'));
  const scores = readScores(row, labels, othersHaveKeys);
  return Object.freeze(labels.map((label, i) => Object.freeze({ label, score: scores[i] })));
}

/** Fields that plain cells cannot hold exactly. */
function readExactFields(row: Row): object {
  try {
    const fields: unknown = JSON.parse(row.text('json'));
    if (isRecord(fields)) return fields;
  } catch {}
  throw row.fault('json', "expected a JSON object with the item's id, group, text, options or data.");
}

const SCORING_COLUMNS = ['keys', 'key', 'reverse'];

export const CONTENT_COLUMNS = ['group', 'text', 'options', ...SCORING_COLUMNS, 'categories', 'json'];

/** Gives a function that adds the current row's group, text and options to an item. */
export function contentReader(table: Table, row: Row) {
  const keyColumn = row.columns.find('key');
  const hasKeys = keyColumn !== undefined && hasValues(table, keyColumn);
  const scoring = SCORING_COLUMNS.filter((key) => row.columns.find(key) !== undefined);
  // Most items of a questionnaire offer the same options, so each spelling of them is read once.
  const known = new Map<string, Map<string, readonly ItemOption[]>>();
  let last: { labels: string; keys: string; options: readonly ItemOption[] } | undefined;
  const options = () => {
    const labels = row.text('options');
    const keys = scoring.length === 1 ? row.text(scoring[0]) : JSON.stringify(scoring.map((key) => row.text(key)));
    // Comparing with the row above is quicker than hashing.
    if (last?.labels === labels && last.keys === keys) return last.options;
    const byLabels = known.get(keys) ?? new Map<string, readonly ItemOption[]>();
    last = { labels, keys, options: byLabels.get(labels) ?? readOptions(row, hasKeys) };
    known.set(keys, byLabels.set(labels, last.options));
    return last.options;
  };

  const nameOf = (key: string) => table.header[row.columns.find(key) as number];
  const [hasCategories, hasJson] = ['categories', 'json'].map((key) => row.columns.find(key) !== undefined);

  return (item: Record<string, unknown>, data: [string, string][]): Record<string, unknown> => {
    item.group = row.text('group') || undefined;
    const text = row.text('text');
    // R writes NA for an empty text.
    item.text = text === '' || text === 'NA' ? undefined : text;
    if (row.has('options')) item.options = options();
    // Keys with no options to apply to are kept as data.
    else for (const key of scoring) if (row.text(key)) data.push([nameOf(key), row.text(key)]);
    if (hasCategories && row.has('categories')) item.categories = row.number('categories');
    if (data.length > 0) item.data = Object.fromEntries(data);
    return hasJson && row.has('json') ? { ...item, ...readExactFields(row) } : item;
  };
}
