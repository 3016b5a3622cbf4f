import { type Bank, type BankSettings, createBank, type Design } from 'ogive';
import { extraversion } from '../banks/extraversion.js';
import { createStore } from './store.js';

/** The bank that Explore, Design, Score and the trial test work on. */
export interface CurrentBank {
  name: string;
  bank: Bank;
  /** Changes when another bank is chosen, but not when this one's settings do. */
  serial: number;
  /** The rules to try it with, if not the default ones. */
  trialDesign?: Design;
}

const KEY = 'ogive-site-bank';

function restore(): CurrentBank {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) as string);
    return { ...kept, bank: createBank(kept.bank) };
  } catch {
    return { ...extraversion, serial: 0 };
  }
}

export const currentBank = createStore(restore());

// Kept for the life of the tab, so that a reload does not end a test on the user's own bank.
currentBank.subscribe(() => {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(currentBank.value));
  } catch {
    // Too large, or storage is blocked: the bank lasts until the page is left.
  }
});

export function chooseBank(name: string, bank: Bank): void {
  currentBank.set({ name, bank, serial: currentBank.value.serial + 1 });
}

/** Throws, and changes nothing, if the settings are invalid. */
export function adjustBank(settings: BankSettings): void {
  currentBank.set({ ...currentBank.value, bank: createBank({ ...currentBank.value.bank, ...settings }) });
}

/** Opens the current bank as a test. */
export function tryBank(trialDesign?: Design): void {
  currentBank.set({ ...currentBank.value, trialDesign });
  location.hash = '#/try';
}
