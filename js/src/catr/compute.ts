import * as v from 'valibot';
import { analysis } from '../analysis.js';
import { scalingSchema } from '../bank/bank.js';
import type { Matrix } from '../bank/matrix.js';
import { ability, between, isList, numbers, options, parse, positive, seed, whole } from '../check/schema.js';
import { mismatch, OgiveError } from '../errors.js';
import { checkGridWork, integrationFields } from '../estimate/options.js';
import { readPattern } from '../estimate/responses.js';
import { limits } from '../limits.js';
import { drawSeed } from '../seed.js';
import { type Model, open } from './open.js';
import type { Answers, EapOptions, Information, NextItem, NextItemOptions, Probabilities, Scaling } from './types.js';

const D = scalingSchema;
const scalingOnly = options({ D });
const nextSchema = options({
  D,
  out: numbers(whole(0, limits.items), limits.people),
  randomesque: between(-Infinity, Infinity),
  seed,
});
const eapSchema = options({
  D,
  priorPar: v.strictTuple([ability, positive], '[mean, sd]'),
  lower: ability,
  upper: ability,
  nqp: whole(2, limits.points),
});

function openWithAnswers(model: Model, matrix: Matrix, x: Answers, scaling: number | undefined) {
  const { index, items, serial } = open(model, matrix, scaling);
  if (!isList(x) || x.length !== items.length) {
    throw mismatch('invalid-response', 'x', x, `an array of ${items.length}, one per row`);
  }
  return { serial, ...readPattern(index, x) };
}

export function computePi(model: Model, theta: number, matrix: Matrix, given: Scaling): Probabilities {
  const { items, width, serial } = open(model, matrix, parse(scalingOnly, given, 'options').D);
  const values: Float64Array = analysis().probabilityTerms(serial, parse(ability, theta, 'theta'));
  const [Pi, dPi, d2Pi, d3Pi] = [0, 1, 2, 3].map((order) => {
    let category = 0;
    return items.map(({ categories }) => {
      const row = new Array<number | null>(width).fill(null);
      for (let k = 0; k < categories; k++) row[k] = values[4 * category++ + order];
      return row;
    });
  });
  return { Pi, dPi, d2Pi, d3Pi };
}

export function computeIi(model: Model, theta: number, matrix: Matrix, given: Scaling): Information {
  const { items, serial } = open(model, matrix, parse(scalingOnly, given, 'options').D);
  const values: Float64Array = analysis().informationTerms(serial, parse(ability, theta, 'theta'));
  const [Ii, dIi, d2Ii] = [0, 1, 2].map((order) => items.map((_, i) => values[3 * i + order]));
  return { Ii, dIi, d2Ii };
}

export function computeNextItem(model: Model, theta: number, matrix: Matrix, given: NextItemOptions): NextItem {
  const { D, out = [], randomesque = 1, seed = drawSeed() } = parse(nextSchema, given, 'options');
  const { items, serial } = open(model, matrix, D);
  const stray = out.findIndex((row) => row >= items.length);
  if (stray >= 0)
    throw mismatch('invalid-option', `options.out[${stray}]`, out[stray], `a row, 0 to ${items.length - 1}`);
  const isOut = new Uint8Array(items.length);
  for (const row of out) isOut[row] = 1;
  const available: number[] = [];
  for (let row = 0; row < items.length; row++) if (!isOut[row]) available.push(row);
  if (available.length === 0) throw new OgiveError('invalid-option', 'options.out leaves no item to choose.');
  const best = Math.floor(Math.max(1, Math.min(randomesque, available.length)));
  const [item, info] = analysis().nextItem(
    serial,
    available,
    parse(ability, theta, 'theta'),
    best,
    seed,
  ) as Float64Array;
  return { item, info, available: available.length };
}

export function computeLikelihood(model: Model, theta: number, matrix: Matrix, x: Answers, given: Scaling): number {
  const { serial, pairs } = openWithAnswers(model, matrix, x, parse(scalingOnly, given, 'options').D);
  return analysis().likelihood(serial, pairs, parse(ability, theta, 'theta'));
}

/** The posterior mean, and the root mean squared distance from `theta`. */
export function computeMoments(
  model: Model,
  theta: number,
  matrix: Matrix,
  x: Answers,
  given: EapOptions,
): Float64Array {
  const { D, priorPar: [mean, sd] = [0, 1], lower = -4, upper = 4, nqp = 33 } = parse(eapSchema, given, 'options');
  const quadrature = parse(integrationFields.quadrature, { lower, upper, points: nqp }, 'options');
  const { serial, pairs, categories } = openWithAnswers(model, matrix, x, D);
  checkGridWork(quadrature, categories);
  const integration = { prior: { type: 'normal', mean, sd }, quadrature };
  return analysis().posteriorMoments(serial, pairs, integration, parse(ability, theta, 'theta'));
}
