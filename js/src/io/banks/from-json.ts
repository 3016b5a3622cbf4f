// Ogive's own JSON, which has no columns to map.
import { bankSchema } from '../../bank/bank.js';
import { readItem } from '../../bank/item.js';
import type { Item } from '../../bank/types.js';
import { isRecord, parse, refuseOptions } from '../../check/schema.js';
import { OgiveError } from '../../errors.js';
import { checkLimit, limits } from '../../limits.js';
import { Problems } from '../problems.js';
import { LIST_COLUMNS } from './dialects/flat.js';
import { finish, settingsOf } from './finish.js';
import { agrees } from './model-names.js';
import type { ParseBankOptions } from './types.js';

/** Databases export absent wording as null. A null parameter stays, to be refused. */
function withoutNulls(input: unknown): unknown {
  for (const field of ['group', 'text', 'options']) if (isRecord(input) && input[field] === null) delete input[field];
  return input;
}

const FIRST_OF_LISTS = Object.values(LIST_COLUMNS).map((base) => `${base}1`);

/** Items that name no model are jsCAT's. Those with a field such as step1 are the rows of a table. */
const isOwnItem = (item: unknown) =>
  isRecord(item) && 'model' in item && 'id' in item && !FIRST_OF_LISTS.some((field) => field in item);

export const isOwnJson = (json: unknown): boolean => isRecord(json) || (Array.isArray(json) && json.every(isOwnItem));

/** The items that can be read, and a function that gives the bank or throws what is wrong with the rest. */
export function readOwnJson(json: unknown, options: ParseBankOptions) {
  const { items: inputs, ...own } = parse(
    bankSchema,
    Array.isArray(json) ? { items: json } : json,
    'bank',
    'invalid-file',
  );
  refuseOptions(options, ['attributes', 'sfile', 'groupColumn', 'parameterSet'], 'options', "Ogive's JSON");
  if (options.columns?.length) refuseOptions(options, ['columns'], 'options', "Ogive's JSON");
  checkLimit(inputs.length, limits.items, 'items');
  const settings = settingsOf(own, options);
  const problems = new Problems('Record');
  const items: Item[] = [];
  inputs.forEach((input, index) => {
    try {
      const item = readItem(withoutNulls(input), index, settings.D ?? 1);
      if (agrees(options.model, item.model)) items.push(item);
      else problems.add(index + 1, undefined, `the item is ${item.model}, but ${options.model} was named.`);
    } catch (error) {
      if (!(error instanceof OgiveError)) throw error;
      problems.add(index + 1, undefined, error.message);
    }
  });
  return {
    settings,
    items,
    count: inputs.length,
    toBank: () => finish(settings, items, problems, (index) => index + 1),
  };
}
