import type { SavedTest } from '../test/types.js';

/** A test kept on this device. */
export interface StoredTest {
  id: string;
  /** In ISO 8601. */
  startedAt: string;
  /** For `resumeTest`. */
  saved: string;
}

/**
 * Each sitting has an entry of its own in localStorage, "key/time/random", and the entry "key" names the current one.
 * So starting afresh overwrites nothing. Every method throws if storage is blocked or full.
 */
export class TestStorage {
  readonly #key: string;
  #id: string | undefined;
  /** The text that this tab last read or wrote. */
  #known: string | null = null;

  constructor(key: string) {
    this.#key = key;
  }

  /** Takes up the current sitting, if there is one. */
  open(): string | null {
    this.#id = localStorage.getItem(this.#key) ?? undefined;
    return this.reread();
  }

  reread(): string | null {
    this.#known = this.#id === undefined ? null : localStorage.getItem(this.#id);
    return this.#known;
  }

  /** Whether another tab has changed this tab's sitting. */
  isTouchedBy({ key }: StorageEvent): boolean {
    return this.#id !== undefined && (key === null || key === this.#id);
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
    localStorage.setItem(this.#key, this.#id);
    return isForked;
  }

  /** Keeps the sitting, but no longer offers it to whoever opens the page. */
  shelve(): void {
    if (localStorage.getItem(this.#key) === this.#id) localStorage.removeItem(this.#key);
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
    this.detach();
  }
}
