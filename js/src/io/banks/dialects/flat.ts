import { LAYOUTS, type ListField, LOGISTIC_DEFAULTS, type ScalarField } from '../../../bank/models.js';
import type { ItemParameters, Model } from '../../../bank/types.js';
import { unreadable } from '../../problems.js';
import type { Row } from '../row.js';
import { type Dialect, isLogistic, logisticItem, nominalItem } from './dialect.js';

/** A list's columns are its name in the singular, numbered from 1. */
export const LIST_COLUMNS: Record<ListField, string> = {
  steps: 'step',
  thresholds: 'threshold',
  slopes: 'slope',
  intercepts: 'intercept',
};

const SHAPES = [
  'a',
  'b',
  'c',
  'd',
  'g',
  'u',
  'a#',
  'b#',
  'c#',
  ...Object.values(LIST_COLUMNS).map((base) => `${base}#`),
];
const ORDERED_LISTS = ['step', 'threshold', 'b'];
const FIXABLE = ['a', 'c', 'd'] as const;
const FIRST_COLUMNS = ['step1', 'threshold1', 'b1', 'slope1'];

/** mirt calls the asymptotes g and u. */
function scalarKey({ columns: { shapes } }: Row, field: ScalarField): string {
  return field === 'c' && shapes.has('g') ? 'g' : field === 'd' && shapes.has('u') ? 'u' : field;
}

function readLogistic(row: Row, model: Model | undefined): ItemParameters {
  const { shapes } = row.columns;
  const named = isLogistic(model) ? model : undefined;
  const read = (field: ScalarField) => {
    const key = scalarKey(row, field);
    const isNeeded = named ? !LAYOUTS[named].fixed?.includes(field) : field === 'b' || shapes.has(key);
    return isNeeded ? row.number(key, field) : row.optional(key, field);
  };
  const [a, b, c, d] = [read('a'), read('b') as number, read('c'), read('d')];
  if (named) return { model: named, a, b, c, d };
  if (!named && shapes.size === 1 && row.columns.hasRowNames) {
    throw unreadable(
      "mirt writes b alone for complementary log-log items, which Ogive does not have. If these are Rasch items, pass { model: '1PL' }.",
    );
  }
  if (model === 'PCM' && (a ?? 1) !== 1)
    throw row.fault('a', `the slope is ${a}, but in the PCM it is 1. Name GPCM instead.`);
  return (a ?? c ?? d) === undefined ? { model: '1PL', b } : logisticItem(undefined, a ?? 1, b, c, d);
}

/** mirt's a1, a2, …, c1, c2, … include the first category, and each set sums to 0. */
function readMirtNominal(row: Row): ItemParameters {
  const lists = [row.list('a', 'slopes'), row.list('c', 'intercepts')];
  const sumsToZero = (values: number[]) =>
    Math.abs(values.reduce((sum, value) => sum + value)) <= 0.0051 * values.length;
  if (lists.every(sumsToZero) || lists.every(([first]) => first === 0)) return nominalItem(lists[0], lists[1]);
  const advice = 'If they leave out category 0, name the columns slope1, intercept1, …';
  throw row.fault('a1', `the slopes and intercepts do not sum to 0, as those of mirt's nominal model do. ${advice}`);
}

function listBase(row: Row, field: ListField): string {
  const { shapes } = row.columns;
  const own = LIST_COLUMNS[field];
  if (field === 'slopes' || field === 'intercepts' || (row.columns.series(own) && !shapes.has('b#'))) return own;
  return ORDERED_LISTS.find((base) => row.has(`${base}1`)) ?? (shapes.has('b#') ? 'b' : own);
}

function readPolytomous(row: Row, model: Model): ItemParameters {
  const { scalars, lists } = LAYOUTS[model];
  const item: Record<string, unknown> = { model };
  for (const field of scalars) item[field] = row.number(field);
  for (const field of lists) item[field] = row.list(listBase(row, field), field);
  // Exports fill in what the model fixes.
  for (const field of FIXABLE) {
    const value = scalars.includes(field) ? undefined : row.optional(scalarKey(row, field), 'fixed');
    if (value === undefined || value === LOGISTIC_DEFAULTS[field]) continue;
    const advice = field === 'a' ? ' Name GPCM or GRM instead.' : '';
    throw row.fault(scalarKey(row, field), `it is ${value}, but a ${model} item has no such parameter.${advice}`);
  }
  return item as ItemParameters;
}

/** Ogive's own columns, and the like from jsCAT, catR's right/wrong banks, and mirt with IRTpars = TRUE. */
export const flat: Dialect = {
  matches: (columns) => columns.fit([], SHAPES) && !(columns.shapes.has('u') && columns.shapes.has('d')),
  read(row, model) {
    if (row.columns.shapes.has('c#') && row.has('a1')) return readMirtNominal(row);
    const isNamedByRow = row.columns.find('model') !== undefined;
    if (isNamedByRow && model && !isLogistic(model)) return readPolytomous(row, model);
    const hasList = !isLogistic(model) && FIRST_COLUMNS.some((key) => row.has(key));
    if (!hasList && (isLogistic(model) || row.columns.shapes.has('b'))) return readLogistic(row, model);
    if (model) return readPolytomous(row, model);
    if (row.has('slope1')) return readPolytomous(row, 'NRM');
    if (!hasList) return readLogistic(row, model);
    throw unreadable(
      "The header does not tell the model: PCM, GPCM and GRM tables look alike. Name it with the option model, as in { model: 'GRM' }, or in a column named model.",
    );
  },
};
