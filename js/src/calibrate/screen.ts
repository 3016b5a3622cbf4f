import type { PackedRows } from '../batch/rows.js';
import { OgiveError, show } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import { usualCategories } from './categories.js';
import { type Column, categoryName, hasFreeSlope, total } from './columns.js';
import { repeatWarnings } from './repeats.js';
import type { CalibrationWarning } from './types.js';

// What the counts alone show to be wrong with the data. No category is ever renumbered.

const FEWEST_PEOPLE = 20;
const FEWEST_ANSWERS = 10;
const AMPLE_ANSWERS = 100;
const AMPLE_IN_CATEGORY = 5;
/** With fewer answers than this, a real item may be so easy or hard that everyone answers it alike. */
const FEW_ENOUGH_TO_AGREE = 150;
const MOST_LISTED = 20;

const insufficient = (message: string) => new OgiveError('insufficient-data', message);

/** Over the items that have as many categories, and that pass `isPeer`. */
function pooledCounts(column: Column, columns: Column[], isPeer: (other: Column) => boolean): number[] {
  const peers = columns.filter((other) => other.categories === column.categories && isPeer(other));
  return column.counts.map((_, k) => total(peers.map(({ counts }) => counts[k])));
}

/** The first category that nobody chose and that cannot be fitted, or -1. */
function unusedCategory(column: Column, columns: Column[], withPriors: boolean): number {
  if (!column.counts.includes(0)) return -1;
  // A prior places any category, if it is stated or other items show that it exists.
  if (withPriors) return column.isInferred ? pooledCounts(column, columns, () => true).indexOf(0) : -1;
  // A rating scale's steps are fitted to all its items together.
  if (column.model === 'RSM') return pooledCounts(column, columns, ({ model }) => model === 'RSM').indexOf(0);
  return column.counts.indexOf(0);
}

/** Whether an item that everyone answered alike can be a very easy or hard one, and not a column of another kind. */
function mayBeExtreme({ counts }: Column, columns: Column[]): boolean {
  const isNearlyConstant = (other: Column) => {
    const dissent = total(other.counts) - Math.max(...other.counts);
    return dissent > 0 && dissent < FEWEST_ANSWERS;
  };
  const isAtEnd = counts[0] > 0 || counts[counts.length - 1] > 0;
  return isAtEnd && (total(counts) < FEW_ENOUGH_TO_AGREE || columns.some(isNearlyConstant));
}

/** One stray value, or one column counted from 1, would give every item of a rating scale another category. */
function aloneAtTop(columns: Column[]): Column | undefined {
  const scale = columns.filter(({ model, isInferred }) => model === 'RSM' && isInferred);
  const atTop = scale.filter(({ counts }) => counts.at(-1));
  return scale.length > 3 && atTop.length === 1 ? atTop[0] : undefined;
}

function obstacle(column: Column, columns: Column[], isAloneAtTop: boolean, withPriors: boolean): string | undefined {
  const { counts } = column;
  const answers = total(counts);
  if (answers === 0) return 'nobody answered it. Leave it out';
  if (counts.includes(answers) && !(withPriors && mayBeExtreme(column, columns)))
    return `everyone gave the answer ${column.answerName(counts.indexOf(answers))}. Leave it out`;
  if (answers < FEWEST_ANSWERS)
    return `only ${answers} people answered it, and ${FEWEST_ANSWERS} is the least. Leave it out`;
  if (isAloneAtTop) {
    const top = counts.length - 1;
    return `no other item of the rating scale has the answer ${column.answerName(top)}. Correct it, or pass categories: ${top + 1}`;
  }
  const unused = unusedCategory(column, columns, withPriors);
  if (unused < 0) return undefined;
  const advice =
    unused === 0 && column.answerName(0) === '0' ? 'Answers are counted from 0; if yours are, merge' : 'Merge';
  const otherwise = withPriors ? 'or state categories if it is a real option' : 'or leave the item out';
  return `nobody chose ${categoryName(column, unused)}. ${advice} it with a neighbour by renumbering the answers, ${otherwise}`;
}

/** The least number of parameters that the items have. */
const parameterCount = (columns: Column[]) =>
  total(
    columns.map(
      ({ model, categories }) =>
        ({ RSM: 1, '1PL': 1, PCM: categories - 1, '3PL': 3 })[model as string] ?? (model ? categories : 0),
    ),
  );

/** Whether these items, with `shared` parameters of the population, ask more than their answers can tell. */
function areTooFew(set: Column[], shared: number): boolean {
  const patterns = set.reduce((product, { categories }) => product * categories, 1);
  // Two items show little but the product of their slopes.
  return (set.length < 3 && set.every(hasFreeSlope)) || parameterCount(set) + shared >= patterns;
}

function requireEnoughItems(columns: Column[], sets: Column[][]): void {
  if (sets.every((set) => set.length < 2))
    throw insufficient('Nobody answered more than one item, so nothing shows what the items have in common.');
  const shared = columns.some(({ model }) => !model) ? 2 : columns.every(hasFreeSlope) ? 0 : 1;
  const small = sets.find((set) => areTooFew(set, sets.length === 1 ? shared : 0));
  if (!small) return;
  const names = small.map(({ id }) => show(id)).join(', ');
  throw insufficient(
    `Too few items were answered together to determine the parameters of ${names}. Add items, or fit a simpler model.`,
  );
}

function requireAnchors(columns: Column[]): void {
  const anchors = columns.filter(({ model, counts }) => !model && total(counts) > 0);
  if (anchors.length === 0) {
    throw insufficient(
      'Nobody answered any item of options.anchors, so nothing ties these items to its scale. Check the ids.',
    );
  }
  if (anchors.every(({ counts }) => counts.includes(total(counts)))) {
    throw insufficient(
      `Everyone gave the same answer to each anchor, such as ${show(anchors[0].id)}, so nothing places these people on its scale.`,
    );
  }
}

/** Throws, naming every item that cannot be fitted. */
export function requireFittable(
  columns: Column[],
  sets: Column[][],
  people: number,
  { hasAnchors, withErrors, withPriors }: Record<'hasAnchors' | 'withErrors' | 'withPriors', boolean>,
): void {
  if (people < FEWEST_PEOPLE) {
    throw insufficient(`Too few people: ${people} answered anything, and calibration needs at least ${FEWEST_PEOPLE}.`);
  }
  if (hasAnchors) requireAnchors(columns);
  const alone = aloneAtTop(columns);
  const problems = columns.flatMap((column) => {
    const problem = column.model && obstacle(column, columns, column === alone, withPriors);
    return problem ? [`Item ${show(column.id)}: ${problem}.`] : [];
  });
  if (problems.length > MOST_LISTED)
    problems.splice(MOST_LISTED, Infinity, `… and ${problems.length - MOST_LISTED} more items.`);
  if (problems.length > 0) throw insufficient(problems.join('\n'));
  requireEnoughItems(columns, sets);
  checkLimit(
    total(columns.map(({ categories }) => categories)),
    limits.calibrationCategories,
    'categories to calibrate',
  );
  if (withErrors)
    checkLimit(
      parameterCount(columns),
      limits.standardErrors,
      'parameters for standard errors (standardErrors: false skips them)',
    );
}

function countWarnings(columns: Column[]): CalibrationWarning[] {
  const usual = usualCategories(columns) ?? 0;
  return columns.flatMap((column) => {
    const { id, model, counts, categories, isInferred } = column;
    const warnings: CalibrationWarning[] = [];
    const warn = (code: CalibrationWarning['code'], message: string) =>
      warnings.push({ code, item: id, message: `Item ${show(id)}: ${message}.` });
    const rarest = Math.min(...counts);
    if (isInferred && categories < usual) {
      warn(
        'fewerCategories',
        `nobody chose ${categoryName(column, categories)}, which most items have, so it is fitted with ${categories} categories`,
      );
    }
    if (model && model !== 'RSM' && rarest === 0) {
      const otherwise = isInferred ? '. If it has no such option, state categories' : '';
      warn(
        'unusedCategory',
        `nobody chose ${categoryName(column, counts.indexOf(0))}, so its place is a rough estimate${otherwise}`,
      );
    } else if (model && total(counts) < AMPLE_ANSWERS) {
      warn('sparse', `only ${total(counts)} people answered it, too few for precise parameters`);
    } else if (model && rarest < AMPLE_IN_CATEGORY) {
      warn(
        'sparse',
        `only ${rarest} people chose ${categoryName(column, counts.indexOf(rarest))}, too few for precise parameters`,
      );
    }
    return warnings;
  });
}

/** Sets with anchors are on one scale already. */
function linkWarnings(sets: Column[][]): CalibrationWarning[] {
  const loose = sets.slice(1).filter((set) => set.every(({ model }) => model));
  return loose.map(([{ id }, ...others]) => ({
    code: 'unlinked',
    item: id,
    message: `Item ${show(id)} and ${others.length} more share no people with item ${show(sets[0][0].id)} and its set. They are on one scale only if both groups of people are alike.`,
  }));
}

export const dataWarnings = (columns: Column[], sets: Column[][], rows: PackedRows) => [
  ...linkWarnings(sets),
  ...repeatWarnings(columns, rows),
  ...countWarnings(columns),
];
