import { indexOf } from '../bank/bank.js';
import type { Bank, Item } from '../bank/types.js';
import { between, options, parse } from '../check/schema.js';
import { planOf } from '../design/plan.js';
import { parseDesign } from '../design/schema.js';
import { stopReasons } from '../design/stop.js';
import type { Design, StopReason } from '../design/types.js';
import { mismatch, OgiveError } from '../errors.js';
import { flagNames, REPORT_LENGTH, toEstimate } from '../estimate/report.js';
import { isCategory, wrongAnswer } from '../estimate/responses.js';
import { drawSeed } from '../seed.js';
import { fingerprintOf } from './fingerprint.js';
import { SAVE_FORMAT, SAVE_VERSION } from './format.js';
import type { Restored } from './saved.js';
import { lastStep, Session, STEP, type Turn } from './session.js';
import type { AdaptiveTest, HistoryEntry, SavedTest, TestEstimate, Timing } from './types.js';

const timingSchema = options({ seconds: between(0, 1e9) });

const needless = (method: string, value: unknown, reason: string) =>
  mismatch('invalid-option', `The argument of ${method}()`, value, `none: ${reason}`);

/** @internal */
export class LiveTest implements AdaptiveTest {
  readonly bank: Bank;
  readonly #design: Design & { seed: number };
  readonly #session: Session;
  readonly #history: HistoryEntry[] = [];
  /** Before any turn, and after each. */
  readonly #progress = [0];
  #answered = 0;
  #pending: Item | null = null;
  /** Whether `next` has handed out the pending item. A second click must not answer one that nobody has seen. */
  #shown = false;
  #stopReason: StopReason | null = null;

  constructor(bank: Bank, design: unknown, isResumed = false) {
    const index = indexOf(bank);
    const checked = parseDesign(design);
    checked.seed ??= drawSeed();
    this.bank = bank;
    this.#design = checked as Design & { seed: number };
    this.#session = new Session(index, planOf(index, checked, isResumed), checked.seed);
    this.#takeChoice();
    // Vue leaves a frozen object alone. Behind its proxy, the private fields would be out of reach.
    Object.freeze(this);
  }

  get design(): Design & { seed: number } {
    return JSON.parse(JSON.stringify(this.#design));
  }

  get seed(): number {
    return this.#design.seed;
  }

  get estimate(): TestEstimate {
    const report = this.#session.report(this.#pending === null);
    const estimate: TestEstimate = toEstimate(this.bank, report, this.#answered);
    if (report.length > REPORT_LENGTH) {
      estimate.classification = { class: report[REPORT_LENGTH], decided: report[REPORT_LENGTH + 1] === 1 };
    }
    return estimate;
  }

  get history(): HistoryEntry[] {
    return this.#history.slice();
  }

  get stopReason(): StopReason | null {
    return this.#stopReason;
  }

  get progress(): number {
    return this.#pending ? this.#progress[this.#history.length] : 1;
  }

  next(unexpected?: unknown): Item | null {
    if (unexpected !== undefined) throw needless('next', unexpected, 'the design chooses each item');
    this.#shown = true;
    return this.#pending;
  }

  answer(response: number, timing?: Timing): void {
    const item = this.#itemOnShow();
    if (!isCategory(response, item.categories)) throw wrongAnswer(item, response);
    this.#take(item, response + 0, timing);
  }

  skip(timing?: Timing): void {
    this.#take(this.#itemOnShow(), null, timing);
  }

  undo(unexpected?: unknown): Item {
    // An event is let through, for an undo that is bound to a button.
    if (unexpected !== undefined && typeof unexpected !== 'object') {
      throw needless('undo', unexpected, 'each call takes back the last answer');
    }
    const last = this.#session.turns.at(-1);
    if (!last) throw new OgiveError('invalid-state', 'There is no answer to undo.');
    this.#session.undo();
    if (this.#history.pop()?.scored) this.#answered--;
    this.#progress.pop();
    this.#stopReason = null;
    this.#shown = true;
    this.#pending = this.bank.items[last[0]];
    return this.#pending;
  }

  save(): SavedTest {
    const { seed, ...design } = this.design;
    const { theta, se } = this.estimate;
    return {
      format: SAVE_FORMAT,
      version: SAVE_VERSION,
      bank: fingerprintOf(indexOf(this.bank)),
      design,
      seed,
      answers: this.#session.turns.map(([item, response, seconds]) => ({
        item: this.bank.items[item].id,
        response,
        ...(seconds !== undefined && { seconds }),
      })),
      pending: this.#pending?.id ?? null,
      stopReason: this.#stopReason,
      estimate: { theta, se },
    };
  }

  /** Takes the saved items on trust, so that a test outlives any change in how items are chosen. */
  restore({ turns, pending, saved }: Restored): void {
    for (const turn of turns) this.#record(turn, false);
    this.#pending = pending;
    this.#stopReason = saved.stopReason;
    this.#shown = true;
  }

  #itemOnShow(): Item {
    if (this.#pending && this.#shown) return this.#pending;
    const problem = this.#pending
      ? 'No item is pending: call next() first'
      : `The test has ended (${this.#stopReason})`;
    throw new OgiveError('invalid-state', `${problem}.`);
  }

  #take(item: Item, response: number | null, timing: Timing | undefined): void {
    const seconds = timing === undefined ? undefined : parse(timingSchema, timing, 'timing').seconds;
    if (seconds === undefined && this.#design.stop?.maxSeconds !== undefined) {
      throw new OgiveError('invalid-option', 'The design has stop.maxSeconds, so pass { seconds } with each item.');
    }
    this.#record(seconds === undefined ? [item.index, response] : [item.index, response, seconds + 0], true);
    this.#takeChoice();
  }

  #record(turn: Turn, choose: boolean): void {
    this.#session.record(turn, choose);
    const step = lastStep();
    const entry: HistoryEntry = {
      item: this.bank.items[turn[0]],
      response: turn[1],
      theta: step[STEP.theta],
      se: step[STEP.se],
      information: step[STEP.information],
      scored: step[STEP.scored] === 1,
      flags: flagNames(step[STEP.flags]),
    };
    if (turn.length > 2) entry.seconds = turn[2];
    if (entry.scored) this.#answered++;
    this.#progress.push(Math.max(this.#progress[this.#history.length], step[STEP.progress]));
    this.#history.push(entry);
  }

  #takeChoice(): void {
    const next = lastStep()[STEP.next];
    this.#pending = next >= 0 ? this.bank.items[next] : null;
    this.#stopReason = next >= 0 ? null : stopReasons[-1 - next];
    this.#shown = false;
  }
}

/**
 * Starts one person's test. The defaults are maximum information, EAP with the bank's prior, and 20 items.
 *
 * @example
 * const test = startTest(bank, { stop: { se: 0.3, maxItems: 12 } });
 * for (let item; (item = test.next()); ) test.answer(await ask(item));
 * console.log(test.estimate);
 */
export function startTest(bank: Bank, design: Design = {}): AdaptiveTest {
  return new LiveTest(bank, design);
}
