import { type BankIndex, itemById, scoredItems } from '../bank/bank.js';
import type { Item, ItemId } from '../bank/types.js';
import { idList } from '../design/schema.js';
import { OgiveError, show } from '../errors.js';

export interface ItemChoice {
  /** The ids of the items to use. Default: every item that has parameters. */
  items?: readonly ItemId[];
}

/** @internal */
export const itemChoiceFields = { items: idList };

export function chosenItems(index: BankIndex, { items: ids }: ItemChoice): Item[] {
  const items = ids?.map((id) => itemById(index, id, 'options.items')) ?? scoredItems(index.bank);
  const seen = new Set<Item>();
  for (const item of ids ? items : []) {
    const problem = item.model === 'unscored' ? 'has no parameters' : seen.has(item) && 'is listed twice';
    if (problem) throw new OgiveError('invalid-option', `options.items: ${show(item.id)} ${problem}.`);
    seen.add(item);
  }
  if (items.length === 0) throw new OgiveError('invalid-option', 'There is no item with parameters to use.');
  return items;
}

export const indicesOf = (items: readonly Item[]) => items.map((item) => item.index);
export const categoriesOf = (items: readonly Item[]) => items.reduce((sum, item) => sum + item.categories, 0);
