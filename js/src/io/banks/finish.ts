import { assembleBank, indexOf, settingsSchema } from '../../bank/bank.js';
import type { Bank, BankSettings, Item } from '../../bank/types.js';
import { parse } from '../../check/schema.js';
import { type OgiveError, show } from '../../errors.js';
import { checkLimit, limits } from '../../limits.js';
import type { Problems } from '../problems.js';

/** The settings that are stated at all: the caller's, or else the file's own. */
export function settingsOf(own: BankSettings, given: BankSettings): BankSettings {
  const { D = own.D, prior = own.prior, scale = own.scale } = given;
  const checked = parse(settingsSchema, { D, prior, scale }, 'bank', 'invalid-file');
  return {
    ...(D !== undefined && { D }),
    ...(prior && { prior: checked.prior }),
    ...(scale && { scale: checked.scale }),
  };
}

/** Throws all the problems at once, repeated ids among them. */
export function finish(
  settings: BankSettings,
  items: Item[],
  problems: Problems,
  rowOf: (index: number) => number,
  idColumn?: string,
): Bank {
  let bank: Bank | undefined;
  let refusal: unknown;
  try {
    if (items.at(-1)?.index === items.length - 1) bank = assembleBank(settings, items);
  } catch (error) {
    if ((error as OgiveError).code !== 'invalid-bank') throw error;
    refusal = error;
  }
  const firstRows = new Map<string, number>();
  for (const { id, index } of bank ? [] : items) {
    if (firstRows.has(id))
      problems.add(rowOf(index), idColumn, `the id ${show(id)} is also in row ${firstRows.get(id)}.`);
    else firstRows.set(id, rowOf(index));
  }
  problems.throwIfAny();
  if (!bank) throw refusal;
  checkLimit(indexOf(bank).categories, limits.bankCategories, 'categories in the bank');
  return bank;
}
