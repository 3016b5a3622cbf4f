import type { BankIndex } from '../bank/bank.js';
import type { Scale } from '../bank/types.js';
import { checkUnit, thetaOfScore } from '../bank/units.js';
import { refuseOptions } from '../check/schema.js';
import { OgiveError } from '../errors.js';
import { checkEstimatorUnits } from '../estimate/options.js';
import type { Design } from './types.js';

/** Nobody is ever placed beyond a cut this many SDs from the prior's mean. */
const FARTHEST_CUT = 10;

function scaleFor({ bank }: BankIndex, given: object, name: string, twin: string, subject: string): Scale {
  refuseOptions(given, [twin], subject, `a design with ${name}`);
  if (bank.scale) return bank.scale;
  throw new OgiveError('invalid-option', `${subject}.${name} needs a bank with a scale; use ${twin}.`);
}

/** The design with each setting in score units replaced by its twin on the theta scale. */
export function onThetaScale(index: BankIndex, design: Design): Design {
  let { start, stop } = design;
  if (start?.score !== undefined) {
    const scale = scaleFor(index, start, 'score', 'theta', 'design.start');
    start = { ...start, theta: [start.score].flat().map((score) => thetaOfScore(score, scale)) };
  }
  if (stop?.scoreSe !== undefined) {
    stop = { ...stop, se: stop.scoreSe / scaleFor(index, stop, 'scoreSe', 'se', 'design.stop').sd };
  }
  if (stop?.classification) {
    const rule = { ...stop.classification };
    const subject = 'design.stop.classification';
    if (rule.scoreCuts) {
      const scale = scaleFor(index, rule, 'scoreCuts', 'cuts', subject);
      rule.cuts = rule.scoreCuts.map((score) => thetaOfScore(score, scale));
    }
    if (rule.scoreDelta) rule.delta = rule.scoreDelta / scaleFor(index, rule, 'scoreDelta', 'delta', subject).sd;
    stop = { ...stop, classification: rule };
  }
  return start === design.start && stop === design.stop ? design : { ...design, start, stop };
}

/** Refuses settings that were plainly meant in the other unit. A test that is already under way is not asked. */
export function checkDesignUnits(index: BankIndex, design: Design): void {
  const { start, stop } = design;
  const { bank, metric } = index;
  const rule = stop?.classification;
  if (bank.scale) {
    checkUnit(index, start?.theta, 'theta', 'design.start.theta', 'start.score');
    checkUnit(index, start?.score, 'score', 'design.start.score', 'start.theta');
    checkUnit(index, rule?.cuts, 'theta', 'design.stop.classification.cuts', 'scoreCuts');
    checkUnit(index, rule?.scoreCuts, 'score', 'design.stop.classification.scoreCuts', 'cuts');
    for (const part of ['estimator', 'finalEstimator', 'selection'] as const) {
      checkEstimatorUnits(index, design[part] ?? {}, `design.${part}`);
    }
    const widths = [
      ['se', stop?.se, 'scoreSe'],
      ['classification.delta', rule?.delta, 'scoreDelta'],
    ] as const;
    for (const [name, width = 0, instead] of widths) {
      if (width < metric.sd || bank.scale.sd <= 1) continue;
      const problem = `takes a theta, but ${width} is as wide as the prior. It looks like score units. Use ${instead}`;
      throw new OgiveError('invalid-option', `design.stop.${name} ${problem}.`);
    }
  }
  const farCut = rule?.cuts?.find((cut) => Math.abs(cut - metric.mean) > FARTHEST_CUT * metric.sd);
  if (farCut === undefined) return;
  const problem = `${farCut} is over ${FARTHEST_CUT} SDs from the prior's mean. Scores go in scoreCuts, on a bank with a scale`;
  throw new OgiveError('invalid-option', `design.stop.classification.cuts: ${problem}.`);
}
