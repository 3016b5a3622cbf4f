// Batch scoring by mirt's fscores.
import { createBank, scoreBatch } from 'ogive';
import { requireAgreement } from '../lib/agreement.mjs';
import { rate } from '../lib/report.mjs';
import { runR } from './r.mjs';

const GRID = { lower: -6, upper: 6, points: 61, ends: 'full' };
const CHECKED = 2000;

/** A row for mirt's speed on PCM `items`, once its scores have matched Ogive's on the same grid. */
export function mirtScores(items, rows) {
  const steps = items.map((item) => item.steps);
  const run = (given, rounds) => runR('r-mirt', 'mirt-scores.R', { steps, rows: given, checked: CHECKED, rounds });
  const sample = rows.slice(0, CHECKED);
  const ours = scoreBatch(createBank({ items }), sample, { quadrature: GRID });
  const theirs = run(sample, 0);
  requireAgreement('the scores (mirt)', ours.theta, theirs.thetas, 1e-6);
  requireAgreement('the SEs (mirt)', ours.se, theirs.ses, 1e-6);
  return rate('mirt', run(rows, 2).seconds[0], 'rows', { note: '`fscores`; same scores and SEs on its grid' });
}
