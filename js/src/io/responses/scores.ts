// From codes to scores, once the coding is settled.
import { OgiveError, show } from '../../errors.js';
import { limits } from '../../limits.js';
import type { Slot } from './arrange.js';
import { LABEL, labelsOf } from './codes.js';
import type { Coding } from './types.js';

/** How many different numbers can stand for the item's answers, if that is known. */
export function choicesOf(slot: Slot, coding: Coding): number | undefined {
  const { known } = slot;
  if (known?.categories === undefined) return slot.column?.labels?.length ?? coding.categories ?? coding.labels?.length;
  return coding.coding === 'positions' ? (known.options?.length ?? known.categories) : known.categories;
}

/** From a code to a score, or to `undefined` if the item has no such answer. */
export type Scorer = (code: number) => number | undefined;

function scorerOf(slot: Slot, coding: Coding, isReversed: boolean): Scorer {
  const keys = slot.known?.options?.map(({ score }) => score);
  if (isReversed && keys?.some((score, i) => score !== i) && coding.coding !== 'scores') {
    throw new OgiveError('invalid-option', `options.reverse: the bank's options already key item ${show(slot.id)}.`);
  }
  const stated = slot.known?.categories ?? choicesOf(slot, coding);
  return (code) => {
    const isLabel = code >= LABEL;
    const position = isLabel ? code - LABEL : code - (coding.countFrom ?? 0);
    const score = keys && (isLabel || coding.coding === 'positions') ? keys[position] : position;
    const isTruth = isLabel && labelsOf(slot, coding).length === 0;
    const categories = isTruth ? 2 : stated;
    if (!(score >= 0 && score < (categories ?? limits.categories))) return undefined;
    if (!isReversed) return score;
    if (categories !== undefined) return categories - 1 - score;
    throw new OgiveError(
      'invalid-option',
      `To reverse item ${show(slot.id)}, give its number of answers in the option categories.`,
    );
  };
}

export function scorersOf(slots: Slot[], coding: Coding): Scorer[] {
  const reversed = new Set(coding.reverse?.map(String));
  const scorers = slots.map((slot) => scorerOf(slot, coding, reversed.delete(slot.id)));
  for (const id of reversed) throw new OgiveError('invalid-option', `options.reverse: there is no item ${show(id)}.`);
  return scorers;
}

/** What is wrong with a cell that has no score, in the file's own codes. */
export function notAnAnswer(cell: string, slot: Slot, coding: Coding, isNumber: boolean): string {
  const [first, choices] = [coding.countFrom ?? 0, choicesOf(slot, coding)];
  const range = isNumber && choices !== undefined ? `; expected ${first} to ${first + choices - 1}` : '';
  return `${show(cell.trim())} is not an answer to item ${show(slot.id)}${range}.`;
}
