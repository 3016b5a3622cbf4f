import type { ItemParameters, Model } from '../../../bank/types.js';
import { unreadable } from '../../problems.js';
import type { Row } from '../row.js';
import { type Dialect, logisticItem, nominalItem } from './dialect.js';

function slopeOf(row: Row): number {
  if (row.columns.find('a2') !== undefined) {
    throw unreadable('The columns a1 and a2 are slopes of a multidimensional model, and Ogive measures one dimension.');
  }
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
      const asymptote = (key: string, field: string) =>
        row.columns.shapes.has(key) ? row.number(key, field) : undefined;
      return logisticItem(model, a, -row.number('d', 'b') / a, asymptote('g', 'c'), asymptote('u', 'd'));
    }
    return { model: 'GRM', a, thresholds: row.list('d', 'thresholds').map((intercept) => -intercept / a) };
  },
};

/** mirt's rating scale model, in which c is an easiness. Its graded rating scale model has this header and free slopes. */
export const mirtRatingScale: Dialect = {
  matches: (columns) => columns.fit(['a#', 'b#', 'c']),
  read(row) {
    if (slopeOf(row) !== 1)
      throw row.fault('a1', "a rating scale item has the slope 1. For mirt's grsm, write a GRM table.");
    return { model: 'RSM', b: -row.number('c', 'b'), steps: row.list('b', 'steps') };
  },
};
