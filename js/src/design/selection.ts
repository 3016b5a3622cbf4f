import type { BankIndex } from '../bank/bank.js';
import { between, oneOf, refuseOptions } from '../check/schema.js';
import { integrationFields, methodSchema, resolveIntegration } from '../estimate/options.js';
import type { Integration } from '../estimate/types.js';
import type { Criterion, CriterionOptions, Selection } from './types.js';

interface Traits {
  /** Its options, beyond those of every criterion. */
  takes: readonly (keyof Selection)[];
  dichotomous?: boolean;
}

const plain: Traits = { takes: ['randomesque'] };
const integrating: Traits = { takes: ['randomesque', 'prior', 'quadrature'] };

export const CRITERIA: Record<Criterion, Traits> = {
  MFI: plain,
  MLWI: integrating,
  MPWI: integrating,
  MEI: { takes: [...integrating.takes, 'weights', 'estimator', 'information', 'scope'] },
  MEPV: { takes: [...integrating.takes, 'weights'] },
  KL: integrating,
  KLP: integrating,
  GDI: { ...integrating, dichotomous: true },
  GDIP: { ...integrating, dichotomous: true },
  bOpt: { ...plain, dichotomous: true },
  thOpt: { ...plain, dichotomous: true },
  progressive: { takes: ['acceleration'] },
  proportional: { takes: ['acceleration'] },
  random: { takes: [] },
  order: plain,
};

export const criterionFields = {
  criterion: oneOf(Object.keys(CRITERIA) as Criterion[]),
  ...integrationFields,
  weights: oneOf(['predictive', 'plugin']),
  estimator: methodSchema,
  information: oneOf(['observed', 'expected']),
  scope: oneOf(['item', 'test']),
  acceleration: between(0, 100),
};

const PARTICULAR = Object.keys(criterionFields).slice(1) as (keyof CriterionOptions)[];

/** The selection as the core reads it. A criterion that integrates does so like `estimator`, unless told otherwise. */
export function resolveSelection(index: BankIndex, given: Selection, estimator: Integration, subject: string) {
  const { criterion = 'MFI', randomesque = 1, prior = estimator.prior, quadrature = estimator.quadrature } = given;
  const particular = randomesque > 1 ? [...PARTICULAR, 'randomesque' as const] : PARTICULAR;
  const foreign = particular.filter((name) => !CRITERIA[criterion].takes.includes(name));
  refuseOptions(given, foreign, subject, criterion);
  const lookAhead = { method: given.estimator ?? 'EAP', ...resolveIntegration(index, { prior, quadrature }, subject) };
  return { ...given, criterion, lookAhead, unit: index.metric.sd };
}

/** What among the selection's parts works on right/wrong items only, if any does. */
export function dichotomousPart({ criterion = 'MFI', estimator }: Selection): string | undefined {
  if (CRITERIA[criterion].dichotomous) return `The criterion ${criterion}`;
  return estimator === 'robust' ? 'The robust estimator' : undefined;
}
