import { core } from '../core.js';
import type { BankIndex } from './bank.js';
import { appendRow, MODELS } from './models.js';

let modelIndices: Record<string, number> | undefined;

/** The bank's serial number, once the core has a copy. It keeps only the most recent, so ask before every call. */
export function load({ serial, bank, groups }: BankIndex): number {
  if (core().hasBank(serial)) return serial;
  modelIndices ??= Object.fromEntries(MODELS.map((model) => [model, core().modelIndex(model)]));
  const packed: number[] = [];
  for (const item of bank.items) {
    const start = packed.push(modelIndices[item.model], groups.get(item.group) as number, 0);
    packed[start - 1] = appendRow(item, packed).length - start;
  }
  core().loadBank(serial, packed, bank.items.length, bank.D);
  return serial;
}
