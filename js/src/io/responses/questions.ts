// What a calibration needs to know of a file, beside its scores.
import type { ItemOption } from '../../bank/types.js';
import { show } from '../../errors.js';
import { limits } from '../../limits.js';
import type { Slot } from './arrange.js';
import { LABEL, labelsOf } from './codes.js';
import { scorersOf } from './scores.js';
import type { Coding, Question } from './types.js';

/** Keyed as the answers were read, so that a bank with these options scores a test the same way. */
function optionsOf(slot: Slot, coding: Coding): readonly ItemOption[] | undefined {
  const own = slot.known?.options;
  if (own?.some(({ score }, position) => score !== position)) return own;
  const labels = own?.map(({ label }) => label) ?? labelsOf(slot, coding);
  const isReversed = coding.reverse?.some((id) => String(id) === slot.id);
  return labels.length > 1
    ? labels.map((label, i) => ({ label, score: isReversed ? labels.length - 1 - i : i }))
    : undefined;
}

/** The items' wording and options, if a question list or the file's header has given any. */
export function questionsOf(slots: Slot[], coding: Coding): Question[] {
  if (!slots.some(({ known, column }) => (known ? known.model === 'unscored' : column?.text))) return [];
  return slots.map((slot) => {
    const { group, text = slot.column?.text, data } = slot.known ?? {};
    const content = Object.entries({ group, text, options: optionsOf(slot, coding), data });
    return { id: slot.id, ...Object.fromEntries(content.filter(([, value]) => value !== undefined)) };
  });
}

/** Gives the file's own label or number for a score of the item at this place, if it has just one. */
export const fileCodeOf =
  (slots: Slot[], coding: Coding) =>
  (item: number, score: number): string | undefined => {
    const scorer = scorersOf(slots, coding)[item];
    const labels = labelsOf(slots[item], coding).filter((_, position) => scorer(LABEL + position) === score);
    if (labels.length > 0) return labels.length === 1 ? show(labels[0]) : undefined;
    for (let code = 0; code <= limits.categories; code++) if (scorer(code) === score) return String(code);
    return undefined;
  };
