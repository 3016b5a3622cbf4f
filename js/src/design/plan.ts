import type { BankIndex } from '../bank/bank.js';
import type { Item } from '../bank/types.js';
import { OgiveError, show } from '../errors.js';
import { checkGridWork, requireDichotomous, resolveEstimator } from '../estimate/options.js';
import { checkLimit, limits } from '../limits.js';
import { resolveConstraints } from './constraints.js';
import { dichotomousPart, resolveSelection } from './selection.js';
import type { Design, StopRules } from './types.js';
import { checkDesignUnits, onThetaScale } from './units.js';

export const DEFAULT_STOP: StopRules = { maxItems: 20 };

/** The half-width of a cut's indifference region, in SDs of the prior. */
const DEFAULT_DELTA = 0.2;

function checkStrata(strata: number, { maxItems }: StopRules, usable: readonly Item[]): void {
  const refuse = (reason: string) => new OgiveError('invalid-option', `design.selection.strata ${reason}.`);
  if (maxItems === undefined) throw refuse('needs stop.maxItems, to know when to move on');
  if (strata > Math.min(maxItems, usable.length)) throw refuse(`is ${strata}, more than the test has items`);
  const nominal = usable.find(({ model }) => model === 'NRM');
  if (nominal) throw refuse(`needs one slope per item, and ${show(nominal.id)} is nominal`);
  const slopeOf = (item: Item) => ('a' in item ? item.a : 1);
  if (usable.every((item) => slopeOf(item) === slopeOf(usable[0]))) throw refuse('needs items that differ in slope');
}

/** A design as the core reads it. Whatever cannot work on this bank is refused here, before the first item. */
export function planOf(index: BankIndex, given: Design, isResumed = false) {
  const { bank, metric } = index;
  if (!isResumed) checkDesignUnits(index, given);
  const design = onThetaScale(index, given);
  const { stop = DEFAULT_STOP, selection = {} } = design;
  const estimator = resolveEstimator(index, design.estimator ?? {}, 'design.estimator');
  const finalEstimator =
    design.finalEstimator && resolveEstimator(index, design.finalEstimator, 'design.finalEstimator');
  const { start, content, enemies, exclude, fieldTest, exposure } = design;
  const constrained = start ?? content ?? enemies ?? exclude ?? fieldTest ?? exposure ?? index.unscored.length;
  const { constraints, usable = bank.items } = constrained ? resolveConstraints(index, design, stop) : {};

  const robust = estimator.method === 'robust' || finalEstimator?.method === 'robust';
  const dichotomous = robust ? 'The robust estimator' : dichotomousPart(selection);
  if (dichotomous) requireDichotomous(usable, dichotomous);
  const { strata = 1 } = selection;
  if (strata > 1) checkStrata(strata, stop, usable);
  if (content) checkLimit(index.groups.size * strata, limits.pools, 'content groups × strata');
  for (const part of [estimator, finalEstimator, selection]) checkGridWork(part?.quadrature, index.categories);
  checkLimit(Math.min(usable.length, stop.maxItems ?? 0), limits.answers, 'items in design.stop.maxItems');
  const overLimit = stop.maxItems === undefined && usable.length > limits.answers;
  const rule = stop.classification;
  const classification = rule && { ...rule, delta: rule.delta ?? DEFAULT_DELTA * metric.sd, unit: metric.sd };
  return {
    estimator,
    finalEstimator,
    selection: resolveSelection(index, selection, estimator, 'design.selection'),
    stop: overLimit || rule ? { ...stop, maxItems: overLimit ? limits.answers : stop.maxItems, classification } : stop,
    constraints,
    level: finalEstimator?.level ?? estimator.level,
    scale: bank.scale,
  };
}

export type Plan = ReturnType<typeof planOf>;
