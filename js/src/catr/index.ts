/**
 * Stateless functions that give catR's numbers for the PCM and RSM, with its defaults and conventions. Indices start
 * at 0. A PCM row is an item's steps, in any order; an RSM row is λ, δ₁ … δₘ. A row ends at its first null.
 *
 * @module
 */
import type { Matrix } from '../bank/matrix.js';
import { computeIi, computeLikelihood, computeMoments, computeNextItem, computePi } from './compute.js';
import type { Answers, EapOptions, Information, NextItem, NextItemOptions, Probabilities, Scaling } from './types.js';

export { densityFunction, integrateCat } from './numerics.js';
export type * from './types.js';

/** The category probabilities and their first three derivatives. */
export function computePiPcm(theta: number, bank: Matrix, options: Scaling = {}): Probabilities {
  return computePi('PCM', theta, bank, options);
}

/** As `computePiPcm`, for rows λ, δ₁ … δₘ. */
export function computePiRsm(theta: number, bank: Matrix, options: Scaling = {}): Probabilities {
  return computePi('RSM', theta, bank, options);
}

/** The information and its first two derivatives, without D. */
export function computeIiPcm(theta: number, bank: Matrix, options: Scaling = {}): Information {
  return computeIi('PCM', theta, bank, options);
}

/** As `computeIiPcm`, for rows λ, δ₁ … δₘ. */
export function computeIiRsm(theta: number, bank: Matrix, options: Scaling = {}): Information {
  return computeIi('RSM', theta, bank, options);
}

/** The most informative row that is not `out`; of equals, the first. */
export function computeNextItemPcm(theta: number, bank: Matrix, options: NextItemOptions = {}): NextItem {
  return computeNextItem('PCM', theta, bank, options);
}

/** As `computeNextItemPcm`, for rows λ, δ₁ … δₘ. */
export function computeNextItemRsm(theta: number, bank: Matrix, options: NextItemOptions = {}): NextItem {
  return computeNextItem('RSM', theta, bank, options);
}

/** The product of the answered categories' probabilities. */
export function computeLikelihoodPcm(theta: number, bank: Matrix, x: Answers, options: Scaling = {}): number {
  return computeLikelihood('PCM', theta, bank, x, options);
}

/** As `computeLikelihoodPcm`, for rows λ, δ₁ … δₘ. */
export function computeLikelihoodRsm(theta: number, bank: Matrix, x: Answers, options: Scaling = {}): number {
  return computeLikelihood('RSM', theta, bank, x, options);
}

/** The posterior mean on a fixed grid. */
export function computeEapPcm(bank: Matrix, x: Answers, options: EapOptions = {}): number {
  return computeMoments('PCM', 0, bank, x, options)[0];
}

/** As `computeEapPcm`, for rows λ, δ₁ … δₘ. */
export function computeEapRsm(bank: Matrix, x: Answers, options: EapOptions = {}): number {
  return computeMoments('RSM', 0, bank, x, options)[0];
}

/** The posterior root mean squared distance from `theta`: the SD, if `theta` is the EAP. */
export function computeEapSePcm(theta: number, bank: Matrix, x: Answers, options: EapOptions = {}): number {
  return computeMoments('PCM', theta, bank, x, options)[1];
}

/** As `computeEapSePcm`, for rows λ, δ₁ … δₘ. */
export function computeEapSeRsm(theta: number, bank: Matrix, x: Answers, options: EapOptions = {}): number {
  return computeMoments('RSM', theta, bank, x, options)[1];
}
