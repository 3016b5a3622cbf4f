import type { Bank } from '../bank/types.js';
import type { Design } from '../design/types.js';
import { isOutOfMemory, OgiveError } from '../errors.js';
import { startTest } from '../test/adaptive-test.js';
import { resumeTest } from '../test/resume.js';
import type { AdaptiveTest } from '../test/types.js';
import { type StoredTest, TestStorage } from './storage.js';

export type Notice = 'resumed' | 'followedTab' | 'forked' | 'erased' | 'unreadable';

/** The state behind the element: which test is on show, and whether it is safely stored. It knows no DOM. */
export class Sitting {
  readonly storage: TestStorage | undefined;
  /** The test on show; none before Start. */
  test: AdaptiveTest | undefined;
  /** A finished test found in storage. It may be someone else's, so it is shown only on request. */
  kept: AdaptiveTest | undefined;
  /** Whose test is on show, or empty. */
  name = '';
  notice: Notice | undefined;
  /** Why storage last failed, until it next works. */
  storageError: unknown;
  /** The answer that going back has just withdrawn. */
  earlier: number | null | undefined;
  #bank: Bank;
  readonly #design: Design;
  #shownAt = performance.now();

  constructor(bank: Bank, design: Design, storageKey: string | null) {
    startTest(bank, design); // a design that cannot work is refused before anyone presses Start
    this.#bank = bank;
    this.#design = design;
    this.storage = storageKey ? new TestStorage(storageKey) : undefined;
    const found = this.#resume((storage) => storage.open());
    if (found?.stopReason) this.kept = found;
    else if (found) this.#enter(found);
  }

  /** Whether the test on show can leave the screen without loss. */
  get isStored(): boolean {
    return this.storage !== undefined && !this.storageError;
  }

  /** The test on show, as it is stored or would be. */
  get entry(): StoredTest | undefined {
    const { test, name, storage } = this;
    const startedAt = storage?.id && storage.startOf(storage.id);
    if (!test || !startedAt) return undefined;
    return { id: storage.id, startedAt, name, isExported: false, saved: JSON.stringify(test.save()) };
  }

  /** Every stored test. If storage is blocked there are none, and `storageError` already says so. */
  list(): StoredTest[] {
    try {
      return this.storage?.list() ?? [];
    } catch {
      return [];
    }
  }

  /** Shows a test that has just been read from storage, and makes it this tab's own. */
  #enter(test: AdaptiveTest): void {
    this.#show(test, test.stopReason ? undefined : 'resumed');
    this.name = '';
    this.#useStorage((storage) => {
      this.name = storage.nameOf(storage.id as string);
      storage.claim();
    });
  }

  /** Shows any stored test, finished or not. */
  open(id: string): void {
    this.#show(undefined);
    const found = this.#resume((storage) => storage.take(id));
    if (found) this.#enter(found);
  }

  /** Deletes a stored test, from the start screen. */
  erase(id: string): void {
    if (id === this.storage?.id) this.leave('remove');
    else this.#useStorage((storage) => storage.erase(id));
  }

  #useStorage<T>(use: (storage: TestStorage) => T): T | undefined {
    try {
      const result = this.storage && use(this.storage);
      this.storageError = undefined;
      return result;
    } catch (error) {
      this.storageError = error;
      return undefined;
    }
  }

  #resume(read: (storage: TestStorage) => string | null): AdaptiveTest | undefined {
    const saved = this.#useStorage(read);
    try {
      return typeof saved === 'string' ? resumeTest(this.#bank, saved) : undefined;
    } catch (error) {
      if (!(error instanceof OgiveError) || isOutOfMemory(error)) throw error;
      this.storage?.detach();
      this.notice = 'unreadable';
      return undefined;
    }
  }

  #show(test: AdaptiveTest | undefined, notice?: Notice): void {
    this.test = test;
    this.kept = this.earlier = undefined;
    this.notice = notice;
    this.#shownAt = performance.now();
  }

  #save(test: AdaptiveTest): void {
    this.#show(test);
    this.store();
  }

  /** Goes on with a bank that differs in wording only, such as a translation. Returns false for any other. */
  reword(bank: Bank): boolean {
    if (!this.test) return false;
    try {
      this.test = resumeTest(bank, this.test.save());
    } catch (error) {
      if (error instanceof OgiveError && !isOutOfMemory(error)) return false;
      throw error;
    }
    this.#bank = bank;
    return true;
  }

  /** Writes the test on show to storage. */
  store(): void {
    const { test } = this;
    if (test) this.notice = this.#useStorage((storage) => storage.write(test.save(), this.name)) ? 'forked' : undefined;
  }

  start(name: string): void {
    const test = startTest(this.#bank, this.#design);
    this.storage?.detach();
    this.name = name;
    this.#save(test);
  }

  showKept(): void {
    if (this.kept) this.#enter(this.kept);
  }

  /** `null` skips the item. */
  answer(test: AdaptiveTest, score: number | null): void {
    const timing = { seconds: Math.round(performance.now() - this.#shownAt) / 1000 };
    if (score === null) test.skip(timing);
    else test.answer(score, timing);
    this.#save(test);
  }

  /** The time already spent is carried over, so going back does not stop the clock. */
  back(test: AdaptiveTest): void {
    const { response, seconds = 0 } = test.history[test.history.length - 1];
    const shownAt = this.#shownAt - 1000 * seconds;
    test.undo();
    this.#save(test);
    this.#shownAt = shownAt;
    this.earlier = response;
  }

  /** Returns to the start screen, and leaves storage as it is. */
  reset(): void {
    this.storage?.detach();
    this.storageError = undefined;
    this.#show(undefined);
  }

  /** Returns to the start screen, unless the result was to be kept and storage fails. */
  leave(how: 'shelve' | 'remove'): void {
    this.#useStorage((storage) => storage[how]());
    if (!this.storageError || how === 'remove') this.#show(undefined);
  }

  /** Catches up with another tab. With no `event`, with all it has done. Returns whether anything changed. */
  follow(event?: StorageEvent): boolean {
    // Answers that exist only here must not be replaced.
    if (this.storageError) return false;
    const isRunning = this.test?.stopReason === null;
    const change = this.#useStorage((storage) => (event ? storage.changeIn(event) : storage.changeSince(isRunning)));
    if (!change || (change === 'left' && isRunning)) return false;
    // The result was hidden for the next person, who must not find it in this tab.
    if (change === 'left') this.leave('shelve');
    else if (change === 'overwritten') this.store();
    else this.#catchUp(isRunning);
    return true;
  }

  #catchUp(isRunning: boolean): void {
    this.notice = undefined;
    const found = this.#resume((storage) => storage.reread());
    if (found && this.test) this.#show(found, 'followedTab');
    else if (found) this.kept = found.stopReason ? found : undefined;
    else if (isRunning) this.notice ??= 'erased';
    else this.#show(undefined, this.notice);
  }
}
