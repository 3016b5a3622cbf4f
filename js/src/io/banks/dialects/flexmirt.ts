// flexMIRT's -prm.txt. An item's row is 1, label, group, factors, model, categories and parameters; a group's starts with 0.
import type { ItemParameters } from '../../../bank/types.js';
import type { Doubt } from '../../doubts.js';
import { isNumeric } from '../../table/cells.js';
import { flat } from './flat.js';
import { type Line, numberIn, population, type Report, refuseLine, tableOfItems } from './report.js';

const [LABEL, GROUP, FACTORS, MODEL, CATEGORIES, PARAMETERS] = [1, 2, 3, 4, 5, 6];
const [THREE_PL, GRADED] = [1, 2];

const isItem = ({ cells }: Line) =>
  cells[0] === '1' &&
  cells.length > PARAMETERS + 1 &&
  cells.slice(GROUP, PARAMETERS).every((cell) => /^[1-9]\d*$/.test(cell)) &&
  cells.slice(PARAMETERS).every(isNumeric);

/** Each logit is slope·θ + intercept, and the slope comes last. A 3PL item starts with the logit of its guessing. */
function itemIn(line: Line): ItemParameters {
  if (!isItem(line)) refuseLine(line, "this is neither an item's row nor a group's.");
  if (numberIn(line, FACTORS) !== 1)
    refuseLine(line, 'the item is multidimensional, and Ogive measures one dimension.');
  const [model, categories] = [numberIn(line, MODEL), numberIn(line, CATEGORIES)];
  if (model !== THREE_PL && model !== GRADED) {
    refuseLine(line, "Ogive reads flexMIRT's 3PL and graded items. Copy others from its -irt.txt into a table.");
  }
  const values = line.cells.slice(PARAMETERS).map((_, i) => numberIn(line, PARAMETERS + i));
  const expected = model === THREE_PL ? 3 : categories;
  if (values.length !== expected) refuseLine(line, `the item has ${values.length} parameters; expected ${expected}.`);
  const a = values.pop() as number;
  if (model === THREE_PL) return { model: '3PL', a, b: -values[1] / a, c: 1 / (1 + Math.exp(-values[0])) };
  const thresholds = values.map((intercept) => -intercept / a);
  return categories === 2 ? { model: '2PL', a, b: thresholds[0] } : { model: 'GRM', a, thresholds };
}

function groupDoubt(lines: Line[], groups: string[]): Doubt {
  const nameOf = (group: string) =>
    lines.find(({ cells }) => cells[0] === '0' && cells[GROUP] === group)?.cells[LABEL] ?? `Group ${group}`;
  const rowsOutside = (group: string) => lines.filter(({ cells }) => cells[GROUP] !== group).map(({ row }) => row);
  return {
    code: 'several-groups',
    question: `The file has parameters for ${groups.length} groups. Whose are wanted?`,
    remedy: "List the other groups' rows in the option skipRows.",
    choices: groups.slice(0, 20).map((group) => ({ label: nameOf(group), options: { skipRows: rowsOutside(group) } })),
  };
}

export const flexMirt: Report = {
  name: 'flexMIRT',
  label: 'flexMIRT',
  dialect: flat,
  matches: (top) =>
    isItem(top[0]) &&
    top[0].cells.some((cell) => /[.,]\d/.test(cell)) &&
    top.every((line) => isItem(line) || line.cells[0] === '0'),
  extract(lines) {
    const itemLines = lines.filter(({ cells }) => cells[0] !== '0');
    const table = tableOfItems(itemLines.map((line) => ({ id: line.cells[LABEL], row: line.row, ...itemIn(line) })));
    const groups = [...new Set(itemLines.map(({ cells }) => cells[GROUP]))];
    if (groups.length > 1) return { table, doubts: [groupDoubt(lines, groups)] };
    const group = lines.find(({ cells }) => cells[0] === '0' && cells[GROUP] === groups[0]);
    if (!group) return { table };
    // A histogram states its number of points and its range before the mean and variance.
    const isNormal = numberIn(group, 4) === 0;
    const mean = isNormal ? 5 : 7;
    const assumed = isNormal ? [] : ["The prior is normal, with the mean and variance of the file's histogram."];
    return { table, prior: population(numberIn(group, mean), numberIn(group, mean + 1)), assumed };
  },
};
