// With no bank to name the items, a total or an age can look like one. Fitted as an item, it spoils all the others.
import { toNumber } from '../../table/cells.js';
import { BACKGROUND, isNamed } from './names.js';
import { assign, type OpenColumn, type Survey } from './survey.js';

/** In fewer rows than this, one column can be a sum or a copy of others by chance. */
const TELLING_ROWS = 8;
const ROWS_COMPARED = 100;

/** The letters that the items of one scale share: q in q1, q2 and q3a. */
export const stemOf = ({ name }: OpenColumn): string | undefined => /^(\D*)\d/.exec(name)?.[1].toLowerCase();

interface Numbers {
  column: OpenColumn;
  /** In the first rows of the sample; NaN where there is no number. */
  values: number[];
  lowest: number;
  highest: number;
}

function numbersOf(survey: Survey, column: OpenColumn): Numbers {
  const known = new Map(survey.valuesOf(column).map((value) => [value, toNumber(value)]));
  const values = survey.sample
    .slice(0, ROWS_COMPARED)
    .map((cells) => known.get(cells[column.index]?.trim()) ?? Number.NaN);
  const all = [...known.values()].filter(Number.isFinite);
  return { column, values, lowest: Math.min(...all), highest: Math.max(...all) };
}

/** Whether the total is, in each row that has it, the sum of a run of at least two neighbours among `parts`. */
function sumsRun(total: Numbers, parts: Numbers[]): boolean {
  const rows = [...total.values.keys()].filter((row) => Number.isFinite(total.values[row]));
  if (rows.length < 3) return false;
  return parts.some((_, first) => {
    const sums = rows.map(() => 0);
    for (let last = first; last < parts.length; last++) {
      for (const [i, row] of rows.entries()) sums[i] += parts[last].values[row] || 0;
      if (rows.some((row, i) => sums[i] > total.values[row])) return false;
      if (last > first && rows.every((row, i) => sums[i] === total.values[row])) return true;
    }
    return false;
  });
}

/** The same for a column, a copy of it and its reverse. `undefined` if it varies too little to tell. */
function shapeOf({ values }: Numbers): string | undefined {
  const given = values.filter(Number.isFinite);
  const differing = given.filter((value) => value !== given[0]);
  if (Math.min(differing.length, given.length - differing.length) < TELLING_ROWS || given.length < 5 * TELLING_ROWS)
    return undefined;
  const direction = Math.sign(differing[0] - given[0]);
  return values.map((value) => direction * (value - given[0])).join();
}

const median = (values: number[]) => values.slice().sort((a, b) => a - b)[(values.length - 1) >> 1];

/** Gives a function that says why a column is probably no item, if it is not. */
function judge(all: Numbers[], sampled: number): (numbers: Numbers) => [code: string, reason: string] | undefined {
  const usual = { lowest: median(all.map(({ lowest }) => lowest)), highest: median(all.map(({ highest }) => highest)) };
  const siblings = new Map<string | undefined, number>();
  for (const { column } of all) siblings.set(stemOf(column), (siblings.get(stemOf(column)) ?? 0) + 1);
  const hasSiblings = ({ column }: Numbers) => stemOf(column) !== undefined && siblings.get(stemOf(column)) !== 1;
  const areNumbered = 2 * all.filter(hasSiblings).length > all.length;
  const shapes = new Set<string>();

  return (numbers) => {
    const { column, lowest, highest } = numbers;
    const isWider = highest > usual.highest;
    const others = isWider ? all.filter((other) => other !== numbers) : [];
    const scales = isWider
      ? [...siblings.keys()].slice(0, 50).map((stem) => others.filter((other) => stemOf(other.column) === stem))
      : [];
    if (
      isWider &&
      (sampled >= TELLING_ROWS || !hasSiblings(numbers)) &&
      [others, ...scales].some((parts) => sumsRun(numbers, parts))
    ) {
      return ['computed-column', 'is the sum of other columns'];
    }
    const shape = shapeOf(numbers);
    if (shape && shapes.size === shapes.add(shape).size)
      return ['computed-column', 'repeats an earlier column, or its reverse'];
    if (hasSiblings(numbers)) return undefined;
    if (isNamed(BACKGROUND)(column) || /[\s._-]id$/i.test(column.name))
      return ['unlike-column', 'is named like a fact about people'];
    if (areNumbered) return ['unlike-column', 'is not named like the items'];
    const isNarrow = sampled >= 5 * TELLING_ROWS && highest - lowest <= 1 && usual.highest - usual.lowest >= 3;
    const isOutside = sampled >= TELLING_ROWS && highest > usual.highest + 1;
    if (!isNarrow && !isOutside) return undefined;
    return [
      'unlike-column',
      `runs from ${lowest} to ${highest}, and most items from ${usual.lowest} to ${usual.highest}`,
    ];
  };
}

/** Asks about each column that was taken for an item and seems not to be one. */
export function findNonItems(survey: Survey): void {
  const all = survey
    .with('item')
    .map((column) => numbersOf(survey, column))
    .filter(({ highest }) => highest >= 0);
  const reasonAgainst = judge(all, survey.sample.length);
  for (const numbers of all) {
    const { column } = numbers;
    const [code, reason] = reasonAgainst(numbers) ?? [];
    if (!code || column.isStated) continue;
    column.role = 'covariate';
    survey.doubts.push({
      code,
      question: `Is column ${survey.nameOf(column)} an item? It ${reason}.`,
      remedy:
        "If not, list it in the option ignore, or give it the role 'covariate' in columns. If so, give it the role 'item'.",
      choices: [assign('It is not an item', [column], 'covariate'), assign('It is an item', [column], 'item')],
    });
  }
}
