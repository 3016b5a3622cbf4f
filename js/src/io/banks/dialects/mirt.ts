import type { ItemParameters, Model } from '../../../bank/types.js';
import { unreadable } from '../../problems.js';
import type { Row } from '../row.js';
import { type Dialect, isLogistic, logisticItem, nominalItem } from './dialect.js';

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

/** mirt's default export, in which every logit is a1·θ + d. Here d is an intercept, and the asymptotes are g and u. */
export const mirtSlopeIntercept: Dialect = {
  matches: (columns) => columns.fit(['a#'], ['d', 'g', 'u', 'd#', 'ak#']) && columns.shapes.size > 1,
  read(row, model) {
    const a = slopeOf(row);
    if (row.has('d0')) return divideByTotal(row, a, model);
    if (row.has('d') || !row.columns.shapes.has('d#')) {
      if (!isLogistic(model) && !row.columns.shapes.has('g')) {
        throw unreadable(
          "mirt writes a1 and d without g and u for ideal-point items, which Ogive does not have. If these items are logistic, pass { model: '2PL' }.",
        );
      }
      const asymptote = (key: string, field: string) =>
        row.columns.shapes.has(key) ? row.number(key, field) : undefined;
      return logisticItem(model, a, -row.number('d', 'b') / a, asymptote('g', 'c'), asymptote('u', 'd'));
    }
    return { model: 'GRM', a, thresholds: row.list('d', 'thresholds').map((intercept) => -intercept / a) };
  },
};

/** mirt's rsm, in which c is an easiness. Its gpcmIRT, grsm and grsmIRT have the same header and other meanings. */
export const mirtRatingScale: Dialect = {
  matches: (columns) => columns.fit(['a#', 'b#', 'c'], ['d', 'g', 'u', 'd#', 'ak#']),
  read(row, model) {
    if (row.has('d') || row.has('d1')) return mirtSlopeIntercept.read(row, model);
    const [a, easiness, steps] = [slopeOf(row), row.number('c', 'b'), row.list('b', 'steps')];
    if (model === 'GPCM' && easiness === 0) return { model, a, steps };
    // The b's of a graded rating scale always fall.
    const mayBeGraded = steps.every((step, k) => k === 0 || step < steps[k - 1]);
    if (a === 1 && (model === 'RSM' || !mayBeGraded)) return { model: 'RSM', b: -easiness, steps };
    throw unreadable(
      "mirt writes a1, b1, b2, …, c for several models. For rsm, whose slopes are 1, pass { model: 'RSM' }; for gpcmIRT, whose c is 0, { model: 'GPCM' }. Rewrite grsm and grsmIRT as a GRM table: a, threshold1, threshold2, …",
    );
  },
};
