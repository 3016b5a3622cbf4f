// The textbook formulas by brute force, sharing nothing with the package.
import { indexOfMax, spaced, sum, times } from './numbers.js';

const logSigmoid = (z) => Math.min(z, 0) - Math.log1p(Math.exp(-Math.abs(z)));

function logSum(logs) {
  const top = Math.max(...logs);
  return top + Math.log(sum(logs.map((value) => Math.exp(value - top))));
}

function divideByTotal(slopes, intercepts, theta) {
  const numerators = slopes.map((slope, k) => slope * theta + intercepts[k]);
  const total = logSum(numerators);
  const logs = numerators.map((value) => value - total);
  const p = logs.map(Math.exp);
  return { logs, scores: () => slopes.map((own) => sum(slopes.map((other, j) => p[j] * (own - other)))) };
}

function partialCredit(slope, steps, theta) {
  const intercepts = [0];
  for (const step of steps) intercepts.push(intercepts.at(-1) - slope * step);
  return divideByTotal(
    intercepts.map((_, k) => slope * k),
    intercepts,
    theta,
  );
}

function graded(slope, thresholds, theta) {
  const z = [Infinity, ...thresholds.map((threshold) => slope * (theta - threshold)), -Infinity];
  const each = (term) => z.slice(1).map((above, k) => term(z[k], above, k));
  // Not above - own, which loses every digit when thresholds are a hair apart.
  const gap = (k) => (k > 0 && k < thresholds.length ? slope * (thresholds[k - 1] - thresholds[k]) : -Infinity);
  return {
    logs: each((own, above, k) => logSigmoid(own) + logSigmoid(-above) + Math.log(-Math.expm1(gap(k)))),
    scores: () => each((own, above) => slope * (Math.exp(logSigmoid(-own)) - Math.exp(logSigmoid(above)))),
  };
}

function logistic(slope, { b, c = 0, d = 1 }, theta) {
  const [up, down, span] = [logSigmoid(slope * (theta - b)), logSigmoid(slope * (b - theta)), Math.log(d - c)];
  const logs = [logSum([Math.log(1 - d), span + down]), logSum([Math.log(c), span + up])];
  return { logs, scores: () => logs.map((log, k) => (2 * k - 1) * slope * Math.exp(span + up + down - log)) };
}

/** Each category's log probability, and a function for their derivatives. */
function curves(item, D, theta) {
  const slope = D * (item.a ?? 1);
  const shifted = (values, sign) => values.map((value) => (item.b ?? 0) + sign * value);
  if (item.steps) return partialCredit(slope, shifted(item.steps, 1), theta);
  if (item.thresholds) return graded(slope, shifted(item.thresholds, item.model === 'MGRM' ? -1 : 1), theta);
  if (item.slopes) return divideByTotal([0, ...item.slopes], [0, ...item.intercepts], theta);
  return logistic(slope, item, theta);
}

export const trueProbabilities = (item, D, theta) => curves(item, D, theta).logs.map(Math.exp);

export function trueInformation(item, D, theta) {
  const { logs, scores } = curves(item, D, theta);
  return sum(scores().map((score, k) => Math.exp(logs[k]) * score * score));
}

export const trueTestInformation = ({ items, D }, theta) => sum(items.map((item) => trueInformation(item, D, theta)));

export const logLikelihood = ({ items, D }, responses, theta, repeats) =>
  sum(items.map((item, i) => (repeats?.[i] ?? 1) * curves(item, D, theta).logs[responses[i]]));

/** Up to a constant, and within the prior's support. */
export function logPrior(bank, theta) {
  const { type, mean, sd } = bank.prior;
  if (type === 'jeffreys') return Math.log(trueTestInformation(bank, theta)) / 2;
  return type === 'normal' ? -(((theta - mean) / sd) ** 2) / 2 : 0;
}

export const GAUSS_LEGENDRE = [
  [-0.8611363115940526, 0.3478548451374538],
  [-0.3399810435848563, 0.6521451548625461],
  [0.3399810435848563, 0.6521451548625461],
  [0.8611363115940526, 0.3478548451374538],
];

// Panels are 0.01 wide among the items, then widen out to ±300.
const TAIL_EDGES = times(120, (i) => 10 * 30 ** ((i + 1) / 120));
const EDGES = [...TAIL_EDGES.map((edge) => -edge).reverse(), ...spaced(-10, 10, 2001), ...TAIL_EDGES];

/** A composite Gauss rule over the prior's support. */
export function integrationNodes({ lower = -300, upper = 300 }) {
  const edges = [lower, ...EDGES.filter((edge) => edge > lower && edge < upper), upper];
  return edges.slice(1).flatMap((edge, i) => {
    const half = (edge - edges[i]) / 2;
    return GAUSS_LEGENDRE.map(([x, weight]) => ({ theta: edge + half * (x - 1), weight: half * weight }));
  });
}

function moments(nodes, logs) {
  const top = logs[indexOfMax(logs)];
  const masses = nodes.map(({ weight }, q) => weight * Math.exp(logs[q] - top));
  const mean = (of) => sum(nodes.map((node, q) => masses[q] * of(node.theta))) / sum(masses);
  const theta = mean((at) => at);
  return { theta, se: Math.sqrt(mean((at) => (at - theta) ** 2)) };
}

/** With the bank's prior, and every item answered: once, or as often as `repeats` says. */
export function truePosterior(bank, responses, repeats) {
  const nodes = integrationNodes(bank.prior);
  return moments(
    nodes,
    nodes.map(({ theta }) => logPrior(bank, theta) + logLikelihood(bank, responses, theta, repeats)),
  );
}

/** Adds up the likelihoods of all the patterns with each raw score. */
export function trueScoreTable(bank) {
  const patterns = bank.items.reduce(
    (heads, { categories }) => heads.flatMap((head) => times(categories, (k) => [...head, k])),
    [[]],
  );
  const nodes = integrationNodes(bank.prior);
  const priors = nodes.map(({ theta }) => logPrior(bank, theta));
  const logs = nodes.map(({ theta }) => bank.items.map((item) => curves(item, bank.D, theta).logs));
  return times(sum(patterns.at(-1)) + 1, (rawScore) => {
    const matching = patterns.filter((pattern) => sum(pattern) === rawScore);
    const logChance = (q) => logSum(matching.map((pattern) => sum(pattern.map((k, i) => logs[q][i][k]))));
    return {
      rawScore,
      ...moments(
        nodes,
        priors.map((prior, q) => prior + logChance(q)),
      ),
    };
  });
}

/** The largest value of `f` on a fine grid, refined around the best point. */
export function globalMaximum(f, lower, upper) {
  let thetas = spaced(lower, upper, 2001);
  for (let round = 0; round < 6; round++) {
    const best = indexOfMax(thetas.map(f));
    thetas = spaced(thetas[best - 1] ?? thetas[0], thetas[best + 1] ?? thetas.at(-1), 21);
  }
  return Math.max(...thetas.map(f));
}
