import { LAYOUTS, type ListField, LOGISTIC_DEFAULTS, type ScalarField } from '../../../bank/models.js';
import type { ItemParameters, Model } from '../../../bank/types.js';
import type { Row } from '../row.js';
import { type Dialect, isLogistic, logisticItem, whichModel } from './dialect.js';
import { isJsCat } from './jscat.js';

/** A list's columns are its name in the singular, numbered from 1. */
export const LIST_COLUMNS: Record<ListField, string> = {
  steps: 'step',
  thresholds: 'threshold',
  slopes: 'slope',
  intercepts: 'intercept',
};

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
    throw whichModel(
      'mirt writes b alone for complementary log-log items, which Ogive does not have. Are these Rasch items?',
      "If so, pass { model: '1PL' }.",
      { '1PL': 'Yes, Rasch items' },
    );
  }
  if (model === 'PCM' && (a ?? 1) !== 1)
    throw row.fault('a', `the slope is ${a}, but in the PCM it is 1. Name GPCM instead.`);
  return (a ?? c ?? d) === undefined ? { model: '1PL', b } : logisticItem(undefined, a ?? 1, b, c, d);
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
  // Field by field, since a computed key on objects of so many shapes is several times slower.
  if (scalars.includes('a')) item.a = row.number('a');
  if (scalars.includes('b')) item.b = row.number('b');
  const [first, second] = lists;
  const values = first && row.list(listBase(row, first), first);
  if (first === 'steps') item.steps = values;
  else if (first === 'thresholds') item.thresholds = values;
  else if (second) [item.slopes, item.intercepts] = [values, row.list(listBase(row, second), second)];
  // Exports fill in what the model fixes.
  for (const field of FIXABLE) {
    const value = scalars.includes(field) ? undefined : row.optional(scalarKey(row, field), 'fixed');
    if (value === undefined || value === LOGISTIC_DEFAULTS[field]) continue;
    const advice = field === 'a' ? ' Name GPCM or GRM instead.' : '';
    throw row.fault(scalarKey(row, field), `it is ${value}, but a ${model} item has no such parameter.${advice}`);
  }
  return item as ItemParameters;
}

/** The polytomous models that take just these columns. */
function modelsFor({ columns: { shapes } }: Row): Partial<Record<Model, string>> {
  const partialCredit = { PCM: 'Partial credit (PCM)' };
  if (!shapes.has('a')) return shapes.has('b') ? { RSM: 'Rating scale (RSM)' } : partialCredit;
  return {
    GRM: 'Graded response (GRM)',
    GPCM: 'Generalized partial credit (GPCM)',
    ...partialCredit,
    ...(shapes.has('b') && { RSM: 'Rating scale (RSM)', MGRM: 'Modified graded response (MGRM)' }),
  };
}

/** Ogive's own columns, and the like from catR's right/wrong banks and from mirt with IRTpars = TRUE. */
export const flat: Dialect = {
  name: 'flat',
  label: 'A row per item',
  parameters: {
    a: 'Slope',
    b: 'Difficulty',
    c: 'Guessing',
    d: 'Upper asymptote',
    g: 'Guessing',
    u: 'Upper asymptote',
    'step#': 'Step',
    'threshold#': 'Threshold',
    'b#': 'Step or threshold',
    'slope#': 'Category slope',
    'intercept#': 'Category intercept',
  },
  required: [],
  matches(table) {
    const { shapes, hasModel } = table;
    return (hasModel || shapes.size > 0) && !(shapes.has('u') && shapes.has('d')) && !isJsCat(table);
  },
  read(row, model) {
    const isNamedByRow = row.columns.find('model') !== undefined;
    if (isNamedByRow && model && !isLogistic(model)) return readPolytomous(row, model);
    const hasList = !isLogistic(model) && FIRST_COLUMNS.some((key) => row.has(key));
    if (!hasList && (isLogistic(model) || row.columns.shapes.has('b'))) return readLogistic(row, model);
    if (model) return readPolytomous(row, model);
    if (row.has('slope1')) return readPolytomous(row, 'NRM');
    if (!hasList) return readLogistic(row, model);
    throw whichModel(
      'The header does not tell the model: PCM, GPCM and GRM tables look alike. Which model was fitted?',
      "Name it with the option model, as in { model: 'GRM' }, or in a column named model.",
      modelsFor(row),
    );
  },
};
