import type { Item } from '../../bank/types.js';
import { OgiveError, show } from '../../errors.js';
import { limits } from '../../limits.js';
import { isMarkedReversed } from '../banks/content.js';
import { unreadable } from '../problems.js';
import { toNumber } from '../table/cells.js';
import { LABEL } from './codes.js';
import type { ParseResponsesOptions } from './types.js';

// What the codes of a file mean. A shift by one, or an item left unreversed, still gives plausible scores, so neither
// is ever guessed.

/** One item, with the lowest and highest number that the file has for it, and how often it has a 1. */
export interface Column {
  id: string;
  item: Item | undefined;
  lowest: number;
  highest: number;
  ones: number;
}

const isNumbered = ({ highest }: Column) => highest >= 0;

/** How many different numbers can stand for the item's answers, if that is known. */
export function choicesOf({ item }: Column, { coding, categories, labels }: ParseResponsesOptions): number | undefined {
  if (!item) return categories ?? labels?.length;
  return coding === 'positions' ? (item.options?.length ?? item.categories) : item.categories;
}

export function requireCoding(columns: Column[], { coding, reverse }: ParseResponsesOptions): void {
  const isUnsettled = coding !== 'scores' && reverse === undefined;
  const marked =
    isUnsettled && columns.find((column) => isNumbered(column) && column.item && isMarkedReversed(column.item));
  if (marked) {
    throw unreadable(
      `The bank marks item ${show(marked.id)} as reverse-keyed, but has no options to score it by. List such items in the option reverse, or set coding: 'scores' if the file is already scored.`,
    );
  }
  const isPlain = ({ options = [] }: Item) => {
    const offset = toNumber(options[0]?.label ?? '') === 1 ? 1 : 0;
    return options.every(({ label, score }, i) => score === i && [Number.NaN, i + offset].includes(toNumber(label)));
  };
  const keyed = coding
    ? undefined
    : columns.find((column) => isNumbered(column) && column.item && !isPlain(column.item));
  if (!keyed) return;
  throw unreadable(
    `The options of item ${show(keyed.id)} are not scored in their order, so its numbers can be read in more than one way. Set the option coding: 'positions' if they tell which option was chosen, 'scores' if they are already scored, or 'labels'.`,
  );
}

/** An item with so many 1s, some higher answers and no 0 seems to start at 1, whatever a column such as sex does. */
const TELLING_ONES = 5;

/** 0 if there are 0s, and 1 if there is none and some answer would otherwise be too high. */
export function findOrigin(columns: Column[], options: ParseResponsesOptions): number {
  const numbered = columns.filter(isNumbered);
  if (options.countFrom !== undefined || numbered.length === 0) return options.countFrom ?? 0;
  const zero = numbered.find(({ lowest }) => lowest === 0);
  const top = numbered.find((column) => column.highest === choicesOf(column, options));
  const fromOne = numbered.filter(({ lowest, highest, ones }) => lowest === 1 && highest > 1 && ones >= TELLING_ONES);
  if (zero && 2 * fromOne.length > numbered.length) {
    throw unreadable(
      `It is not clear whether the answers are counted from 0 or from 1: most items have no 0, but ${show(zero.id)} has. Set the option countFrom to 0 or 1, and name a column that is no item in ignore.`,
    );
  }
  if (zero) return 0;
  if (top) return 1;
  throw unreadable(
    'It is not clear whether the answers are counted from 0 or from 1: there is no 0, and nothing rules it out. Set the option countFrom to 0 or 1.',
  );
}

function reversedCategories(column: Column, columns: Column[], origin: number, options: ParseResponsesOptions): number {
  const known = column.item?.categories ?? choicesOf(column, options);
  if (known !== undefined) return known;
  if (!isNumbered(column)) return 2;
  if (columns.every(({ highest }) => highest <= column.highest)) return column.highest - origin + 1;
  throw new OgiveError(
    'invalid-option',
    `To reverse item ${show(column.id)}, give its number of answers in the option categories.`,
  );
}

/** From a code to a score, or to `undefined` if the item has no such answer. */
export type Scorer = (code: number) => number | undefined;

export function scorerOf(
  column: Column,
  columns: Column[],
  origin: number,
  reversed: boolean,
  options: ParseResponsesOptions,
): Scorer {
  const keys = column.item?.options?.map(({ score }) => score);
  if (reversed && keys?.some((score, i) => score !== i) && options.coding !== 'scores') {
    throw new OgiveError('invalid-option', `options.reverse: the bank's options already key item ${show(column.id)}.`);
  }
  const categories = reversed
    ? reversedCategories(column, columns, origin, options)
    : (column.item?.categories ?? choicesOf(column, options) ?? limits.categories);
  return (code) => {
    const position = code >= LABEL ? code - LABEL : code - origin;
    const score = keys && (code >= LABEL || options.coding === 'positions') ? keys[position] : position;
    if (!(score >= 0 && score < categories)) return undefined;
    return reversed ? categories - 1 - score : score;
  };
}
