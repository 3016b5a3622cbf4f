import type { ItemParameters, Model } from '../../../bank/types.js';
import type { Row } from '../row.js';
import { type Dialect, isLogistic, logisticItem, nominalItem, whichModel } from './dialect.js';
import { flat } from './flat.js';

const SLOPE_INTERCEPT = {
  'a#': 'Slope',
  d: 'Intercept',
  g: 'Guessing',
  u: 'Upper asymptote',
  'd#': 'Intercept',
  'ak#': 'Category score',
};

function slopeOf(row: Row): number {
  const slope = row.number('a1', 'a');
  if (slope === 0) throw row.fault('a1', 'the slope is 0, so the item says nothing about ability.');
  return slope;
}

/** P(k) ∝ exp(ak·a1·θ + dk). With ak = 0, 1, 2, … that is the GPCM, whose intercepts are cumulative. */
function divideByTotal(row: Row, a: number, model: Model | undefined): ItemParameters {
  const intercepts = row.list('d', 'intercepts', 0);
  const scores = row.columns.shapes.has('ak#') ? row.list('ak', 'slopes', 0) : intercepts.map((_, k) => k);
  if (scores.length !== intercepts.length) throw row.fault('ak0', 'the row must have as many ak as d values.');
  if (model === 'NRM' || scores.some((score, k) => score !== k)) {
    return nominalItem(
      scores.map((score) => a * score),
      intercepts,
    );
  }
  const steps = intercepts.slice(1).map((intercept, k) => (intercepts[k] - intercept) / a);
  return a === 1 && model !== 'GPCM' ? { model: 'PCM', steps } : { model: 'GPCM', a, steps };
}

/** Sequential items have the same columns, but only a graded item's intercepts must fall. */
function gradedItem(row: Row, a: number, model: Model | undefined): ItemParameters {
  const intercepts = row.list('d', 'thresholds');
  const rising = intercepts.findIndex((intercept, k) => k > 0 && intercept >= intercepts[k - 1]);
  if (rising > 0) {
    const problem =
      'the intercepts do not fall, so the item is not graded. It may be sequential, a model that Ogive lacks.';
    throw row.fault(`d${rising + 1}`, problem);
  }
  if (!model)
    row.assumed.add("The items are graded (GRM), since their intercepts fall, and not mirt's sequential ones.");
  return { model: 'GRM', a, thresholds: intercepts.map((intercept) => -intercept / a) };
}

/** mirt's default export, in which every logit is a1·θ + d. Here d is an intercept, and the asymptotes are g and u. */
export const mirtSlopeIntercept: Dialect = {
  name: 'mirt',
  label: 'mirt, slopes and intercepts',
  parameters: SLOPE_INTERCEPT,
  required: ['a#'],
  matches: ({ shapes }) => shapes.size > 1,
  read(row, model) {
    const a = slopeOf(row);
    if (row.has('d0')) return divideByTotal(row, a, model);
    if (row.has('d') || !row.columns.shapes.has('d#')) {
      if (!isLogistic(model) && !row.columns.shapes.has('g')) {
        throw whichModel(
          'mirt writes a1 and d without g and u for ideal-point items, which Ogive does not have. Are these items logistic?',
          "If so, pass { model: '2PL' }.",
          { '2PL': 'Yes, two-parameter logistic' },
        );
      }
      const asymptote = (key: string, field: string) =>
        row.columns.shapes.has(key) ? row.number(key, field) : undefined;
      return logisticItem(model, a, -row.number('d', 'b') / a, asymptote('g', 'c'), asymptote('u', 'd'));
    }
    return gradedItem(row, a, model);
  },
};

/** mirt's rsm, in which c is an easiness. Its gpcmIRT, grsm and grsmIRT have the same header and other meanings. */
export const mirtRatingScale: Dialect = {
  name: 'mirt-rsm',
  label: 'mirt, rating scale',
  parameters: { ...SLOPE_INTERCEPT, 'b#': 'Step', c: 'Easiness' },
  required: ['a#', 'b#', 'c'],
  read(row, model) {
    if (row.has('d') || row.has('d1')) return mirtSlopeIntercept.read(row, model);
    const [a, easiness, steps] = [slopeOf(row), row.number('c', 'b'), row.list('b', 'steps')];
    if (model === 'GPCM' && easiness === 0) return { model, a, steps };
    // The b's of a graded rating scale always fall.
    const mayBeGraded = steps.every((step, k) => k === 0 || step < steps[k - 1]);
    if (a === 1 && (model === 'RSM' || !mayBeGraded)) return { model: 'RSM', b: -easiness, steps };
    throw whichModel(
      'mirt writes a1, b1, b2, …, c for several models, of which Ogive reads rsm and gpcmIRT. Which was fitted?',
      "For rsm, whose slopes are 1, pass { model: 'RSM' }; for gpcmIRT, whose c is 0, { model: 'GPCM' }. Rewrite grsm and grsmIRT as a GRM table: a, threshold1, threshold2, …",
      { ...(a === 1 && { RSM: 'Rating scale (rsm)' }), ...(easiness === 0 && { GPCM: 'Partial credit (gpcmIRT)' }) },
    );
  },
};

const sumsToZero = (values: number[]) => Math.abs(values.reduce((sum, value) => sum + value)) <= 0.0051 * values.length;

/** With IRTpars = TRUE, a1, a2, …, c1, c2, … include the first category, and each set sums to 0. */
export const mirtNominal: Dialect = {
  name: 'mirt-nominal',
  label: 'mirt, nominal',
  parameters: { ...flat.parameters, 'a#': 'Category slope', 'c#': 'Category intercept' },
  required: ['a#', 'c#'],
  read(row, model) {
    if (!row.has('a1')) return flat.read(row, model);
    const lists = [row.list('a', 'slopes'), row.list('c', 'intercepts')];
    if (lists.every(sumsToZero) || lists.every(([first]) => first === 0)) return nominalItem(lists[0], lists[1]);
    const advice = 'If they leave out category 0, name the columns slope1, intercept1, …';
    throw row.fault('a1', `the slopes and intercepts do not sum to 0, as those of mirt's nominal model do. ${advice}`);
  },
};
