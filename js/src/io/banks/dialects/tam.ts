// TAM's tables: fit$item, fit$item_irt and fit$xsi.
import { show } from '../../../errors.js';
import { unreadable } from '../../problems.js';
import { isNumeric, keyOf } from '../../table/cells.js';
import { type Dialect, logisticItem, MULTIDIMENSIONAL } from './dialect.js';
import { flat } from './flat.js';
import { type Line, numberIn, type Report, type ReportedItem, raschItem, refuseLine, tableOfItems } from './report.js';

/** fit$item: P(k) ∝ exp(B_k·θ - AXsi_k). */
export const tamItem: Dialect = {
  name: 'TAM-item',
  label: 'TAM, item table',
  parameters: {
    'axsi#': 'Summed steps',
    'loading#': 'Category slope',
    'second#': 'Slope on a second dimension',
    c: 'Guessing',
  },
  required: ['axsi#', 'loading#'],
  names: {
    'axsicat#': 'axsi#',
    'bcat#dim1': 'loading#',
    'bcat#dim2': 'second#',
    guess: 'c',
    n: 'data',
    m: 'data',
    xsiitem: 'data',
  },
  read(row, model) {
    if (row.columns.shapes.has('second#')) throw unreadable(MULTIDIMENSIONAL);
    const sums = row.list('axsi', 'steps');
    // An item with fewer categories than others may still have a B for each of theirs.
    const slopes = row.list('loading', 'slopes').slice(0, sums.length);
    if (slopes.length < sums.length) row.number(`loading${slopes.length + 1}`);
    const [a] = slopes;
    const c = row.optional('c') ?? 0;
    if (sums.length === 1) {
      return a === 1 && c === 0 && model !== '2PL'
        ? { model: '1PL', b: sums[0] }
        : logisticItem(model, a, sums[0] / a, c);
    }
    if (c !== 0) throw row.fault('c', 'only a right/wrong item can have a guessing parameter.');
    if (slopes.some((slope, k) => Math.abs(slope - (k + 1) * a) > 1e-9)) {
      return { model: 'NRM', slopes, intercepts: sums.map((sum) => -sum) };
    }
    const steps = sums.map((sum, k) => (sum - (sums[k - 1] ?? 0)) / a);
    return a === 1 && model !== 'GPCM' ? { model: 'PCM', steps } : { model: 'GPCM', a, steps };
  },
};

/** fit$item_irt: step k is beta + tau_k, and the taus sum to 0. */
export const tamIrt: Dialect = {
  name: 'TAM-irt',
  label: 'TAM, locations and offsets',
  parameters: { a: 'Slope', b: 'Location', 'tau#': 'Step offset' },
  required: ['a', 'b', 'tau#'],
  names: { alpha: 'a', beta: 'b', 'taucat#': 'tau#' },
  read(row, model) {
    const [a, b] = [row.number('a'), row.number('b')];
    if (!row.has('tau1')) return logisticItem(model, a, b);
    const offsets = row.list('tau', 'steps');
    if (Math.abs(offsets.reduce((sum, offset) => sum + offset)) > 0.0051 * offsets.length) {
      throw row.fault('tau1', "the taus do not sum to 0, as TAM's do. Give the steps themselves, as step1, step2, …");
    }
    const steps = offsets.map((offset) => b + offset);
    return a === 1 && model !== 'GPCM' ? { model: 'PCM', steps } : { model: 'GPCM', a, steps };
  },
};

const isXsiHeader = ({ cells }: Line) => {
  const keys = cells.map(keyOf);
  return keys.includes('xsi') && (keys.includes('sexsi') || keys.length <= 2);
};

interface Xsi {
  row: number;
  location?: number;
  steps: number[];
  /** Whether the steps are distances from the location, of which the last is left out. */
  areOffsets?: boolean;
}

/** write.table puts nothing above the names, so its header is one cell short. */
function placesIn(header: string[], first: Line | undefined) {
  if (!first || !header.includes('xsi')) throw unreadable('The file has no rows under a column named xsi.');
  if (/^(?:se)?xsi$/.test(header[0]) && !isNumeric(first.cells[0])) return { name: 0, xsi: header.indexOf('xsi') + 1 };
  const name = first.cells.findIndex((cell, i) => cell !== '' && /^(?:|item|id|name|parameter)$/.test(header[i] ?? ''));
  if (name < 0) throw unreadable("The file has no column with the names of TAM's parameters.");
  return { name, xsi: header.indexOf('xsi') };
}

/** By item. A rating scale's steps are under the id ''. */
function parametersIn(lines: Line[]): Map<string, Xsi> {
  const start = lines.findIndex(isXsiHeader);
  const places = placesIn(lines[start]?.cells.map(keyOf) ?? [], lines[start + 1]);
  const items = new Map<string, Xsi>();
  for (const line of lines.slice(start + 1)) {
    const name = line.cells[places.name] ?? '';
    if (name.includes(':')) refuseLine(line, `${show(name)} belongs to a model with facets. Export fit$item instead.`);
    const [, owner = '', kind, number] = /^(?:(.+)_)?(cat|step)(\d+)$/i.exec(name) ?? [];
    const id = kind ? owner : name;
    const item = items.get(id) ?? { row: line.row, steps: [] };
    items.set(id, item);
    const isNext = kind ? +number === item.steps.length + 1 : item.location === undefined && name !== '';
    if (!isNext) refuseLine(line, `${show(name)} is repeated or out of order.`);
    if (kind) item.steps.push(numberIn(line, places.xsi));
    else item.location = numberIn(line, places.xsi);
    item.areOffsets ||= kind?.toLowerCase() === 'step';
  }
  return items;
}

const withLast = (offsets: number[]) => [...offsets, -offsets.reduce((sum, offset) => sum + offset, 0)];

/** fit$xsi: a parameter to a row, named ITEM, ITEM_Cat1 (a step) or ITEM_step1 (a step's distance from ITEM). */
export const tamXsi: Report = {
  name: 'TAM-xsi',
  label: 'TAM, xsi parameters',
  dialect: flat,
  matches: (top) => top.some(isXsiHeader),
  extract(lines) {
    const parameters = parametersIn(lines);
    const shared = parameters.get('')?.steps;
    parameters.delete('');
    const items = [...parameters].map(([id, { row, location, steps, areOffsets }]): ReportedItem => {
      if (location !== undefined)
        return { id, row, ...raschItem(location, withLast(shared ?? steps), shared !== undefined) };
      if (areOffsets) refuseLine({ row }, `the item ${show(id)} has steps, but no row for its location.`);
      return { id, row, ...raschItem(0, steps, false) };
    });
    const assumed = ["Every slope is 1. TAM's xsi table has no slopes, so export fit$item from a fit that has them."];
    return { table: tableOfItems(items), assumed };
  },
};
