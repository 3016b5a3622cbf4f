import type { MainModule } from '../generated/core.js';
import type { BankIndex } from './bank.js';
import { packItems } from './pack.js';

type BankHolder = Pick<MainModule, 'modelIndex' | 'hasBank' | 'loadBank'>;

/** The bank's serial number, once the module has a copy. It keeps only the most recent, so ask before every call. */
export function load(module: BankHolder, { serial, bank, items, groups }: BankIndex): number {
  if (!module.hasBank(serial)) module.loadBank(serial, packItems(module, items, groups), items.length, bank.D);
  return serial;
}
