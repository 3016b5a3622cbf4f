import { type Bank, type BankSettings, createBank } from 'ogive';
import { creditFor } from '../banks/credit.js';
import { SAMPLES } from '../banks/samples.js';
import { useStore } from '../state/store.js';
import { select, selection } from './selection.js';
import type { BankSource, SavedBank } from './things.js';
import { findThing, freeName, save, thingsOf, workspace } from './workspace.js';

const [FIRST_SAMPLE] = Object.keys(SAMPLES);
const builtSamples = new Map<string, SavedBank>();

/** A sample's id is its name. It enters the workspace only once it is changed. */
export function findBank(id: string | undefined): SavedBank | undefined {
  const saved = findThing('bank', id);
  if (saved || id === undefined || !Object.hasOwn(SAMPLES, id)) return saved;
  if (!builtSamples.has(id)) {
    builtSamples.set(id, { kind: 'bank', id, name: id, bank: SAMPLES[id](), credit: creditFor(id) });
  }
  return builtSamples.get(id);
}

export function listBanks(): { id: string; name: string }[] {
  const samples = Object.keys(SAMPLES).filter((id) => !findThing('bank', id));
  return [...thingsOf('bank'), ...samples.map((id) => ({ id, name: id }))];
}

/** The bank that Explore, Design, Score and the trial test work on. */
export const currentBank = () => (findBank(selection.value.bankId) ?? findBank(FIRST_SAMPLE)) as SavedBank;

export function useCurrentBank(): SavedBank {
  useStore(workspace);
  useStore(selection);
  return currentBank();
}

/** Throws, and changes nothing, if the settings are invalid. */
export function adjustBank(settings: BankSettings): void {
  const current = currentBank();
  const bank = createBank({ ...current.bank, ...settings });
  save({ ...current, bank, settings: { ...current.settings, ...settings } });
}

/** Keeps a bank that has been read from a file, or read from it again, and makes it the current one. */
export function keepFileBank(id: string, source: BankSource, read: Bank): void {
  const before = findThing('bank', id);
  const settings = { ...before?.settings };
  // The prior that was stated last holds.
  if (source.mean !== before?.source?.mean || source.sd !== before?.source?.sd) delete settings.prior;
  const name = before?.name ?? freeName({ kind: 'bank', id }, source.file.name);
  save({ kind: 'bank', id, name, source, settings, bank: createBank({ ...read, ...settings }) });
  select({ bankId: id });
}
