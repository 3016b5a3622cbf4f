import { core } from '../core.js';
import type { BankIndex } from './bank.js';
import { packItems } from './pack.js';

/** The bank's serial number, once the core has a copy. It keeps only the most recent, so ask before every call. */
export function load({ serial, bank, items, groups }: BankIndex): number {
  if (!core().hasBank(serial)) core().loadBank(serial, packItems(core(), items, groups), items.length, bank.D);
  return serial;
}
