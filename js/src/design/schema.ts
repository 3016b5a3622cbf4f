import * as v from 'valibot';
import { isId } from '../bank/item.js';
import type { ItemId } from '../bank/types.js';
import { ability, isBetween, isRecord, list, options, parse, seed, whole } from '../check/schema.js';
import { mismatch } from '../errors.js';
import { estimatorSchema } from '../estimate/options.js';
import { checkLimit, limits } from '../limits.js';
import { criterionFields } from './selection.js';
import { stopSchema } from './stop.js';
import type { Design } from './types.js';

export const idList = list(v.custom<ItemId>(isId, 'an item id'));

// Not the schema library's record, which drops keys such as "constructor" that are ordinary ids here.
const table = v.custom<Record<string, number>>(isRecord, 'an object of numbers');

// Counted before they are copied, since one long list may be named many times.
const enemies = v.lazy((sets) => {
  const count = Array.isArray(sets)
    ? sets.slice(0, limits.enemies + 1).reduce((sum, set) => sum + (Array.isArray(set) ? set.length || 1 : 0), 0)
    : 0;
  checkLimit(count, limits.enemies, 'ids in design.enemies');
  return list(idList);
});

const abilities = v.lazy((input) => (Array.isArray(input) ? list(ability) : ability));

const designSchema = options({
  seed,
  estimator: estimatorSchema,
  finalEstimator: estimatorSchema,
  start: options({
    items: idList,
    random: whole(0, limits.answers),
    theta: abilities,
    score: abilities,
  }),
  selection: options({ ...criterionFields, randomesque: whole(1, limits.items), strata: whole(1, 100) }),
  stop: stopSchema,
  content: table,
  enemies,
  exclude: idList,
  fieldTest: options({ items: idList, count: whole(0, limits.answers) }),
  exposure: table,
});

function copyTable(values: Record<string, number>, largest: number, subject: string): Record<string, number> {
  const copy = { ...values };
  for (const key of Object.keys(copy)) {
    if (isBetween(copy[key], 0, largest)) continue;
    throw mismatch('invalid-option', `${subject}[${JSON.stringify(key)}]`, copy[key], `a number from 0 to ${largest}`);
  }
  return copy;
}

/** A checked deep copy. Whether it suits a bank is for `planOf` to say. */
export function parseDesign(input: unknown = {}): Design {
  const design = parse(designSchema, input, 'design');
  if (design.content) design.content = copyTable(design.content, limits.magnitude, 'design.content');
  if (design.exposure) design.exposure = copyTable(design.exposure, 1, 'design.exposure');
  return design;
}
