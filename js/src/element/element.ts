import type { Bank, BankInput } from '../bank/types.js';
import { isCoreRunning } from '../core.js';
import type { Design } from '../design/types.js';
import { OgiveError } from '../errors.js';
import { type NoScore, reportable } from '../test/no-score.js';
import type { AdaptiveTest, HistoryEntry, TestEstimate } from '../test/types.js';
import { ready } from '../wasm/loader.js';
import { rosterOf } from './roster.js';
import { type Controls, noticeOf, screenOf, storageAlertOf } from './screens.js';
import { Sitting } from './sitting.js';
import { asBank, fetchBank, inlineBank, isOn, parseJson, readSetting } from './source.js';
import { type StoredTest, TestStorage } from './storage.js';
import { defaultStrings, readStrings, type Strings } from './strings.js';
import { STYLES } from './styles.js';
import { make } from './views.js';

/** The `detail` of each event. They bubble, also out of shadow roots. */
export interface OgiveEventDetails {
  /** Whenever the screen changes. `test` is the one on show, if any. */
  'ogive-change': { test: AdaptiveTest | undefined };
  'ogive-start': { test: AdaptiveTest };
  /** After each answer or skip. */
  'ogive-answer': { test: AdaptiveTest; entry: HistoryEntry; estimate: TestEstimate | NoScore };
  /** After the answer that ends the test. */
  'ogive-finish': { test: AdaptiveTest; estimate: TestEstimate | NoScore };
  /** The bank or design was refused, or storage or the browser failed. */
  'ogive-error': { error: unknown };
}

const SWITCHES = ['allow-back', 'allow-skip', 'ask-name', 'roster'];

// A server has no HTMLElement, and must still be able to import this.
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/**
 * `<ogive-test>`: a whole test from a bank. Its attributes are `src`, `bank`, `design`, `strings`, `storage-key`,
 * `allow-back`, `allow-skip`, `ask-name` and `roster`.
 */
export class OgiveTestElement extends Base {
  static readonly observedAttributes = ['src', 'bank', 'design', 'strings', 'storage-key', ...SWITCHES];

  readonly #alert = make('div', { part: 'alert', role: 'alert' });
  readonly #notice = make('div', { part: 'notice', role: 'status' });
  readonly #screen = make('div', { part: 'screen' });
  readonly #roster = make('div', { part: 'roster' });
  /** It outlives each drawing of the start screen, and so does what has been typed in it. */
  readonly #nameInput = make('input', { part: 'name-input', autocomplete: 'off' }) as HTMLInputElement;
  #bank: Bank | BankInput | undefined;
  #design: Design | undefined;
  #ownStrings: Partial<Strings> | undefined;
  #strings: Strings = defaultStrings;
  /** It outlives a spell of bad settings, so that correcting them brings the answers back. */
  #sitting: Sitting | undefined;
  #isUsable = false;
  /**
   * The settings last acted on, as text. Frameworks set equal values on every render, and render on every event, so
   * these must neither end a test nor cause an event.
   */
  #applied = { bank: '', rules: '', look: '' };
  #failure: string | undefined;
  /** Fetched once, so that a test under way does not depend on the network. */
  #fetched: { src: string; text: string } | undefined;
  #updates = 0;
  #isUpdating = false;
  #waitingStart: { name?: string } | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    // Unlike a style element, this needs nothing of a content security policy. A browser without it must get as far as
    // saying that it is too old.
    if (root.adoptedStyleSheets) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLES);
      root.adoptedStyleSheets = [sheet];
    }
    root.append(this.#alert, this.#notice, this.#screen, this.#roster);
    this.#nameInput.addEventListener('keydown', ({ key, isComposing }) => {
      if (key === 'Enter' && !isComposing) this.#start();
    });
  }

  /** A bank, or input for `createBank`. It takes precedence over `src` and a child script. */
  get bank(): Bank | BankInput | undefined {
    return this.#bank;
  }
  set bank(bank) {
    this.#bank = bank;
    this.#update();
  }

  get design(): Design | undefined {
    return this.#design;
  }
  set design(design) {
    this.#design = design;
    this.#update();
  }

  /** Replacements for any of `defaultStrings`. */
  get strings(): Partial<Strings> | undefined {
    return this.#ownStrings;
  }
  set strings(strings) {
    this.#ownStrings = strings;
    this.#update();
  }

  /** The test on show, to read from. There is none before Start. */
  get test(): AdaptiveTest | undefined {
    return this.#isUsable ? this.#sitting?.test : undefined;
  }

  /** The test on show, as it is stored or, if storage has failed, would be. It needs a `storage-key`. */
  get entry(): StoredTest | undefined {
    return this.#sitting?.entry;
  }

  /** Starts a new test, as soon as the bank has loaded. Those in storage stay there. */
  start(person: { name?: string } = {}): void {
    if (this.#isUpdating) this.#waitingStart = person;
    else this.#start(person.name);
  }

  /** Returns to the start screen, from which the test can be continued. A test that is not stored stays on show. */
  pause(): void {
    if (this.#sitting?.isStored) this.#act((sitting) => sitting.leave('shelve'));
  }

  /** Sets `isExported` on these of `storedTests()`, until they next change. It throws if storage is blocked or full. */
  markExported(tests: readonly StoredTest[]): void {
    for (const test of tests) this.#storage()?.markExported(test);
  }

  /** Every test under this storage key, finished or not, oldest first. It throws if storage is blocked. */
  storedTests(): StoredTest[] {
    return this.#storage()?.list() ?? [];
  }

  /** Deletes every test under this storage key, and returns to the start screen. It throws if storage is blocked. */
  clear(): void {
    this.#storage()?.clear();
    this.#sitting?.reset();
    this.#render(this.#hasFocus());
  }

  connectedCallback(): void {
    // Properties that were set before the element was defined hide the accessors.
    for (const name of ['bank', 'design', 'strings']) {
      const own = Object.getOwnPropertyDescriptor(this, name);
      if (own && Reflect.deleteProperty(this, name)) Reflect.set(this, name, own.value);
    }
    addEventListener('storage', this.#onStorage);
    addEventListener('beforeunload', this.#onUnload);
    if (this.#sitting?.follow()) this.#render();
    this.#update();
  }

  disconnectedCallback(): void {
    removeEventListener('storage', this.#onStorage);
    removeEventListener('beforeunload', this.#onUnload);
  }

  attributeChangedCallback(): void {
    this.#update();
  }

  readonly #onStorage = (event: StorageEvent) => {
    if (this.#sitting?.follow(event)) this.#render(this.#hasFocus());
    else this.#renderRoster();
  };

  readonly #onUnload = (event: Event) => {
    if (this.#sitting?.storageError && this.#sitting.test?.history.length) event.preventDefault();
  };

  /** From the attribute, so that stored answers can be reached without a working bank. */
  #storage(): TestStorage | undefined {
    const key = this.getAttribute('storage-key');
    return key ? new TestStorage(key) : undefined;
  }

  #hasFocus(): boolean {
    return this.shadowRoot?.activeElement != null;
  }

  #emit<Type extends keyof OgiveEventDetails>(type: Type, detail: OgiveEventDetails[Type]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Several settings usually change together, and only the last update acts. */
  async #update(): Promise<void> {
    const update = ++this.#updates;
    this.#isUpdating = true;
    await undefined;
    if (update !== this.#updates || !this.isConnected) return;
    try {
      this.#strings = readStrings(readSetting(this, 'strings', this.#ownStrings) ?? {});
      const bank = readSetting(this, 'bank', this.#bank);
      const isAtHand = bank && isCoreRunning();
      const [markup] = isAtHand ? [null] : await Promise.all([bank ? null : this.#bankInMarkup(), ready()]);
      if (update !== this.#updates || !this.isConnected) return;
      this.#isUpdating = false;
      this.#configure(bank ?? parseJson<BankInput>(markup, 'The bank'));
    } catch (error) {
      if (update !== this.#updates) return;
      this.#isUpdating = false;
      this.#suspend(error as Error);
    }
    const person = this.#waitingStart;
    this.#waitingStart = undefined;
    if (person) this.start(person);
  }

  async #bankInMarkup(): Promise<string | null> {
    const src = this.getAttribute('src');
    if (!src) return inlineBank(this);
    if (this.#fetched?.src !== src) this.#fetched = { src, text: await fetchBank(src) };
    return this.#fetched.text;
  }

  #configure(bank: Bank | BankInput | undefined): void {
    if (bank === undefined) {
      this.#suspend();
      return;
    }
    const design = readSetting(this, 'design', this.#design) ?? {};
    const key = this.getAttribute('storage-key');
    const before = this.#applied;
    const now = {
      bank: JSON.stringify(bank),
      rules: JSON.stringify([design, key]),
      look: JSON.stringify([this.#strings, SWITCHES.map((name) => isOn(this, name))]),
    };
    if (now.bank !== before.bank || now.rules !== before.rules) {
      const checked = asBank(bank);
      const goesOn = now.rules === before.rules && this.#sitting?.reword(checked);
      if (!goesOn) this.#sitting = new Sitting(checked, design, key);
    } else if (this.#isUsable && now.look === before.look) return;
    this.#applied = now;
    this.#isUsable = true;
    this.#failure = undefined;
    this.#render(this.#hasFocus());
  }

  /** Takes the test off the screen while there is no bank, or the settings are refused. */
  #suspend(error?: Error): void {
    const failure = error && this.#sentenceFor(error);
    if (!this.#isUsable && this.#failure === failure) return;
    this.#isUsable = false;
    this.#failure = failure;
    this.#render();
    if (error) this.#emit('ogive-error', { error });
  }

  #sentenceFor(error: Error): string {
    const code = error instanceof OgiveError && error.code;
    if (code === 'unsupported') return this.#strings.unsupported;
    return code === 'out-of-memory' ? this.#strings.noMemory : `${this.#strings.failed} ${error.message}`;
  }

  /** Returns whether the change was made. If not, the test is as it was, and the person can try again. */
  #act(change: (sitting: Sitting) => void): boolean {
    if (!this.#sitting || !this.#isUsable) return false;
    try {
      change(this.#sitting);
    } catch (error) {
      if (!(error instanceof OgiveError)) throw error;
      this.#failure = this.#sentenceFor(error);
      this.#render(true);
      this.#emit('ogive-error', { error });
      // Where a restart must be asynchronous, this has it done by the next try. That try reports any failure.
      ready().catch(() => {});
      return false;
    }
    this.#failure = undefined;
    this.#render(true);
    return true;
  }

  #start(name = this.#nameInput.value): void {
    if (!this.#act((sitting) => sitting.start(String(name).trim())) || !this.test) return;
    // Otherwise a browser may delete the answers when it is short of space, or after days without a visit.
    if (isOn(this, 'roster')) navigator.storage?.persist?.().catch(() => {});
    this.#emit('ogive-start', { test: this.test });
  }

  #answer(test: AdaptiveTest, score: number | null): void {
    if (!this.#act((sitting) => sitting.answer(test, score))) return;
    const { history } = test;
    const estimate = reportable(test.estimate);
    this.#emit('ogive-answer', { test, entry: history[history.length - 1], estimate });
    if (test.stopReason) this.#emit('ogive-finish', { test, estimate });
  }

  #controls(): Controls {
    return {
      strings: this.#strings,
      allowsBack: isOn(this, 'allow-back'),
      allowsSkip: isOn(this, 'allow-skip'),
      nameInput: isOn(this, 'ask-name') ? this.#nameInput : undefined,
      start: () => this.#start(),
      answer: (answered, score) => this.#answer(answered, score),
      act: (change) => this.#act(change),
    };
  }

  #renderRoster(): void {
    const stored = this.#isUsable && !this.#sitting?.test ? (this.#sitting?.list() ?? []) : [];
    const isUnfolded = this.#roster.querySelector('details[open]') !== null;
    this.#roster.replaceChildren(...rosterOf(stored, isOn(this, 'roster'), isUnfolded, this.#controls()));
  }

  #render(takeFocus = false): void {
    const sitting = this.#isUsable ? this.#sitting : undefined;
    const { test, storageError } = sitting ?? {};
    const controls = this.#controls();
    // The next person must not find a name waiting.
    if (test) this.#nameInput.value = '';
    this.#renderRoster();
    this.#alert.replaceChildren(...(this.#sitting ? storageAlertOf(this.#sitting, controls, this.#isUsable) : []));
    if (this.#failure !== undefined) this.#alert.prepend(make('span', {}, this.#failure));
    this.#notice.replaceChildren(...(sitting ? noticeOf(sitting, controls) : []));
    this.#screen.replaceChildren(...(sitting ? screenOf(sitting, controls) : []));
    // The control that had the focus is gone. A screen reader goes on from the new heading.
    if (takeFocus) this.#screen.querySelector<HTMLElement>('h2, input, button')?.focus();
    if (storageError) this.#emit('ogive-error', { error: storageError });
    this.#emit('ogive-change', { test });
  }
}
