import type { Bank, BankInput } from '../bank/types.js';
import type { Design } from '../design/types.js';
import type { AdaptiveTest, HistoryEntry, TestEstimate } from '../test/types.js';
import { Sitting } from './sitting.js';
import { asBank, bankInMarkup, parseJson } from './source.js';
import type { StoredTest } from './storage.js';
import { defaultStrings, readStrings, type Strings } from './strings.js';
import { STYLES } from './styles.js';
import { button, download, introView, itemView, make, resultView } from './views.js';

/** The `detail` of each event. They bubble, also out of shadow roots. */
export interface OgiveEventDetails {
  /** Whenever the screen changes. `test` is the one on show, if any. */
  'ogive-change': { test: AdaptiveTest | undefined };
  'ogive-start': { test: AdaptiveTest };
  /** After each answer or skip. */
  'ogive-answer': { test: AdaptiveTest; entry: HistoryEntry; estimate: TestEstimate };
  /** After the answer that ends the test. */
  'ogive-finish': { test: AdaptiveTest; estimate: TestEstimate };
  /** The bank or design was refused, or storage failed. */
  'ogive-error': { error: unknown };
}

// A server has no HTMLElement, and must still be able to import this.
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/**
 * `<ogive-test>`: a whole test from a bank. Its attributes are `src`, `design`, `strings`, `storage-key`, `allow-back`
 * and `allow-skip`.
 */
export class OgiveTestElement extends Base {
  static readonly observedAttributes = ['src', 'design', 'strings', 'storage-key', 'allow-back', 'allow-skip'];

  readonly #alert = make('div', { part: 'alert', role: 'alert' });
  readonly #notice = make('div', { part: 'notice', role: 'status' });
  readonly #screen = make('div', { part: 'screen' });
  #bank: Bank | BankInput | undefined;
  #design: Design | undefined;
  #ownStrings: Partial<Strings> | undefined;
  #strings: Strings = defaultStrings;
  #sitting: Sitting | undefined;
  /** What the sitting was made from. Frameworks set equal values again and again, which must not end a test. */
  #setup = '';
  #updates = 0;

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    // Unlike a style element, this needs nothing of a content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync?.(STYLES);
    root.adoptedStyleSheets = [sheet];
    root.append(this.#alert, this.#notice, this.#screen);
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
    return this.#sitting?.test;
  }

  /** Starts a new test. Those in storage stay there. */
  start(): void {
    this.#act((sitting) => sitting.start());
    if (this.test) this.#emit('ogive-start', { test: this.test });
  }

  /** Every test under this storage key, finished or not, oldest first. It throws if storage is blocked. */
  storedTests(): StoredTest[] {
    return this.#sitting?.storage?.list() ?? [];
  }

  /** Deletes every test under this storage key, and returns to the start screen. */
  clear(): void {
    this.#act((sitting) => sitting.leave('clear'));
  }

  connectedCallback(): void {
    // Properties that were set before the element was defined hide the accessors.
    for (const name of ['bank', 'design', 'strings']) {
      const own = Object.getOwnPropertyDescriptor(this, name);
      if (own && Reflect.deleteProperty(this, name)) Reflect.set(this, name, own.value);
    }
    addEventListener('storage', this.#onStorage);
    this.#update();
  }

  disconnectedCallback(): void {
    removeEventListener('storage', this.#onStorage);
  }

  attributeChangedCallback(): void {
    this.#update();
  }

  readonly #onStorage = (event: StorageEvent) => {
    if (this.#sitting?.follow(event)) this.#render(this.#sitting);
  };

  #emit<Type extends keyof OgiveEventDetails>(type: Type, detail: OgiveEventDetails[Type]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Several settings usually change together, and only the last update acts. */
  async #update(): Promise<void> {
    const update = ++this.#updates;
    await undefined;
    if (update !== this.#updates || !this.isConnected) return;
    try {
      const markup = this.#bank ? null : await bankInMarkup(this);
      if (update === this.#updates) this.#configure(this.#bank ?? parseJson<BankInput>(markup, 'The bank'));
    } catch (error) {
      if (update !== this.#updates) return;
      this.#alert.replaceChildren(`${this.#strings.failed} ${(error as Error).message}`);
      this.#emit('ogive-error', { error });
    }
  }

  #configure(bank: Bank | BankInput | undefined): void {
    this.#strings = readStrings(this.#ownStrings ?? parseJson(this.getAttribute('strings'), 'The attribute strings'));
    if (!bank) return;
    const design = this.#design ?? parseJson<Design>(this.getAttribute('design'), 'The attribute design') ?? {};
    const key = this.getAttribute('storage-key');
    const setup = JSON.stringify([bank, design, key]);
    if (!this.#sitting || setup !== this.#setup) this.#sitting = new Sitting(asBank(bank), design, key);
    this.#setup = setup;
    this.#render(this.#sitting, this.shadowRoot?.activeElement != null);
  }

  #act(change: (sitting: Sitting) => void): void {
    if (!this.#sitting) return;
    change(this.#sitting);
    this.#render(this.#sitting, true);
  }

  #answer(test: AdaptiveTest, score: number | null): void {
    this.#act((sitting) => sitting.answer(test, score));
    const { history, estimate } = test;
    this.#emit('ogive-answer', { test, entry: history[history.length - 1], estimate });
    if (test.stopReason) this.#emit('ogive-finish', { test, estimate });
  }

  #view({ test, kept, earlier, storage }: Sitting): Node[] {
    const strings = this.#strings;
    if (!test)
      return introView(strings, () => this.start(), kept && (() => this.#act((sitting) => sitting.showKept())));
    const item = test.next();
    if (!item) {
      const leave = (how: 'shelve' | 'remove') => () => this.#act((sitting) => sitting.leave(how));
      return resultView(
        strings,
        test,
        button('finish', strings.finish, leave('shelve')),
        storage && button('delete', strings.deleteResult, leave('remove')),
      );
    }
    const canGoBack = this.hasAttribute('allow-back') && test.history.length > 0;
    const actions = {
      answer: (score: number) => this.#answer(test, score),
      back: canGoBack ? () => this.#act((sitting) => sitting.back(test)) : undefined,
      skip: this.hasAttribute('allow-skip') ? () => this.#answer(test, null) : undefined,
    };
    return itemView(strings, test, item, actions, earlier);
  }

  #render(sitting: Sitting, takeFocus = false): void {
    const { test, notice, storageError } = sitting;
    const strings = this.#strings;
    const offer = test && button('download', strings.download, () => download('answers.json', test.save()));
    this.#alert.replaceChildren(...(storageError ? [strings.notSaved, offer ?? ''] : []));
    const afresh = notice === 'resumed' ? button('start', strings.startAfresh, () => this.start()) : '';
    this.#notice.replaceChildren(...(notice ? [strings[notice], afresh] : []));
    this.#screen.replaceChildren(...this.#view(sitting));
    // The control that had the focus is gone. A screen reader goes on from the new heading.
    if (takeFocus) this.#screen.querySelector<HTMLElement>('h2, button')?.focus();
    if (storageError) this.#emit('ogive-error', { error: storageError });
    this.#emit('ogive-change', { test });
  }
}
