import { type BankIndex, itemById } from '../bank/bank.js';
import type { Item } from '../bank/types.js';
import { isList, isRecord } from '../check/schema.js';
import { mismatch, type OgiveError, show } from '../errors.js';
import { checkLimit, limits } from '../limits.js';

type Keyed = Pick<Item, 'id' | 'index' | 'categories'>;

/** What answers are checked against: a bank's index, or the like for items that have no parameters yet. */
export interface AnswerKey<T extends Keyed = Keyed> {
  items: readonly T[];
  byId: Map<string, T>;
}

export const isCategory = (value: unknown, categories: number): value is number =>
  typeof value === 'number' && value >>> 0 === value && value < categories;

export function wrongAnswer(item: Pick<Item, 'id' | 'categories'>, value: unknown, place = 'The answer'): OgiveError {
  const hint = value === item.categories ? ' (answers are counted from 0)' : '';
  const expected = `a whole number from 0 to ${item.categories - 1}${hint}`;
  return mismatch('invalid-response', `${place} to item ${show(item.id)}`, value, expected);
}

/** Calls `visit` with each answer of one person, once it is checked. */
export function forEachAnswer<T extends Keyed>(
  index: AnswerKey<T>,
  responses: unknown,
  subject: string,
  visit: (item: T, response: number) => void,
): void {
  const { items } = index;
  const take = (item: T, value: unknown) => {
    if (value === null || value === undefined) return;
    if (!isCategory(value, item.categories)) throw wrongAnswer(item, value, `In ${subject}, the answer`);
    visit(item, value);
  };
  if (isRecord(responses)) {
    for (const id of Object.keys(responses)) take(itemById(index, id, subject, 'invalid-response'), responses[id]);
  } else if (isList(responses) && responses.length <= items.length) {
    for (let i = 0; i < responses.length; i++) take(items[i], responses[i]);
  } else {
    const expected = `an array of at most ${items.length}, one per item, or an object by item id`;
    throw mismatch('invalid-response', subject, responses, expected);
  }
}

export interface Pattern {
  items: Item[];
  /** Index and answer of each item in turn, as the core reads them. */
  pairs: number[];
  categories: number;
}

/** The scored answers, in the bank's order, so that the order of an object's keys cannot change a digit. */
export function readPattern(index: BankIndex, responses: unknown): Pattern {
  const answers: [Item, number][] = [];
  forEachAnswer(index, responses, 'responses', (item, response) => {
    if (item.model !== 'unscored') answers.push([item, response]);
  });
  checkLimit(answers.length, limits.answers, 'answers');
  if (!isList(responses)) answers.sort(([a], [b]) => a.index - b.index);
  const pattern: Pattern = { items: [], pairs: [], categories: 0 };
  for (const [item, response] of answers) {
    pattern.items.push(item);
    pattern.pairs.push(item.index, response);
    pattern.categories += item.categories;
  }
  return pattern;
}
