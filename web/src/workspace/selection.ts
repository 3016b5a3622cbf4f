import type { Method } from 'ogive';
import { createStore } from '../state/store.js';

/** What the views are working on. Each tab keeps its own, and a new tab starts from the last. */
interface Selection {
  bankId?: string;
  answersId?: string;
  method?: Method;
}

const KEY = 'ogive-site-selection';

function restore(): Selection {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? '{}');
  } catch {
    return {};
  }
}

export const selection = createStore<Selection>({});

function keep(storages: () => Storage[]): void {
  try {
    for (const storage of storages()) storage.setItem(KEY, JSON.stringify(selection.value));
  } catch {
    // Storage is blocked or full. No work is lost with the selection.
  }
}

export function select(part: Selection): void {
  selection.set({ ...selection.value, ...part });
  keep(() => [sessionStorage, localStorage]);
}

selection.set(restore());
keep(() => [sessionStorage]);
