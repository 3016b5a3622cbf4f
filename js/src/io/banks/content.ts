import type { ItemOption } from '../../bank/types.js';
import { isRecord } from '../../check/schema.js';
import { show } from '../../errors.js';
import { isMissing, keyOf, toNumber } from '../table/cells.js';
import type { Row } from './row.js';

// The columns of an item table that hold no parameter.

export const OPTION_SEPARATOR = '|';

const splitCell = (text: string) => text.split(OPTION_SEPARATOR).map((part) => part.trim());

function isReversed(row: Row): boolean {
  const flag = keyOf(row.text('reverse'));
  if (['1', 'true', 'yes', 'y', 'r', 'x'].includes(flag)) return true;
  if (['0', 'false', 'no', 'n'].includes(flag) || isMissing(flag)) return false;
  throw row.fault('reverse', `${show(row.text('reverse'))} is neither 1, true or yes, nor 0, false or no.`);
}

/** The right option of a multiple-choice item, by its label or its letter. */
function keyedOption(row: Row, labels: string[]): number {
  const key = row.text('key');
  if (labels.includes(key)) return labels.indexOf(key);
  const letter = /^[a-z]$/i.test(key) ? Number.parseInt(key, 36) - 10 : labels.length;
  if (letter < labels.length) return letter;
  throw row.fault('key', `${show(key)} is neither one of the options nor the letter of one.`);
}

function readScores(row: Row, labels: string[]): number[] {
  const given = [row.has('keys'), row.text('key') !== '', isReversed(row)];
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

function readOptions(row: Row): ItemOption[] {
  const labels = splitCell(row.text('options'));
  const scores = readScores(row, labels);
  return labels.map((label, i) => ({ label, score: scores[i] }));
}

/** Fields that plain cells cannot hold exactly. */
function readExactFields(row: Row): object {
  try {
    const fields: unknown = JSON.parse(row.text('json'));
    if (isRecord(fields)) return fields;
  } catch {}
  throw row.fault('json', "expected a JSON object with the item's id, group, text, options or data.");
}

/** Adds the row's group, text and options to `item`. Keys with no options to apply to are kept as data. */
export function addContent(row: Row, item: Record<string, unknown>, data: [string, string][]): Record<string, unknown> {
  if (row.text('group')) item.group = row.text('group');
  if (row.text('text')) item.text = row.text('text');
  if (row.has('options')) item.options = readOptions(row);
  else for (const key of ['keys', 'key', 'reverse']) if (row.text(key)) data.push([key, row.text(key)]);
  if (row.has('categories')) item.categories = row.number('categories');
  if (data.length > 0) item.data = Object.fromEntries(data);
  return row.has('json') ? { ...item, ...readExactFields(row) } : item;
}

export const CONTENT_COLUMNS = ['group', 'text', 'options', 'keys', 'key', 'reverse', 'categories', 'json'];
