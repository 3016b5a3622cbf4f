import { analysis } from '../analysis.js';
import { indexOf } from '../bank/bank.js';
import { load } from '../bank/load.js';
import type { Bank, Item } from '../bank/types.js';
import { ability, options as optionsOf, parse } from '../check/schema.js';
import { finiteOrNull } from '../estimate/report.js';
import { chosenItems, type ItemChoice, itemChoiceFields } from './choice.js';

/** The probability of each category of each item at `theta`. An unscored item has an empty row. */
export function probabilities(bank: Bank, theta: number): number[][] {
  const index = indexOf(bank);
  const values: Float64Array = analysis().probabilities(load(analysis(), index), parse(ability, theta, 'theta'));
  let next = 0;
  return bank.items.map(({ model, categories }) => {
    const row: number[] = [];
    while (model !== 'unscored' && row.length < categories) row.push(values[next++]);
    return row;
  });
}

/** Each item's Fisher information at `theta`, with D in it. */
export function information(bank: Bank, theta: number): number[] {
  const index = indexOf(bank);
  const values: Float64Array = analysis().information(load(analysis(), index), parse(ability, theta, 'theta'));
  return bank.items.map((_, i) => values[i]);
}

const choiceSchema = optionsOf(itemChoiceFields);

function describeEach<T>(bank: Bank, options: ItemChoice, describe: (serial: number, item: Item) => T): T[] {
  const index = indexOf(bank);
  const items = chosenItems(index, parse(choiceSchema, options, 'options'));
  const serial = load(analysis(), index);
  return items.map((item) => describe(serial, item));
}

export interface InformationPeak {
  item: Item;
  theta: number;
  information: number;
}

/** Where each item is most informative. Of several peaks, the highest. */
export function informationPeaks(bank: Bank, options: ItemChoice = {}): InformationPeak[] {
  return describeEach(bank, options, (serial, item) => {
    const peak: Float64Array = analysis().peak(serial, item.index);
    return { item, theta: peak[0], information: peak[1] };
  });
}

export interface ModalCategories {
  item: Item;
  /** The categories that are the likeliest somewhere, from low ability to high. `null` is an open end. */
  modal: { category: number; from: number | null; to: number | null }[];
  /** The rest, such as those between reversed steps. */
  never: number[];
}

/** Which category of each item is the likeliest at which abilities. */
export function modalCategories(bank: Bank, options: ItemChoice = {}): ModalCategories[] {
  return describeEach(bank, options, (serial, item) => {
    const values: Float64Array = analysis().modalRanges(serial, item.index);
    const modal: ModalCategories['modal'] = [];
    for (let i = 0; i < values.length; i += 3) {
      modal.push({ category: values[i], from: finiteOrNull(values[i + 1]), to: finiteOrNull(values[i + 2]) });
    }
    const all = Array.from({ length: item.categories }, (_, k) => k);
    return { item, modal, never: all.filter((k) => !modal.some(({ category }) => category === k)) };
  });
}
