// Every reported figure against brute force on a fine grid, in the bank's own parameters.
import { createBank } from 'ogive';
import { calibrate } from 'ogive/calibrate';
import { describe, expect, it } from 'vitest';
import { expectClose } from '../support/assertions.js';
import { spaced, sum, times } from '../support/numbers.js';
import { trueProbabilities } from '../support/oracle.js';
import { answersTo, estimatesOf, makeItems, normal } from './pilots.js';

const NODES = spaced(-7, 7, 57);
const DENSITIES = NODES.map((z) => ((NODES[1] - NODES[0]) * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI));
const mean = (values) => sum(values) / values.length;
const covariance = (xs, ys) => mean(xs.map((x, i) => x * ys[i])) - mean(xs) * mean(ys);
const average = (weights, of) => sum(weights.map((weight, q) => weight * of(q))) / sum(weights);

const curvesOf = ({ items, D, prior }) =>
  items.map((item) => NODES.map((z) => trueProbabilities(item, D, prior.mean + prior.sd * z)));

/** Prior times likelihood at each node, for each person. */
function joints(bank, rows) {
  const curves = curvesOf(bank);
  return rows.map((row) => DENSITIES.map((density, q) => row.reduce((p, k, i) => p * (curves[i][q][k] ?? 1), density)));
}

const logLikelihood = (bank, rows) => sum(joints(bank, rows).map((joint) => Math.log(sum(joint))));

function logPrior({ a, b, c, steps, thresholds }, { slope, location, guessing }) {
  const logNormal = (x, centre, sd) => -(((x - centre) / sd) ** 2) / 2;
  const places = b === undefined ? (steps ?? thresholds) : [b];
  return (
    (slope && a ? logNormal(Math.log(a), slope.meanLog, slope.sdLog) - Math.log(a) : 0) +
    (location ? sum(places.map((place) => logNormal(place, location.mean, location.sd))) : 0) +
    (guessing && c ? (guessing.alpha - 1) * Math.log(c) + (guessing.beta - 1) * Math.log(1 - c) : 0)
  );
}

/** The free parameters, and the penalised log-likelihood after moves [parameter, by how many standard errors]. */
function objectiveOf(fit, rows, priors = {}) {
  const population = ['mean', 'sd'].map((field) => ({ field, error: fit.priorSe[field] }));
  const free = [...estimatesOf(fit), ...population.filter(({ error }) => error > 0)];
  const height = (...moves) => {
    const bank = JSON.parse(JSON.stringify(fit.bank));
    for (const [{ index, field, k, error }, size] of moves) {
      const owner = bank.items[index] ?? bank.prior;
      if (Array.isArray(owner[field])) owner[field][k] += size * error;
      else owner[field] += size * error;
    }
    return logLikelihood(bank, rows) + sum(bank.items.map((item) => logPrior(item, priors)));
  };
  return { free, height };
}

/** By Gauss-Jordan elimination, which needs no pivoting for a positive definite matrix. */
function inverseDiagonal(matrix) {
  const size = matrix.length;
  const rows = matrix.map((row, i) => [...row, ...times(size, (j) => Number(i === j))]);
  for (let i = 0; i < size; i++) {
    const pivot = rows[i].map((value) => value / rows[i][i]);
    for (let r = 0; r < size; r++) rows[r] = r === i ? pivot : rows[r].map((value, j) => value - rows[r][i] * pivot[j]);
  }
  return rows.map((row, i) => row[size + i]);
}

describe('on a small mixed bank', () => {
  const model = ['PCM', 'GPCM', 'GRM', '2PL', '1PL'];
  const rows = answersTo(makeItems(model, 5, { categories: () => 3 }), 300);
  const fit = calibrate(rows, { model });
  const posteriors = joints(fit.bank, rows);

  it('gives the log-likelihood, AIC and BIC', () => {
    const truth = logLikelihood(fit.bank, rows);
    const parameters = 2 + 3 + 3 + 2 + 1 + 1;
    const criteria = { aic: 2 * parameters - 2 * truth, bic: Math.log(300) * parameters - 2 * truth };
    expectClose(fit, { logLikelihood: truth, parameters, people: 300, ...criteria }, 1e-4);
  });

  it('gives the reliability', () => {
    const eaps = posteriors.map((weights) => average(weights, (q) => NODES[q]));
    const error = mean(posteriors.map((weights, person) => average(weights, (q) => (NODES[q] - eaps[person]) ** 2)));
    expectClose(fit.reliability, covariance(eaps, eaps) / (covariance(eaps, eaps) + error), 1e-6);
  });

  it.each(model.map((name, item) => [name, item]))('gives the statistics of the %s item', (_, item) => {
    const scores = rows.map((row) => row[item]);
    const rests = rows.map((row) => sum(row) - row[item]);
    const itemRest = covariance(scores, rests) / Math.sqrt(covariance(scores, scores) * covariance(rests, rests));
    const curve = curvesOf(fit.bank)[item];
    const expected = curve.map((p) => average(p, (k) => k));
    const variances = curve.map((p, q) => average(p, (k) => (k - expected[q]) ** 2));
    const overPeople = (of) =>
      mean(posteriors.map((weights, person) => average(weights, (q) => of(q, scores[person]))));
    const infit = overPeople((q, score) => (score - expected[q]) ** 2) / overPeople((q) => variances[q]);
    const outfit = overPeople((q, score) => (score - expected[q]) ** 2 / variances[q]);
    const counts = curve[0].map((_, k) => scores.filter((score) => score === k).length);
    expectClose(fit.items[item], { itemRest, infit, outfit, counts }, 1e-4);
  });
});

describe('a fit with missing answers', () => {
  const slope = { meanLog: 0.2, sdLog: 0.3 };
  const location = { mean: 1, sd: 0.8 };
  const guessing = { alpha: 5, beta: 17 };

  it.each([
    ['no priors', ['PCM', 'GPCM', 'GRM', '2PL'], {}],
    ['a prior on slopes', ['GRM', '2PL', '2PL', '2PL'], { priors: { slope } }],
    ['a prior on locations', ['PCM', '1PL', '1PL', 'PCM'], { priors: { location } }],
    ['all priors', ['3PL', '3PL', '1PL', 'GPCM'], { priors: { slope, location, guessing } }],
    ['anchors', ['GRM', '3PL', 'PCM', '2PL'], { anchorCount: 2 }],
  ])('with %s is a maximum, whose curvature gives the standard errors', (_, model, { priors, anchorCount }) => {
    const items = makeItems(model, 4, { categories: () => 3 });
    const rows = answersTo(items, 250, { missing: 0.1, prior: normal(0.3, 1.1) });
    const anchors = anchorCount && createBank({ items: items.slice(0, anchorCount) });
    const fit = calibrate(rows, {
      model,
      priors: { slope: null, location: null, ...priors },
      anchors,
      ids: items.map(({ id }) => id),
    });
    expect(fit.converged).toBe(true);
    const { free, height } = objectiveOf(fit, rows, priors);
    expect(free).toHaveLength(fit.parameters);

    // In units of the reported errors, the gradient must be 0 and the variances 1.
    const h = 0.002;
    for (const x of free) expectClose((height([x, h]) - height([x, -h])) / (2 * h), 0, 1e-3);
    const across = (x, y, sign) => height([x, h], [y, sign * h]) + height([x, -h], [y, -sign * h]);
    const lower = free.map((x, i) =>
      free.slice(0, i + 1).map((y) => (across(x, y, -1) - across(x, y, 1)) / (4 * h * h)),
    );
    const information = free.map((_, i) => free.map((_, j) => lower[i][j] ?? lower[j][i]));
    expectClose(
      inverseDiagonal(information).map(Math.sqrt),
      free.map(() => 1),
      0.005,
    );
  });
});
