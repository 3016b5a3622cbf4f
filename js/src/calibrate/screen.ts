import { OgiveError, show } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import type { Column } from './columns.js';
import type { CalibrationWarning } from './types.js';

// What the counts alone show to be wrong with the data. No category is ever renumbered.

const FEWEST_PEOPLE = 20;
const FEWEST_ANSWERS = 10;
const AMPLE_ANSWERS = 100;
const AMPLE_IN_CATEGORY = 5;
const MOST_LISTED = 20;

const total = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);
const insufficient = (message: string) => new OgiveError('insufficient-data', message);

/** A rating scale's steps are fitted to all its items together. */
function pooledCounts(column: Column, columns: Column[]): number[] {
  if (column.model !== 'RSM') return column.counts;
  const scale = columns.filter(({ model, categories }) => model === 'RSM' && categories === column.categories);
  return column.counts.map((_, k) => total(scale.map(({ counts }) => counts[k])));
}

function obstacle(column: Column, columns: Column[]): string | undefined {
  const { counts } = column;
  const answers = total(counts);
  if (answers === 0) return 'nobody answered it. Leave it out';
  if (counts.includes(answers)) return `everyone gave the answer ${counts.indexOf(answers)}. Leave it out`;
  if (answers < FEWEST_ANSWERS)
    return `only ${answers} people answered it, and ${FEWEST_ANSWERS} is the least. Leave it out`;
  if (!counts.includes(0)) return undefined;
  const unused = pooledCounts(column, columns).indexOf(0);
  if (unused < 0) return undefined;
  const advice = unused === 0 ? 'Answers are counted from 0; if yours are, merge' : 'Merge';
  return `nobody chose category ${unused}. ${advice} it with a neighbour by renumbering the answers, or leave the item out`;
}

/** The least number of parameters that the models have, and whether that is more than the answers can tell. */
function checkDegreesOfFreedom(columns: Column[]): number {
  const own = ({ model, categories }: Column) =>
    ({ RSM: 1, '1PL': 1, PCM: categories - 1, '3PL': 3 })[model as string] ?? (model ? categories : 0);
  const parameters = total(columns.map(own));
  const patterns = columns.reduce((product, { categories }) => product * categories, 1);
  if (columns.length < 2 || parameters >= patterns) {
    throw insufficient(
      `${columns.length} items are too few to determine this model's parameters. Add items, or fit a simpler model.`,
    );
  }
  return parameters;
}

/** Throws, naming every item that cannot be fitted. */
export function requireFittable(columns: Column[], people: number, hasAnchors: boolean, withErrors: boolean): void {
  if (people < FEWEST_PEOPLE) {
    throw insufficient(`Too few people: ${people} answered anything, and calibration needs at least ${FEWEST_PEOPLE}.`);
  }
  if (hasAnchors && !columns.some(({ model, counts }) => !model && total(counts) > 0)) {
    throw insufficient(
      'Nobody answered any item of options.anchors, so nothing ties these items to its scale. Check the ids.',
    );
  }
  const problems = columns.flatMap((column) => {
    const problem = column.model && obstacle(column, columns);
    return problem ? [`Item ${show(column.id)}: ${problem}.`] : [];
  });
  if (problems.length > MOST_LISTED)
    problems.splice(MOST_LISTED, Infinity, `… and ${problems.length - MOST_LISTED} more items.`);
  if (problems.length > 0) throw insufficient(problems.join('\n'));
  const parameters = checkDegreesOfFreedom(columns);
  checkLimit(
    total(columns.map(({ categories }) => categories)),
    limits.calibrationCategories,
    'categories to calibrate',
  );
  if (withErrors)
    checkLimit(parameters, limits.standardErrors, 'parameters for standard errors (standardErrors: false skips them)');
}

function commonestCategories(columns: Column[]): number | undefined {
  const sorted = columns.map(({ categories }) => categories).sort((a, b) => a - b);
  const median = sorted[sorted.length >> 1];
  return sorted.filter((categories) => categories === median).length >= 0.7 * sorted.length ? median : undefined;
}

export function countWarnings(columns: Column[]): CalibrationWarning[] {
  const usual = commonestCategories(columns) ?? 0;
  return columns.flatMap(({ id, model, counts, categories, isInferred }) => {
    const warnings: CalibrationWarning[] = [];
    const warn = (code: CalibrationWarning['code'], message: string) =>
      warnings.push({ code, item: id, message: `Item ${show(id)}: ${message}.` });
    const rarest = Math.min(...counts);
    if (isInferred && categories < usual) {
      warn(
        'fewerCategories',
        `nobody chose category ${categories}, which most items have, so it is fitted with ${categories} categories`,
      );
    }
    if (model && total(counts) < AMPLE_ANSWERS) {
      warn('sparse', `only ${total(counts)} people answered it, too few for precise parameters`);
    } else if (model && rarest < AMPLE_IN_CATEGORY) {
      warn('sparse', `only ${rarest} people chose category ${counts.indexOf(rarest)}, too few for precise parameters`);
    }
    return warnings;
  });
}
