// Firestar's item files, which have no header.
import { Problems } from '../../problems.js';
import { isMissing, isNumeric, toNumber } from '../../table/cells.js';
import { isModelName } from '../model-names.js';
import { promis } from './promis.js';
import type { Extract, Line, Report } from './report.js';
import { testDesign } from './test-design.js';

const isFraction = (cell: string) => Math.abs(toNumber(cell) % 1) > 0;
const numbered = (base: string, length: number) => Array.from({ length }, (_, k) => `${base}${k + 1}`);
const widthOf = (lines: Line[]) => lines.reduce((width, { cells }) => Math.max(width, cells.length), 0);

const under = (header: string[], lines: Line[], rows = lines.map(({ cells }) => cells)): Extract => ({
  table: { header, subheads: [], rows, rowNumbers: lines.map(({ row }) => row), problems: new Problems() },
});

const startsWithModel = ({ cells: [id, model = ''] }: Line) =>
  !isFraction(id) && (testDesign.modelCodes?.has(model) || isModelName(model));

/** An id, a model's code from 1 to 6, and the parameters in TestDesign's order. */
export const firestar: Report = {
  name: 'Firestar',
  label: 'Firestar',
  dialect: testDesign,
  matches: (top) =>
    top.every(startsWithModel) && top.some(({ cells }) => isFraction(cells[2] ?? '')) && !top.every(endsWithCount),
  extract: (lines) => under(['id', 'model', ...numbered('par', widthOf(lines) - 2)], lines),
};

/** Short rows are padded with zeros or left empty. */
function endsWithCount({ cells }: Line): boolean {
  const categories = toNumber(cells.at(-1) as string);
  if (!Number.isInteger(categories) || categories < 2 || categories >= cells.length) return false;
  const isPadding = (cell: string) => isMissing(cell) || toNumber(cell) === 0;
  return cells.slice(0, categories).every(isNumeric) && cells.slice(categories, -1).every(isPadding);
}

/** A slope, the category boundaries, and the number of categories. */
export const firestarBoundaries: Report = {
  name: 'Firestar-boundaries',
  label: 'Firestar, slopes and boundaries',
  dialect: promis,
  matches: (top) => top.every(endsWithCount) && top.some(({ cells }) => isFraction(cells[1])),
  extract(lines) {
    const header = ['NCAT', 'a', ...numbered('cb', widthOf(lines) - 2)];
    const rows = lines.map(({ cells }) => [...cells.slice(-1), ...cells.slice(0, -1)]);
    return under(header, lines, rows);
  },
};
