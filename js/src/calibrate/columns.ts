import type { BankIndex } from '../bank/bank.js';
import { isId } from '../bank/item.js';
import { defaultId } from '../bank/matrix.js';
import type { Item, ItemContent, ItemId } from '../bank/types.js';
import { packRows } from '../batch/rows.js';
import { isList, isRecord } from '../check/schema.js';
import { mismatch, OgiveError, show } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import { addUnseenCategories } from './categories.js';
import { type Parsed, readParsed } from './parsed.js';
import { readSample, type Sample } from './people.js';
import type { CalibrateOptions, CalibrationModel, PerItem } from './types.js';

/** One item of the data. */
export interface Column {
  id: string;
  index: number;
  /** `undefined` for an anchor. */
  model: CalibrationModel | undefined;
  /** The item of this id in the anchors' bank, with or without parameters. */
  known: Item | undefined;
  /** The wording and options that the fitted item keeps. */
  content: ItemContent;
  /** A score as the file writes it, for messages. */
  answerName(score: number): string;
  categories: number;
  /** Whether `categories` was read off the answers. */
  isInferred: boolean;
  /** How many people chose each category. */
  counts: number[];
}

export const total = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);

/** "category 2", or "the answer 3" if that is what the file calls it. */
export function categoryName({ answerName }: Column, score: number): string {
  return answerName(score) === String(score) ? `category ${score}` : `the answer ${answerName(score)}`;
}

export const hasFreeSlope = ({ model }: Column) => ['GPCM', 'GRM', '2PL', '3PL'].includes(model as string);

function idsIn(rows: unknown, anchors: BankIndex | undefined): readonly ItemId[] {
  if (Array.isArray(rows)) checkLimit(rows.length, limits.people, 'people');
  if (Array.isArray(rows) && isRecord(rows[0])) {
    const ids = new Set<string>();
    for (const row of rows) for (const id of Object.keys(row ?? {})) ids.add(id);
    return [...ids];
  }
  if (anchors) return anchors.items.map(({ id }) => id);
  if (!Array.isArray(rows))
    throw mismatch('invalid-response', 'rows', rows, 'an array of rows, or a typed array with options.ids');
  const width = rows.reduce((widest: number, row) => Math.max(widest, isList(row) ? row.length : 0), 0);
  checkLimit(width, limits.calibrationItems, 'items to calibrate');
  return new Array(width).fill(0).map((_, index) => defaultId(index));
}

function checkIds(ids: unknown): string[] {
  if (!Array.isArray(ids) || ids.findIndex((id) => !isId(id)) >= 0)
    throw mismatch('invalid-option', 'The list of item ids', ids, 'an array of ids');
  checkLimit(ids.length, limits.calibrationItems, 'items to calibrate');
  const names = ids.map(String);
  const seen = new Set<string>();
  const repeated = names.find((id) => seen.size === seen.add(id).size);
  if (repeated !== undefined) throw new OgiveError('invalid-option', `Two columns have the id ${show(repeated)}.`);
  return names;
}

function perItem<T>(option: PerItem<T> | undefined, ids: string[], subject: string): (T | undefined)[] {
  if (Array.isArray(option)) {
    if (option.length !== ids.length)
      throw mismatch('invalid-option', subject, option, `${ids.length} entries, one per item`);
    return option;
  }
  if (!isRecord(option)) return ids.map(() => option as T);
  const stray = Object.keys(option).find((id) => !ids.includes(id));
  if (stray !== undefined) throw new OgiveError('invalid-option', `${subject}: there is no item ${show(stray)}.`);
  return ids.map((id) => (Object.hasOwn(option, id) ? (option as Record<string, T>)[id] : undefined));
}

function describeColumns(ids: string[], parsed: Parsed, anchors: BankIndex | undefined): Column[] {
  const { options, questions, fileCode } = parsed;
  const models = perItem(options.model, ids, 'options.model');
  const stated = perItem(options.categories, ids, 'options.categories');
  return ids.map((id, index) => {
    const known = anchors?.byId.get(id);
    const isAnchor = known !== undefined && known.model !== 'unscored';
    const model = isAnchor ? undefined : models[index];
    if (!isAnchor && !model)
      throw new OgiveError('invalid-option', `options.model names no model for item ${show(id)}.`);
    const isRightWrong = model?.endsWith('PL');
    const content = known ?? questions.get(id) ?? {};
    const offered = Array.isArray(content.options) ? new Set(content.options.map((option) => option?.score)).size : 0;
    const categories = known?.categories ?? stated[index] ?? (offered || undefined) ?? (isRightWrong ? 2 : undefined);
    if (isRightWrong && categories !== 2) {
      throw new OgiveError(
        'invalid-option',
        `Item ${show(id)} has ${categories} categories, but the ${model} is for right/wrong items.`,
      );
    }
    return {
      id,
      index,
      model,
      known,
      content,
      answerName: (score: number) => fileCode?.(index, score) ?? String(score),
      categories: categories ?? limits.categories,
      isInferred: !categories,
      counts: [],
    };
  });
}

function countAnswers(columns: Column[], { rows: { counts: lengths, answers }, weights }: Sample): void {
  const counts = new Float64Array(columns.length * limits.categories);
  for (let person = 0, position = 0; person < lengths.length; person++) {
    const weight = weights ? weights[person] : 1;
    for (const end = position + lengths[person]; position < end; position++) counts[answers[position]] += weight;
  }
  const countsOf = ({ index, categories }: Column) =>
    counts.subarray(index * limits.categories).subarray(0, categories);
  let ratingScale = 0;
  for (const column of columns.filter(({ isInferred }) => isInferred)) {
    const seen = countsOf(column);
    while (column.categories > 2 && seen[column.categories - 1] === 0) column.categories--;
    if (column.model === 'RSM') ratingScale = Math.max(ratingScale, column.categories);
  }
  for (const column of columns) {
    if (column.isInferred && column.model === 'RSM') column.categories = ratingScale;
    column.counts = [...countsOf(column)];
  }
}

/** Checks the answers, and works out each item's id, model and categories. */
export function readData(data: unknown, given: CalibrateOptions, anchors: BankIndex | undefined) {
  const parsed = readParsed(data, given);
  const { rows, itemIds, options } = parsed;
  const ids = checkIds(itemIds === undefined ? (options.ids ?? idsIn(rows, anchors)) : itemIds);
  const columns = describeColumns(ids, parsed, anchors);
  if (columns.length === 0) throw new OgiveError('invalid-response', 'There are no answers to calibrate.');
  const packed = packRows(
    { items: columns, byId: new Map(columns.map((column) => [column.id, column])) },
    rows,
    'rows',
  );
  const sample = readSample(packed, options);
  countAnswers(columns, sample);
  // Plain maximum likelihood has no estimate for a category that nobody chose.
  if (options.priors !== null) addUnseenCategories(columns);
  return { columns, sample };
}
