import type { Bank, Design } from 'ogive';
import { MORE_FIELDS, mainFields } from './rule-fields.js';

type Json = Record<string, unknown>;

export const ruleAt = (design: Design, path: string): unknown =>
  path.split('.').reduce<unknown>((part, key) => (part as Json | undefined)?.[key], design);

/** `undefined` takes the value out, and with it any part that is left empty. */
function withValue(part: Json | undefined, [key, ...rest]: string[], value: unknown): Json | undefined {
  const inner = rest.length > 0 ? withValue(part?.[key] as Json, rest, value) : value;
  const entries = Object.entries({ ...part, [key]: inner }).filter(([, each]) => each !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Sets one rule, and takes out those that it makes meaningless, such as the grid of an estimator that has none. */
export function withRule(before: Design, bank: Bank, path: string, value: unknown): Design {
  // Without `stop`, a design would end at 20 items, which the form would not show.
  const set = (design: Design, at: string, to: unknown): Design => ({
    stop: {},
    ...withValue(design as Json, at.split('.'), to),
  });
  let design = set(before, path, value);
  for (const { path: other, applies } of Object.values({ ...mainFields(bank), ...MORE_FIELDS }).flat()) {
    if (applies?.(before, bank) && !applies(design, bank)) design = set(design, other, undefined);
  }
  return design;
}
