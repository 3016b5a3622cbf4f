import type { Bank } from '../bank/types.js';
import { mismatch } from '../errors.js';
import type { Estimate, Flag, ScaledScore } from './types.js';

/** In the order of the core's bits. */
const FLAGS: readonly Flag[] = [
  'noAnswers',
  'noFiniteMaximum',
  'atBound',
  'eapFallback',
  'posteriorSe',
  'uninformative',
  'contradictsPrior',
];
const flagLists: (readonly Flag[])[] = [];

/** The names of the flags in one entry of a batch result's `flags`. */
export function flagNames(bits: number): readonly Flag[] {
  if (!Number.isInteger(bits)) throw mismatch('invalid-option', 'flags', bits, 'a whole number');
  const known = bits & ((1 << FLAGS.length) - 1);
  flagLists[known] ??= Object.freeze(FLAGS.filter((_, bit) => known & (1 << bit)));
  return flagLists[known];
}

/** The number of values in one of the core's reports. */
export const REPORT_LENGTH = 9;

export function scaledScore(bank: Bank, report: Float64Array): ScaledScore | undefined {
  return bank.scale && { score: report[4], scoreSe: report[5], scoreInterval: [report[6], report[7]] };
}

export function toEstimate(bank: Bank, report: Float64Array, answered: number): Estimate {
  return {
    theta: report[0],
    se: report[1],
    interval: [report[2], report[3]],
    ...scaledScore(bank, report),
    answered,
    flags: flagNames(report[8]),
  };
}

/** JSON has no NaN or infinity. */
export const finiteOrNull = (value: number): number | null => (Number.isFinite(value) ? value : null);
