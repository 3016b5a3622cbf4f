import { isMissing, isNumeric, keyOf, toNumber, toText } from '../../table/cells.js';
import type { Recognise } from '../../table/find-header.js';
import { subheadsBelow } from '../dialects/index.js';
import type { FindItem } from '../item-finder.js';
import type { ParseResponsesOptions } from '../types.js';
import { ANSWER, ITEM, personRank } from './names.js';

/** Numbers make a header only if they count up, as items numbered in order do. */
function isMostlyAnswers(cells: string[], labels: Set<string>): boolean {
  const names = cells.filter((cell) => !isMissing(cell));
  const numbers = names.filter(isNumeric).map(toNumber);
  // pandas numbers columns from 0, but a few answers could run 0, 1, 2 too.
  const mayStartAtZero = cells[0] === '' || personRank(cells[0]) >= 0 || names.length > 7;
  const countUp = numbers.every((number, i) => number > (numbers[i - 1] ?? (mayStartAtZero ? -1 : 0)));
  const answers =
    (countUp ? 0 : numbers.length) + names.filter((name) => !isNumeric(name) && labels.has(keyOf(name))).length;
  return 2 * answers >= names.length;
}

/** Knows a header by a survey tool's columns, the bank's items, and the usual names of people, items and answers. */
export function answersHeader(find: FindItem | undefined, options: ParseResponsesOptions, stated: string[]): Recognise {
  const labels = new Set(options.labels?.map(keyOf));
  const statedKeys = new Set(stated.map(keyOf));
  return (cells, below) => {
    const names = cells.map(toText);
    const keys = names.map(keyOf);
    const isLong = keys.some((key) => ITEM.test(key)) && keys.some((key) => ANSWER.test(key));
    const isKnown = (name: string) =>
      statedKeys.has(keyOf(name)) || personRank(name) >= 0 || find?.(name) !== undefined;
    const known = [...new Set(names)].filter(isKnown).length + (isLong ? 2 : 0);
    const subheads = cells.length > 1 ? subheadsBelow(names, below, options.dialect) : undefined;
    if (subheads !== undefined) return { known, subheads };
    return (find ? known > 0 : !isMostlyAnswers(names, labels)) ? { known } : undefined;
  };
}
