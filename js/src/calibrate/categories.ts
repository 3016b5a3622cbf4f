// How many categories an item has, when nobody has said. A pilot may well miss an option of its questionnaire, and a bank
// without that option fails the first person who picks it. An option too many does no such harm.
import type { Column } from './columns.js';

/** For each of these that the answers in its highest category fall short of, an item may have one more, unseen. */
const THIN_TOPS = [30, 20, 10];
const USUAL_SHARE = 0.7;

/** How many items have each number of categories. */
function tally(columns: Column[]): Map<number, number> {
  const items = new Map<number, number>();
  for (const { categories } of columns) items.set(categories, (items.get(categories) ?? 0) + 1);
  return items;
}

/** The number of categories that most items have, if there is one. */
export function usualCategories(columns: Column[]): number | undefined {
  const median = columns.map(({ categories }) => categories).sort((a, b) => a - b)[columns.length >> 1];
  return (tally(columns).get(median) ?? 0) >= USUAL_SHARE * columns.length ? median : undefined;
}

function widen(column: Column, categories: number): void {
  while (column.counts.length < categories) column.counts.push(0);
  column.categories = column.counts.length;
}

/** Gives items whose top options may have gone unseen the categories that other items show. */
export function addUnseenCategories(columns: Column[]): void {
  const rated = columns.filter(({ model, known }) => !(model ?? known?.model)?.endsWith('PL'));
  const items = tally(rated);
  // One item with gaps has a stray value, such as 9 for "not answered", and shows no format.
  const isFormat = ({ categories, counts, isInferred }: Column) =>
    !isInferred || !counts.includes(0) || items.get(categories) !== 1;
  const formats = new Set(rated.filter(isFormat).map(({ categories }) => categories));
  const hasRightWrong = (items.get(2) ?? 0) > (1 - USUAL_SHARE) * rated.length;
  const open = rated.filter(({ isInferred, categories }) => isInferred && !(categories === 2 && hasRightWrong));

  for (const column of open) {
    const top = column.counts[column.categories - 1];
    let categories = column.categories + THIN_TOPS.filter((thin) => top < thin).length;
    while (categories > column.categories && !formats.has(categories)) categories--;
    widen(column, categories);
  }
  const usual = usualCategories(rated) ?? 0;
  for (const column of open) {
    if (column.categories > 2 && column.categories === usual - 1) widen(column, usual);
  }
}
