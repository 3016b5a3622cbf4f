// Simulated people. Their answers come from plain formulas, so Ogive's RMSE is a check on Ogive, and cost little.
import { normal, uniformGenerator } from '../baseline.mjs';

/** Category k has weight exp(slopes[k - 1] × theta + intercepts[k - 1]), where the slopes are a, 2a, 3a and so on. */
function divideByTotal(a, intercepts) {
  const weights = Float64Array.from([0, ...intercepts], Math.exp);
  return (theta, u) => {
    const t = Math.exp(a * theta);
    let total = 0;
    for (let k = weights.length - 1; k >= 0; k--) total = total * t + weights[k];
    let score = 0;
    for (let rest = u * total - 1, power = t; rest > 0 && score < weights.length - 1; power *= t) {
      rest -= weights[++score] * power;
    }
    return score;
  };
}

function partialCredit(a, steps) {
  let intercept = 0;
  return divideByTotal(
    a,
    steps.map((step) => (intercept -= a * step)),
  );
}

/** The score is the number of thresholds below the ability plus logistic noise. */
const graded = (a, thresholds) => (theta, u) => {
  const level = theta + Math.log(u / (1 - u)) / a;
  let score = 0;
  while (score < thresholds.length && thresholds[score] < level) score++;
  return score;
};

/** A function from an ability and a uniform number to the item's answer. */
function responder({ model, a = 1, b = 0, c = 0, d = 1, steps, thresholds, slopes, intercepts }) {
  const shifted = (values, sign) => values.map((value) => b + sign * value);
  if (steps) return partialCredit(a, shifted(steps, 1));
  if (slopes) return divideByTotal(slopes[0], intercepts);
  if (thresholds) return graded(a, shifted(thresholds, model === 'MGRM' ? -1 : 1));
  return (theta, u) => (u < c + (d - c) / (1 + Math.exp(a * (b - theta))) ? 1 : 0);
}

/** A seeded stream of people from N(0, 1) for the items of `makeItems`: each call gives `{ theta, answer(index) }`. */
export function examinees(items) {
  const uniform = uniformGenerator(3);
  const responders = items.map(responder);
  return () => {
    const theta = normal(uniform);
    return { theta, answer: (index) => responders[index](theta, uniform()) };
  };
}

/** Each person's answers to every item, so that two programs can test the same people. */
export function responseRows(items, people) {
  const nextPerson = examinees(items);
  return Array.from({ length: people }, () => {
    const { answer } = nextPerson();
    return items.map((_, index) => answer(index));
  });
}
