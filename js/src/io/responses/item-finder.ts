import { isNumeric, keyOf, toNumber } from '../table/cells.js';
import type { KnownItem } from './types.js';

/** An item's place in the bank. */
export type FindItem = (name: string) => number | undefined;

/** In a number, the punctuation is the meaning. */
export const spellingKey = (name: string) => (isNumeric(name) ? `#${toNumber(name)}` : keyOf(name));

/** Finds an item by its id, or else by a spelling of its id or wording that can mean only one. */
export function itemFinder(items: readonly KnownItem[]): FindItem {
  const byId = new Map(items.map(({ id }, index) => [id, index]));
  const indexBy = (field: 'id' | 'text') => {
    const index = new Map<string, number | undefined>();
    items.forEach((item, place) => {
      const key = spellingKey(item[field] ?? '');
      index.set(key, index.has(key) || key === '' ? undefined : place);
    });
    return index;
  };
  let spellings: Map<string, number | undefined>[] | undefined;
  return (name) => {
    if (byId.has(name)) return byId.get(name);
    spellings ??= [indexBy('id'), indexBy('text')];
    const key = spellingKey(name);
    return spellings[0].get(key) ?? spellings[1].get(key);
  };
}
