import { OgiveError } from '../errors.js';
import type { BankIndex } from './bank.js';
import type { Scale } from './types.js';

/** Whether a setting was given on the theta scale or in the units of the bank's reporting scale. */
export type Unit = 'theta' | 'score';

export const thetaOfScore = (score: number, { mean, sd }: Scale) => (score - mean) / sd;

/**
 * Refuses a value that is out of the way in its own unit and ordinary in the other, such as a theta of 55 where the
 * bank reports T-scores. `instead` names the setting that takes the other unit, if there is one.
 */
export function checkUnit(
  { bank: { scale }, metric }: BankIndex,
  values: number | readonly number[] | undefined,
  unit: Unit,
  subject: string,
  instead?: string,
): void {
  if (!scale || values === undefined) return;
  const sdsFromMean = (theta: number) => Math.abs(theta - metric.mean) / metric.sd;
  for (const value of [values].flat()) {
    const [asTheta, asScore] = [sdsFromMean(value), sdsFromMean(thetaOfScore(value, scale))];
    const [stated, other] = unit === 'theta' ? [asTheta, asScore] : [asScore, asTheta];
    if (stated <= 3 || other >= stated / 2) continue;
    const remedy = instead ? `Use ${instead}` : `Give (score - ${scale.mean}) / ${scale.sd}`;
    throw new OgiveError(
      'invalid-option',
      `${subject} takes a ${unit}, but ${value} is then ${stated.toFixed(1)} SDs from the prior's mean. It looks like a ${unit === 'theta' ? 'score' : 'theta'}. ${remedy}.`,
    );
  }
}
