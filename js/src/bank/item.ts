import { isBetween, isList, isRecord } from '../check/schema.js';
import { mismatch, OgiveError, show } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import { LAYOUTS, type Layout, LOGISTIC_DEFAULTS, MODELS, type Parameters, type ScalarField } from './models.js';
import type { Item, ItemOption, Model } from './types.js';

// Checked by hand and not by a schema: this runs for each of up to 200,000 items, and its messages name the item.

type Draft = Record<string, unknown> & Parameters & { id: string; model: Model };

const COMMON_FIELDS = ['id', 'model', 'group', 'text', 'options', 'data', 'index', 'categories'];
const FIELDS = new Map(
  MODELS.map((model) => [model, new Set([...COMMON_FIELDS, ...LAYOUTS[model].scalars, ...LAYOUTS[model].lists])]),
);

/** Says which field is wrong, so that a file's reader can name its column. */
export interface ItemError extends OgiveError {
  field?: string;
}

const wrong = (item: Draft, field: string, value: unknown, expected: string): ItemError =>
  Object.assign(mismatch('invalid-bank', `Item ${show(item.id)}: ${field}`, value, expected), { field });

const fault = (item: Draft, message: string) => new OgiveError('invalid-bank', `Item ${show(item.id)}: ${message}.`);

export const isId = (value: unknown): value is string | number =>
  typeof value === 'string' ? value !== '' : Number.isFinite(value);

function checkScalar(item: Draft, field: ScalarField, value: unknown, D: number): void {
  if (field === 'a') {
    if (typeof value === 'number' && isBetween(Math.abs(D * value), limits.smallest, limits.slope)) return;
    throw wrong(item, field, value, `a number such that the size of D × a is ${limits.smallest} to ${limits.slope}`);
  }
  const upper = field === 'b' ? limits.magnitude : 1;
  const lower = field === 'b' ? -upper : 0;
  if (!isBetween(value, lower, upper)) throw wrong(item, field, value, `a number from ${lower} to ${upper}`);
}

function readScalar(item: Draft, field: ScalarField, value: unknown, D: number): number {
  checkScalar(item, field, value, D);
  return (value as number) + 0; // -0 would not survive JSON
}

/** Field by field, since a computed key on objects of so many shapes is several times slower. */
function readScalars(
  { a, b, c, d }: Record<string, unknown>,
  item: Draft,
  { scalars, fixed }: Layout,
  D: number,
): void {
  if (!fixed) {
    if (scalars[0] === 'a') item.a = readScalar(item, 'a', a, D);
    if (scalars.includes('b')) item.b = readScalar(item, 'b', b, D);
    return;
  }
  if (a !== undefined || !fixed.includes('a')) item.a = readLogistic(item, 'a', a, fixed, D);
  item.b = readScalar(item, 'b', b, D);
  if (c !== undefined || !fixed.includes('c')) item.c = readLogistic(item, 'c', c, fixed, D);
  if (d !== undefined || !fixed.includes('d')) item.d = readLogistic(item, 'd', d, fixed, D);
  if ((item.d ?? 1) - (item.c ?? 0) < limits.smallest) {
    throw wrong(item, 'c', item.c ?? 0, `a number below the upper asymptote d, which is ${item.d ?? 1}`);
  }
}

/** A parameter that has a default, which is all that it may be if the model fixes it. */
function readLogistic(
  item: Draft,
  field: ScalarField,
  value: unknown,
  fixed: readonly ScalarField[],
  D: number,
): number {
  const read = readScalar(item, field, value === undefined ? LOGISTIC_DEFAULTS[field] : value, D);
  if (!fixed.includes(field) || read === LOGISTIC_DEFAULTS[field]) return read;
  throw wrong(item, field, value, `${LOGISTIC_DEFAULTS[field]} in a ${item.model} item`);
}

function readList(item: Draft, field: string, values: unknown): readonly number[] {
  if (!isList(values) || values.length === 0) throw wrong(item, field, values, 'an array of at least one number');
  if (values.length >= limits.categories) {
    checkLimit(values.length + 1, limits.categories, `categories in item ${show(item.id)}`);
  }
  const largest = field === 'slopes' ? limits.slope : limits.magnitude;
  const copy = new Array<number>(values.length);
  for (let k = 0; k < values.length; k++) {
    const value = values[k];
    if (!isBetween(value, -largest, largest)) {
      throw wrong(item, `${field}[${k}]`, value, `a number from ${-largest} to ${largest}`);
    }
    copy[k] = value + 0;
  }
  return Object.freeze(copy);
}

function checkLists(item: Draft, { order }: Layout): void {
  const { slopes, intercepts, thresholds, a = 1 } = item;
  if (slopes && slopes.length !== intercepts?.length) {
    throw fault(item, `it has ${slopes.length} slopes and ${intercepts?.length} intercepts; expected as many of each`);
  }
  if (slopes?.every((slope) => Math.abs(slope) < limits.smallest)) throw fault(item, 'its slopes are all 0');
  if (!order || !thresholds) return;
  const direction = order * Math.sign(a);
  for (let k = 1; k < thresholds.length; k++) {
    if (direction * (thresholds[k] - thresholds[k - 1]) > 0) continue;
    const [side, trend] = direction > 0 ? ['above', 'increase'] : ['below', 'decrease'];
    const expected = `a number ${side} ${thresholds[k - 1]}: this ${item.model} item's thresholds must ${trend}`;
    throw wrong(item, `thresholds[${k}]`, thresholds[k], expected);
  }
}

/** Frozen options that several items share are checked and copied once. */
const checkedOptions = new WeakMap<object, { categories: number; options: readonly ItemOption[] }>();

function readOptions(item: Draft, values: unknown, categories: number): readonly ItemOption[] {
  if (!Array.isArray(values)) throw wrong(item, 'options', values, 'an array of { label, score }');
  const earlier = checkedOptions.get(values);
  if (earlier?.categories === categories) return earlier.options;
  const options = Array.from(values, (option: unknown, i) => {
    if (!isRecord(option) || typeof option.label !== 'string' || Object.keys(option).length > 2) {
      throw wrong(item, `options[${i}]`, option, '{ label, score } with a string as its label');
    }
    const { label, score } = option;
    if (!Number.isInteger(score) || !isBetween(score, 0, categories - 1)) {
      throw wrong(item, `options[${i}].score`, score, `one of the item's categories, 0 to ${categories - 1}`);
    }
    return Object.freeze({ label, score: score + 0 });
  });
  const scores = new Set(options.map(({ score }) => score));
  const highest = item.model === 'unscored' ? Math.max(1, ...scores) : categories - 1;
  for (let k = 0; k <= highest; k++) {
    if (!scores.has(k)) throw fault(item, `no option has the score ${k}, though its categories are 0 to ${highest}`);
  }
  if (Object.isFrozen(values) && values.every(Object.isFrozen))
    checkedOptions.set(values, { categories: highest + 1, options });
  return Object.freeze(options);
}

function readContent(input: Record<string, unknown>, item: Draft, categories: number): void {
  const { group, text, options, data } = input;
  if (group !== undefined && !isId(group)) throw wrong(item, 'group', group, 'a name');
  if (text !== undefined && typeof text !== 'string') throw wrong(item, 'text', text, 'a string');
  if (group !== undefined) item.group = String(group);
  if (text !== undefined) item.text = text;
  if (options !== undefined) item.options = readOptions(item, options, categories);
  if (data !== undefined) item.data = data;
}

function unscoredCategories(item: Draft, stated: unknown = 2): number {
  if (item.options) return new Set((item.options as ItemOption[]).map(({ score }) => score)).size;
  if (Number.isInteger(stated) && isBetween(stated, 2, limits.categories)) return stated;
  throw wrong(item, 'categories', stated, `a whole number from 2 to ${limits.categories}`);
}

/** A checked and frozen copy of one item of `createBank`'s input. */
export function readItem(input: unknown, index: number, D: number): Item {
  if (!isRecord(input)) throw mismatch('invalid-bank', `items[${index}]`, input, 'an object');
  if (!isId(input.id)) throw mismatch('invalid-bank', `items[${index}].id`, input.id, 'a string or a number');
  const item: Draft = { id: String(input.id), model: input.model as Model };
  const known = FIELDS.get(item.model);
  if (!known) throw wrong(item, 'model', item.model, `one of ${MODELS.join(', ')}`);
  for (const field in input) {
    if (known.has(field) || input[field] === undefined) continue;
    throw fault(item, `${show(field)} is not a field of a ${item.model} item; put your own fields in data`);
  }

  const layout = LAYOUTS[item.model];
  let categories = 2;
  readScalars(input, item, layout, D);
  for (const field of layout.lists) {
    item[field] = readList(item, field, input[field]);
    categories = item[field].length + 1;
  }
  checkLists(item, layout);
  readContent(input, item, item.model === 'unscored' ? limits.categories : categories);
  if (item.model === 'unscored') categories = unscoredCategories(item, input.categories);
  if (input.categories !== undefined && input.categories !== categories) {
    throw wrong(item, 'categories', input.categories, `${categories}, to agree with the rest of the item`);
  }
  item.index = index;
  item.categories = categories;
  return Object.freeze(item) as Item;
}
