// What the numbers in a file mean. A shift by one, or an item left unreversed, still gives plausible scores, so neither
// is ever guessed.
import type { Item } from '../../../bank/types.js';
import { show } from '../../../errors.js';
import { isMarkedReversed } from '../../banks/content.js';
import type { Doubt } from '../../doubts.js';
import { toNumber } from '../../table/cells.js';
import { choicesOf } from '../scores.js';
import type { Coding, KnownItem } from '../types.js';
import type { Tally } from './census.js';

/** Whether an option's position, score and any number in its label all say the same. */
function isPlain({ options = [] }: KnownItem): boolean {
  const offset = toNumber(options[0]?.label ?? '') === 1 ? 1 : 0;
  return options.every(({ label, score }, i) => score === i && [Number.NaN, i + offset].includes(toNumber(label)));
}

const ALREADY_SCORED = { label: 'They are already scored', options: { coding: 'scores' } };

export function codingDoubt(numbered: Tally[], { coding, reverse }: Coding): Doubt | undefined {
  const items = numbered.flatMap(({ slot }) => slot.known ?? []);
  const marked = coding === 'scores' || reverse ? [] : items.filter((item) => isMarkedReversed(item as Item));
  if (marked.length > 0) {
    return {
      code: 'reversed-items',
      question: `The bank marks item ${show(marked[0].id)} as reverse-keyed. Have such items been turned round in this file?`,
      remedy: "If not, list them in the option reverse. If so, set coding: 'scores'.",
      choices: [{ label: 'No, turn them round', options: { reverse: marked.map(({ id }) => id) } }, ALREADY_SCORED],
    };
  }
  const keyed = coding ? undefined : items.find((item) => !isPlain(item));
  return (
    keyed && {
      code: 'coding',
      question: `The options of item ${show(keyed.id)} are not scored in their order. What do the numbers in the file stand for?`,
      remedy:
        "Set the option coding: 'positions' if they tell which option was chosen, 'scores' if they are already scored, or 'labels'.",
      choices: [
        { label: 'Which option was chosen', options: { coding: 'positions' } },
        ALREADY_SCORED,
        { label: 'They are the options’ own labels', options: { coding: 'labels' } },
      ],
    }
  );
}

/** An item with so many 1s, some higher answers and no 0 seems to start at 1. */
const TELLING_ONES = 5;

/** 0 if there are 0s, and 1 if there is none and some answer would otherwise be too high. */
export function findOrigin(numbered: Tally[], coding: Coding): { countFrom: 0 | 1; doubt?: Doubt } {
  if (coding.countFrom !== undefined || numbered.length === 0) return { countFrom: coding.countFrom ?? 0 };
  const zero = numbered.find(({ lowest }) => lowest === 0);
  const fromOne = numbered.filter(
    ({ lowest, highest, counts }) => lowest === 1 && highest > 1 && counts[1] >= TELLING_ONES,
  );
  if (zero && 2 * fromOne.length <= numbered.length) return { countFrom: 0 };
  if (!zero && numbered.some(({ slot, highest }) => highest === choicesOf(slot, coding))) return { countFrom: 1 };
  const reason = zero
    ? `Most items have no 0, but ${show(zero.slot.id)} has.`
    : 'There is no 0, and nothing rules it out.';
  const doubt = {
    code: 'count-from',
    question: `Are the answers counted from 0 or from 1? ${reason}`,
    remedy: 'Set the option countFrom to 0 or 1.',
    choices: [1, 0].map((countFrom) => ({
      label: `The lowest possible answer is ${countFrom}`,
      options: { countFrom },
    })),
  };
  return { countFrom: zero ? 0 : 1, doubt };
}
