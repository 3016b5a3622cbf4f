import type { Bank, Item } from '../bank/types.js';
import type { Design, StopReason } from '../design/types.js';
import type { Estimate, Flag } from '../estimate/types.js';

export interface HistoryEntry {
  item: Item;
  /** `null` if the item was skipped. */
  response: number | null;
  /** The running estimate after this item. */
  theta: number;
  se: number;
  /** The item's information at the ability that it was chosen for. */
  information: number;
  /** False for a skipped or field-test item. */
  scored: boolean;
  /** About the running estimate. With ML, `eapFallback` lasts while the answers are all lowest or all highest. */
  flags: readonly Flag[];
  /** As passed to `answer` or `skip`. */
  seconds?: number;
}

export interface TestEstimate extends Estimate {
  /** Present if the design has cuts. Class 0 is below the first. Until it is `decided`, it is that of `theta`. */
  classification?: { class: number; decided: boolean };
}

export interface Timing {
  /** The time spent on this item. Needed if the design has `stop.maxSeconds`. */
  seconds?: number;
}

/** Plain JSON, for `resumeTest` and `verifyTest`. Every later release opens it. */
export interface SavedTest {
  format: 'ogive-test';
  version: number;
  /** A fingerprint of the bank's parameters. */
  bank: string;
  design: Design;
  seed: number;
  /** By item id. The response to a skipped item is `null`. */
  answers: { item: string; response: number | null; seconds?: number }[];
  /** The id of the next item; `null` at the end. */
  pending: string | null;
  stopReason: StopReason | null;
  estimate: { theta: number; se: number };
}

/** One person's test. It holds nothing that needs freeing, so it may be abandoned at any point. */
export interface AdaptiveTest {
  readonly bank: Bank;
  /** The design as given, with the seed in use. */
  readonly design: Design & { seed: number };
  readonly seed: number;
  /** The running estimate; at the end, the final one. */
  readonly estimate: TestEstimate;
  /** Every item that was answered or skipped, in order. */
  readonly history: HistoryEntry[];
  /** `null` until the test ends. */
  readonly stopReason: StopReason | null;
  /** From 0 to 1, by the stop rule that seems nearest. It falls only on `undo`, and is 1 only at the end. */
  readonly progress: number;

  /** The item to show, or `null` at the end. It is the same item until that is answered or skipped. */
  next(): Item | null;
  /** Records the category, from 0, of the answer to the item that `next` gave. */
  answer(response: number, timing?: Timing): void;
  /** Passes over the item that `next` gave. It is not offered again and does not count towards the length. */
  skip(timing?: Timing): void;
  /** Takes back the last answer or skip, even after the end, and returns that item, which is pending again. */
  undo(): Item;
  /** All that `resumeTest` needs besides the bank. */
  save(): SavedTest;
}
