import type { SavedTest } from '../test/types.js';

/** A test kept on this device. */
export interface StoredTest {
  /** It never changes, and no other test has it. */
  id: string;
  /** In ISO 8601. */
  startedAt: string;
  /** Whose it is, or empty. */
  name: string;
  /** Whether it has been passed to `markExported` since it last changed. */
  isExported: boolean;
  /** For `resumeTest`. */
  saved: string;
}

/** What can be said of a saved test without its bank. Of a damaged one, nothing. */
export function peek(saved: string | null): Partial<SavedTest> {
  try {
    return JSON.parse(saved ?? '') ?? {};
  } catch {
    return {};
  }
}

/** The sittings that this page has shown since it was loaded. An element that is made anew goes on with them. */
const shownHere = new Set<string>();

const wasReloaded = () =>
  performance
    .getEntriesByType?.('navigation')
    .some((entry) => (entry as PerformanceNavigationTiming).type === 'reload');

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
 * Each sitting has an entry of its own in localStorage, "key/time/random", with "/name" and "/exported" beside it. So
 * starting afresh overwrites nothing. The entry "key" names the sitting last written. In sessionStorage "key" names this
 * tab's own, so that a reload does not land in another tab's. Every method throws if storage is blocked or full.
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

  /** This tab's sitting. It has an id from its first write, even one that fails. */
  get id(): string | undefined {
    return this.#id;
  }

  /**
   * Takes up the sitting that this tab was showing a moment ago, or else the last one if it is finished. Whoever opens
   * the page anew may be someone else, so is put inside nobody's test.
   */
  open(): string | null {
    const own = sessionStorage.getItem(this.#key);
    const isStored = own !== null && localStorage.getItem(own) !== null;
    const saved = this.take(isStored ? own : (localStorage.getItem(this.#key) ?? undefined));
    const { answers, stopReason } = peek(saved);
    const isUnfinished = answers !== undefined && !stopReason;
    if (!isUnfinished || (isStored && (shownHere.has(own) || wasReloaded()))) return saved;
    sessionStorage.removeItem(this.#key);
    this.detach();
    return null;
  }

  take(id: string | undefined): string | null {
    this.#id = id;
    return this.reread();
  }

  /** Makes the sitting this tab's own. */
  claim(): void {
    if (this.#id === undefined) return;
    shownHere.add(this.#id);
    sessionStorage.setItem(this.#key, this.#id);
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
    if (key === this.#key) return oldValue === this.#id && newValue === null ? 'left' : undefined;
    if ((key !== null && key !== this.#id) || localStorage.getItem(this.#id) === this.#known) return undefined;
    return this.#wroteLast && this.#known && newValue && !areOneStepApart(this.#known, newValue)
      ? 'overwritten'
      : 'changed';
  }

  /** The same, for the time that this tab was not listening. */
  changeSince(isRunning: boolean): 'left' | 'changed' | undefined {
    if (this.#id === undefined) return undefined;
    if (!isRunning && localStorage.getItem(this.#key) === null) return 'left';
    return localStorage.getItem(this.#id) === this.#known ? undefined : 'changed';
  }

  /** The next write begins a new sitting. */
  detach(): void {
    this.#id = undefined;
    this.#known = null;
  }

  /** Returns whether another tab had written to the sitting, in which case this one goes on in a copy. */
  write(saved: SavedTest, name: string): boolean {
    this.#id ??= this.#newId();
    const stored = localStorage.getItem(this.#id);
    const isForked = stored !== null && stored !== this.#known;
    if (isForked) this.#id = this.#newId();
    const text = JSON.stringify(saved);
    // The name goes first, so that no answers are ever stored without it.
    if (name) localStorage.setItem(`${this.#id}/name`, name);
    localStorage.removeItem(`${this.#id}/exported`);
    localStorage.setItem(this.#id, text);
    this.#known = text;
    this.#wroteLast = true;
    this.claim();
    localStorage.setItem(this.#key, this.#id);
    return isForked;
  }

  #newId(): string {
    return `${this.#key}/${new Date().toISOString()}/${Math.random().toString(36).slice(2, 8)}`;
  }

  /** Keeps the sitting, but no longer offers it to whoever opens the page. */
  shelve(): void {
    if (localStorage.getItem(this.#key) === this.#id) localStorage.removeItem(this.#key);
    sessionStorage.removeItem(this.#key);
    this.detach();
  }

  remove(): void {
    if (this.#id !== undefined) this.erase(this.#id);
    this.shelve();
  }

  /** Deletes any sitting, and all that is kept beside it. */
  erase(id: string): void {
    for (const entry of [this.#version1NameEntry(id), `${id}/name`, `${id}/exported`, id])
      localStorage.removeItem(entry);
    if (localStorage.getItem(this.#key) === id) localStorage.removeItem(this.#key);
  }

  /** Version 1 kept a name under its test's seed. */
  #version1NameEntry(id: string): string {
    return `${this.#key}-name-${peek(localStorage.getItem(id)).seed}`;
  }

  nameOf(id: string): string {
    return localStorage.getItem(`${id}/name`) ?? localStorage.getItem(this.#version1NameEntry(id)) ?? '';
  }

  /** A test that has changed since it was listed is not marked. */
  markExported({ id, saved }: StoredTest): void {
    if (localStorage.getItem(id) === saved) localStorage.setItem(`${id}/exported`, '1');
  }

  /** Nothing, if the id is not that of a sitting under this key. */
  startOf(id: string): string | undefined {
    return id.startsWith(this.#key) ? /^\/([\d-]+T[\d:.]+Z)\/\w*$/.exec(id.slice(this.#key.length))?.[1] : undefined;
  }

  /** Oldest first. */
  list(): StoredTest[] {
    return Object.keys(localStorage)
      .sort()
      .flatMap((id) => {
        const startedAt = this.startOf(id);
        const saved = startedAt ? localStorage.getItem(id) : null;
        if (!startedAt || saved === null) return [];
        const isExported = localStorage.getItem(`${id}/exported`) !== null;
        return [{ id, startedAt, name: this.nameOf(id), isExported, saved }];
      });
  }

  /** It also takes names whose tests are gone or could not be written. */
  clear(): void {
    const isOwn = (entry: string) =>
      this.startOf(entry) ??
      this.startOf(entry.replace(/\/(name|exported)$/, '')) ??
      entry.replace(/-name-\d+$/, '') === this.#key;
    for (const entry of Object.keys(localStorage)) if (isOwn(entry)) localStorage.removeItem(entry);
    this.shelve();
  }
}
