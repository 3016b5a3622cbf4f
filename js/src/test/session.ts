import type { BankIndex } from '../bank/bank.js';
import { load } from '../bank/load.js';
import { core } from '../core.js';
import type { Plan } from '../design/plan.js';
import { isOutOfMemory } from '../errors.js';
import { nextSerial } from '../serial.js';

/** An item's index, its answer (`null` for a skip), and the seconds spent on it if they were reported. */
export type Turn = [item: number, response: number | null, seconds?: number];

/** Where the core leaves each value of a step; see `Step` in its bindings. */
export const STEP = { theta: 0, se: 1, flags: 2, information: 3, scored: 4, progress: 5, next: 6 } as const;

/** The values of the latest step of any test. */
export function lastStep(): Float64Array {
  const module = core();
  if (!module.step?.length) module.step = module.stepView() as Float64Array; // a view is emptied when memory grows
  return module.step;
}

/** Owns a test's turns, and rebuilds the core's working copy from them whenever that has been dropped. */
export class Session {
  readonly turns: Turn[] = [];
  readonly #index: BankIndex;
  readonly #plan: Plan;
  readonly #seed: number;
  #serial = 0;
  /** After `undo` the core's copy is ahead. It is rebuilt when next needed, so a run of undos costs one replay. */
  #isStale = false;

  constructor(index: BankIndex, plan: Plan, seed: number) {
    this.#index = index;
    this.#plan = plan;
    this.#seed = seed;
    this.#afterReplay(() => {});
  }

  /** Records a turn and, if `choose`, finds the next item. The outcome is in `lastStep()`. */
  record(turn: Turn, choose: boolean): void {
    let isRecorded = false;
    try {
      isRecorded = !this.#isStale && this.#send(turn, choose);
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
    }
    if (!isRecorded) this.#afterReplay(() => this.#send(turn, choose));
    this.turns.push(turn);
  }

  undo(): void {
    this.turns.pop();
    this.#isStale = true;
  }

  report(finished: boolean): Float64Array {
    try {
      const report = !this.#isStale && core().report(this.#serial, finished);
      if (report) return report;
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
    }
    return this.#afterReplay(() => core().report(this.#serial, finished));
  }

  #send(turn: Turn, choose: boolean): boolean {
    return core().record(this.#serial, turn[0], turn[1] ?? -1, turn[2] ?? 0, choose);
  }

  /** Other work may have filled the memory. The core then restarts empty, so a second try has all of it. */
  #afterReplay<T>(act: () => T, mayRetry = true): T {
    try {
      this.#replay();
      return act();
    } catch (error) {
      if (mayRetry && isOutOfMemory(error)) return this.#afterReplay(act, false);
      throw error;
    }
  }

  #replay(): void {
    this.#isStale = false;
    // The number decides the core's slot. A new one keeps two tests from evicting each other at every step.
    this.#serial = nextSerial();
    core().openTest(this.#serial, load(core(), this.#index), this.#plan, this.#seed, this.turns.length === 0);
    for (const turn of this.turns) this.#send(turn, false);
  }
}
