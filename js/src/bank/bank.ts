import * as v from 'valibot';
import { ability, between, fields, isList, isRecord, parse, positive } from '../check/schema.js';
import { type ErrorCode, mismatch, OgiveError, show } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import { nextSerial } from '../serial.js';
import { isId, readItem } from './item.js';
import { type Metric, metricOf, priorFor } from './metric.js';
import type { Parameters } from './models.js';
import { priorSchema } from './prior.js';
import type { Bank, BankInput, BankSettings, Item } from './types.js';

/** What the package knows about a bank. */
export interface BankIndex {
  serial: number;
  bank: Bank;
  metric: Metric;
  items: readonly Item[];
  byId: Map<string, Item>;
  /** The content groups, numbered by first appearance. Items with no group are one group, `undefined`. */
  groups: Map<string | undefined, number>;
  /** The indices of the items that have no parameters. */
  unscored: number[];
  /** Summed over the items. */
  categories: number;
}

// A program that both imports and requires the package has two copies of it, and passes banks between them.
const MADE = Symbol.for('ogive.bank');

/** Whether any copy of the package made it. */
export const isBank = (value: unknown): value is Bank => isRecord(value) && MADE in value;

const indexes = new WeakMap<object, BankIndex>();

/** @internal */
export const scalingSchema = between(0.001, 100);

/** @internal */
export const settingsFields = {
  D: v.optional(scalingSchema, 1),
  prior: v.optional(priorSchema),
  scale: v.optional(fields({ mean: ability, sd: positive })),
};

/** @internal */
export const settingsSchema = fields(settingsFields);

/** Of the JSON format. A bank that states none is version 1. */
export const BANK_VERSION = 1;

/** @internal */
export const bankSchema = fields({
  ...settingsFields,
  version: v.optional(v.literal(BANK_VERSION, `${BANK_VERSION}; a later one needs a later release of Ogive`)),
  items: v.custom<unknown[]>((items) => Array.isArray(items) && items.length > 0, 'an array of at least one item'),
});

/** Makes a bank of items that `readItem` has checked. */
export function assembleBank({ D = 1, prior: given, scale }: BankSettings, items: Item[]): Bank {
  const prior = priorFor(items, given);
  const parts = {
    D,
    prior: Object.freeze(prior),
    ...(scale && { scale: Object.freeze(scale) }),
    items: Object.freeze(items),
  };
  const bank: Bank = Object.freeze(Object.defineProperty(parts, MADE, { value: true }));
  const index: BankIndex = {
    serial: nextSerial(),
    bank,
    metric: metricOf(prior, items),
    items,
    byId: new Map(),
    groups: new Map(),
    unscored: [],
    categories: 0,
  };
  for (const item of items) {
    if (index.byId.set(item.id, item).size <= item.index) {
      const first = items.findIndex(({ id }) => id === item.id);
      throw new OgiveError('invalid-bank', `Items ${first} and ${item.index} both have the id ${show(item.id)}.`);
    }
    if (!index.groups.has(item.group)) index.groups.set(item.group, index.groups.size);
    if (item.model === 'unscored') index.unscored.push(item.index);
    index.categories += item.categories;
  }
  indexes.set(bank, index);
  return bank;
}

/**
 * Checks the items and returns them as a frozen bank. Models and numbers of categories may be mixed freely.
 *
 * @example
 * const bank = createBank({ items: [{ id: 'calm', model: 'PCM', steps: [-1, 0.2, 1.1] }] });
 */
export function createBank(input: BankInput): Bank {
  const { items, ...settings } = parse(bankSchema, input, 'bank', 'invalid-bank');
  checkLimit(items.length, limits.items, 'items');
  // Counted first, since copying so many would itself exhaust memory.
  const stated = ({ steps, thresholds, slopes }: Parameters) => {
    const list = steps ?? thresholds ?? slopes;
    return isList(list) ? Math.min(list.length + 1, limits.categories) : 2;
  };
  checkLimit(
    items.reduce((sum: number, item) => sum + stated(item ?? {}), 0),
    limits.bankCategories,
    'categories in the bank',
  );
  return assembleBank(
    settings,
    Array.from(items, (item, index) => readItem(item, index, settings.D)),
  );
}

export function indexOf(bank: Bank): BankIndex {
  const known = indexes.get(bank);
  if (known) return known;
  if (!isBank(bank)) {
    throw mismatch('invalid-bank', 'bank', bank, 'the result of createBank, bankFromMatrix or parseBank');
  }
  const index = indexOf(createBank(bank));
  indexes.set(bank, index);
  return index;
}

export function itemById<T>(
  index: { byId: Map<string, T> },
  id: unknown,
  subject: string,
  code: ErrorCode = 'invalid-option',
): T {
  const item = isId(id) ? index.byId.get(String(id)) : undefined;
  if (!item) throw new OgiveError(code, `${subject}: the bank has no item with the id ${show(id)}.`);
  return item;
}

export const scoredItems = (bank: Bank): Item[] => bank.items.filter(({ model }) => model !== 'unscored');
