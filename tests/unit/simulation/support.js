import { bankOf, sampleItems } from '../support/banks.js';
import { sum } from '../support/numbers.js';

export const mean = (values) => sum(values) / values.length;

/** Items of the groups a, b and c in turn. */
export const groupedBank = (model, count, settings) =>
  bankOf(
    sampleItems(model, count).map((item, i) => ({ ...item, group: 'abc'[i % 3] })),
    settings,
  );

export const itemsOf = (trace) => trace.map(({ item }) => item.index);
