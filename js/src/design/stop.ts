import * as v from 'valibot';
import { between, cuts, oneOf, options, positive, whole } from '../check/schema.js';
import { limits } from '../limits.js';
import type { StopReason, StopRules } from './types.js';

/** In the core's order, which decides the reason given when several rules hold. */
export const stopReasons: readonly StopReason[] = /* @__PURE__ */ Object.freeze([
  'classification',
  'se',
  'seChange',
  'minInformation',
  'maxItems',
  'maxSeconds',
  'bankExhausted',
]);

/** The stop rules of PROMIS adaptive tests, for `design.stop`. */
export const promisStop: Readonly<Record<'adult' | 'adultRecommended' | 'pediatric', Readonly<StopRules>>> = {
  adult: { minItems: 4, maxItems: 12, se: 0.3 },
  adultRecommended: { minItems: 4, maxItems: 8, se: 0.3, seChange: 0.01 },
  pediatric: { minItems: 5, maxItems: 12, se: 0.4 },
};

const errorRate = between(1e-6, 0.499);

const classification = v.pipe(
  options({
    cuts,
    scoreCuts: cuts,
    method: oneOf(['mixture', 'SPRT', 'interval']),
    alpha: errorRate,
    beta: errorRate,
    delta: positive,
    scoreDelta: positive,
  }),
  v.check((rule) => Boolean(rule.cuts ?? rule.scoreCuts), 'cuts or scoreCuts is missing'),
  v.check(
    ({ method, beta, delta, scoreDelta }) => method !== 'interval' || (beta ?? delta ?? scoreDelta) === undefined,
    'beta and delta do not apply to the method interval',
  ),
);

/** @internal */
export const stopSchema = v.pipe(
  options({
    minItems: whole(0, limits.answers),
    maxItems: whole(1, limits.items),
    se: positive,
    scoreSe: positive,
    seChange: between(1e-12, limits.magnitude),
    minInformation: between(0, limits.magnitude),
    maxSeconds: between(limits.smallest, 1e9),
    classification,
  }),
  v.check(({ minItems = 0, maxItems = minItems }) => minItems <= maxItems, 'minItems must not be above maxItems'),
);
