// A case that checks extreme estimates against the textbook formulas: finite is not yet right.
import { createBank, estimate, startTest } from 'ogive';
import { bankOf, MODELS } from '../unit/support/banks.js';
import { sum, times } from '../unit/support/numbers.js';
import { GAUSS_LEGENDRE, logLikelihood, logPrior } from '../unit/support/oracle.js';

/** From 1e-8 to 1e8, each a sixth longer than the last. */
const DISTANCES = times(240, (i) => 1e-8 * 1e16 ** (i / 239));

/** Wherever the item's curves may bend. */
function bendsOf({ model, a = 1, b = 0, c, d, steps, thresholds, slopes, intercepts }) {
  if (thresholds) return thresholds.map((threshold) => (model === 'MGRM' ? b - threshold : threshold));
  if (!steps && !slopes) return [b, b + Math.log(c || 1) / a, b - Math.log(1 - d || 1) / a];
  const lines = slopes
    ? slopes.map((slope, k) => [slope, intercepts[k]])
    : steps.map((_, k) => [k + 1, -sum(steps.slice(0, k + 1))]);
  return [[0, 0], ...lines].flatMap(([v, w], k) =>
    lines.slice(k).map(([slope, intercept]) => b + (w - intercept) / (slope - v)),
  );
}

/** A Gauss rule whose panels shrink towards each of `anchors`. */
function nodesAround(anchors, { lower = -1e8, upper = 1e8 }) {
  const inner = anchors.flatMap((anchor) => DISTANCES.flatMap((distance) => [anchor - distance, anchor + distance]));
  const edges = [lower, ...inner.filter((edge) => edge > lower && edge < upper).sort((x, y) => x - y), upper];
  return edges.slice(1).flatMap((edge, i) => {
    const half = (edge - edges[i]) / 2;
    return GAUSS_LEGENDRE.map(([x, weight]) => ({ theta: edge + half * (x - 1), weight: half * weight }));
  });
}

function liveEstimate(bank, responses) {
  const test = startTest(bank, { seed: 1, start: { items: bank.items.map(({ id }) => id) }, stop: {} });
  while (test.next()) test.answer(responses[test.next().index]);
  return test.estimate;
}

export function accuracy(judge, inputs) {
  const { draw } = inputs;
  judge.damage = 0;
  const items = draw.list(1 + draw.below(3), (id) => {
    const model = draw.pick(MODELS);
    return { id, model, ...inputs.parameters(model) };
  });
  const bank = judge.call(createBank, { items, prior: inputs.prior() });
  if (!bank || bank.prior.type === 'jeffreys' || bank.items.some(({ categories }) => categories > 4)) return;
  const responses = bank.items.map(inputs.person());
  // Runs of copies drag a live posterior from one place to another, and make its weights underflow.
  const repeats = items.map(() => draw.pick([1, 1, 1, 20, 500]));
  const repeat = (values) => values.flatMap((value, i) => times(repeats[i], () => value));
  const [long, answers] = [
    bankOf(
      repeat(items).map(({ id: _, ...item }) => item),
      { prior: bank.prior },
    ),
    repeat(responses),
  ];
  const [eap, map] = ['EAP', 'MAP'].map((method) => judge.call(estimate, long, answers, { method }));

  const height = (theta) => logPrior(bank, theta) + logLikelihood(bank, responses, theta, repeats);
  const nodes = nodesAround([eap.theta, map.theta, ...bank.items.flatMap(bendsOf)].filter(Number.isFinite), bank.prior);
  const heights = nodes.map(({ theta }) => height(theta));
  const peak = heights.reduce((best, value) => Math.max(best, value));
  // Beyond this the textbook formulas have too few digits left to judge by.
  if (!(peak > -1e7)) return;
  const masses = nodes.map(({ weight }, q) => weight * Math.exp(heights[q] - peak));
  const mean = (of) => sum(nodes.map(({ theta }, q) => masses[q] * of(theta))) / sum(masses);
  const theta = eap.theta + mean((at) => at - eap.theta);
  const se = Math.sqrt(mean((at) => (at - theta) ** 2));
  for (const found of [eap, liveEstimate(long, answers)]) {
    const error = Math.max(Math.abs(found.theta - theta), Math.abs(found.se - se));
    judge.require(error <= 1e-6 * Math.max(1, se), `EAP is ${found.theta} ± ${found.se}, not ${theta} ± ${se}`);
  }
  judge.require(height(map.theta) >= peak - 1e-6, `MAP is ${peak - height(map.theta)} below the highest point`);
}
