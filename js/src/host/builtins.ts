// Stand-ins for the built-ins that Prototype.js replaces. Nothing imports them: js/scripts/sturdy-builtins.mjs does.

/** Prototype's ignores the mapper, and finds nothing in a set or an iterator. */
export function arrayFrom<T>(source: ArrayLike<T> | Iterable<T>, map?: (value: T, index: number) => unknown) {
  const list = typeof source === 'object' && 'length' in source ? source : [...(source as Iterable<T>)];
  const result = [];
  for (let i = 0; i < list.length; i++) result.push(map ? map(list[i], i) : list[i]);
  return result;
}

/** Prototype's includes inherited values. */
export function objectValues<T>(object: Record<string, T>): T[] {
  return Object.keys(object).map((key) => object[key]);
}

/** Prototype 1.6 gives arrays a `toJSON` that makes strings of them. */
export function jsonStringify(...given: Parameters<JSON['stringify']>): string {
  const { stringify } = JSON;
  const arrays = Array.prototype as { toJSON?: unknown };
  const { toJSON } = arrays;
  if (toJSON) arrays.toJSON = undefined;
  try {
    return stringify(...given);
  } finally {
    if (toJSON) arrays.toJSON = toJSON;
  }
}

/** Prototype 1.7.3 deletes this method of arrays, and in earlier versions it copies the array. */
export function entries(collection: { entries(): unknown } | undefined): unknown {
  return Array.isArray(collection) ? arrayFrom(collection, (value, i) => [i, value]).values() : collection?.entries();
}

/** In Prototype 1.6.0 this method of arrays unwraps a single value. */
export function reduce<T>(
  list: T[] | undefined,
  step: (total: T, value: T, index: number, list: T[]) => T,
  ...initial: T[]
) {
  if (!list) return undefined;
  let total = initial.length > 0 ? initial[0] : list[0];
  for (let i = 1 - initial.length; i < list.length; i++) if (i in list) total = step(total, list[i], i, list);
  return total;
}
