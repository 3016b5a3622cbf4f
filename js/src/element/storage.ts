import type { SavedTest } from '../test/types.js';

/** A test kept on this device. */
export interface StoredTest {
  id: string;
  /** In ISO 8601. */
  startedAt: string;
  /** For `resumeTest`. */
  saved: string;
}

/** Whether one saved test is the other with one answer added or taken back. */
function areOneStepApart(...texts: [string, string]): boolean {
  try {
    const [short, long] = texts
      .map((text) => (JSON.parse(text) as SavedTest).answers)
      .sort((a, b) => a.length - b.length);
    return long.length > 0 && JSON.stringify(short) === JSON.stringify(long.slice(0, -1));
  } catch {
    return false;
  }
}

/**
 * Each sitting has an entry of its own in localStorage, "key/time/random", and the entry "key" names the current one.
 * So starting afresh overwrites nothing. In sessionStorage "key" names this tab's own sitting, so that a reload does
 * not land in another tab's. Every method throws if storage is blocked or full.
 */
export class TestStorage {
  readonly #key: string;
  #id: string | undefined;
  /** The text that this tab last read or wrote. */
  #known: string | null = null;
  #wroteLast = false;

  constructor(key: string) {
    this.#key = key;
  }

  /** Takes up the current sitting, if there is one. */
  open(): string | null {
    const own = sessionStorage.getItem(this.#key);
    this.#id =
      own !== null && localStorage.getItem(own) !== null ? own : (localStorage.getItem(this.#key) ?? undefined);
    return this.reread();
  }

  /** Makes the sitting this tab's own. */
  claim(): void {
    if (this.#id !== undefined) sessionStorage.setItem(this.#key, this.#id);
  }

  reread(): string | null {
    this.#wroteLast = false;
    this.#known = this.#id === undefined ? null : localStorage.getItem(this.#id);
    return this.#known;
  }

  /**
   * What another tab has done to this tab's sitting. Browsers do not lock storage, so two tabs can each write without
   * seeing the other: then one of them is `overwritten`.
   */
  changeIn({ key, oldValue, newValue, storageArea }: StorageEvent): 'left' | 'changed' | 'overwritten' | undefined {
    if (this.#id === undefined || storageArea !== localStorage) return undefined;
    if (key === this.#key) return oldValue === this.#id && localStorage.getItem(key) !== this.#id ? 'left' : undefined;
    if ((key !== null && key !== this.#id) || localStorage.getItem(this.#id) === this.#known) return undefined;
    return this.#wroteLast && this.#known && newValue && !areOneStepApart(this.#known, newValue)
      ? 'overwritten'
      : 'changed';
  }

  /** The same, for the time that this tab was not listening. */
  changeSince(isRunning: boolean): 'left' | 'changed' | undefined {
    if (this.#id === undefined) return undefined;
    if (!isRunning && localStorage.getItem(this.#key) !== this.#id) return 'left';
    return localStorage.getItem(this.#id) === this.#known ? undefined : 'changed';
  }

  /** The next write begins a new sitting. */
  detach(): void {
    this.#id = undefined;
    this.#known = null;
  }

  /** Returns whether another tab had written to the sitting, in which case this one goes on in a copy. */
  write(saved: SavedTest): boolean {
    const stored = this.#id === undefined ? null : localStorage.getItem(this.#id);
    const isForked = stored !== null && stored !== this.#known;
    if (isForked) this.detach();
    this.#id ??= `${this.#key}/${new Date().toISOString()}/${Math.random().toString(36).slice(2, 8)}`;
    const text = JSON.stringify(saved);
    localStorage.setItem(this.#id, text);
    this.#known = text;
    this.#wroteLast = true;
    localStorage.setItem(this.#key, this.#id);
    this.claim();
    return isForked;
  }

  /** Keeps the sitting, but no longer offers it to whoever opens the page. */
  shelve(): void {
    if (localStorage.getItem(this.#key) === this.#id) localStorage.removeItem(this.#key);
    sessionStorage.removeItem(this.#key);
    this.detach();
  }

  remove(): void {
    if (this.#id !== undefined) localStorage.removeItem(this.#id);
    this.shelve();
  }

  /** Oldest first. */
  list(): StoredTest[] {
    return Object.keys(localStorage)
      .sort()
      .flatMap((id) => {
        const [, startedAt] =
          (id.startsWith(this.#key) && /^\/([\d-]+T[\d:.]+Z)\/\w*$/.exec(id.slice(this.#key.length))) || [];
        return startedAt ? [{ id, startedAt, saved: localStorage.getItem(id) as string }] : [];
      });
  }

  clear(): void {
    for (const { id } of this.list()) localStorage.removeItem(id);
    localStorage.removeItem(this.#key);
    this.shelve();
  }
}
