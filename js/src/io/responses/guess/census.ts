import { toText } from '../../table/cells.js';
import type { Slot } from '../arrange.js';
import { type CodedTable, cellAt, LABEL, NOT_ANSWERED, UNREADABLE } from '../codes.js';

/** What the file holds for one item. */
export interface Tally {
  slot: Slot;
  /** How often each number was written, by that number. */
  counts: Uint32Array;
  /** Of those numbers. Without any, `highest` is -1. */
  lowest: number;
  highest: number;
  answers: number;
  /** The first different cells that are neither a number, a label nor a code for no answer. */
  unreadable: Set<string>;
}

const MOST_UNREADABLE = 30;

const emptyTally = (slot: Slot): Tally => ({
  slot,
  counts: new Uint32Array(LABEL),
  lowest: LABEL,
  highest: -1,
  answers: 0,
  unreadable: new Set(),
});

/** A tally for each item that has any cell filled. */
export function takeCensus(coded: CodedTable): Tally[] {
  const { slots, columns, itemOf, itemStride, codes } = coded;
  const tallies = new Array<Tally | undefined>(slots.length).fill(undefined);
  for (let row = 0, place = 0; place < codes.length; row++) {
    for (let k = 0; k < columns.length; k++, place++) {
      const code = codes[place];
      if (code === NOT_ANSWERED) continue;
      const item = itemOf[row * itemStride + k];
      tallies[item] ??= emptyTally(slots[item]);
      const tally = tallies[item];
      tally.answers++;
      if (code === UNREADABLE) {
        if (tally.unreadable.size < MOST_UNREADABLE) tally.unreadable.add(toText(cellAt(coded, place).text));
      } else if (code < LABEL && tally.counts[code]++ === 0) {
        tally.lowest = Math.min(tally.lowest, code);
        tally.highest = Math.max(tally.highest, code);
      }
    }
  }
  return tallies.filter((tally) => tally !== undefined);
}

export const isNumbered = ({ highest }: Tally) => highest >= 0;

/** How often each number was written, over these items. */
export function countsOver(tallies: Tally[]): number[] {
  const total = new Array<number>(LABEL).fill(0);
  for (const { counts, lowest, highest } of tallies)
    for (let code = lowest; code <= highest; code++) total[code] += counts[code];
  return total;
}
