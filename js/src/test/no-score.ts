import type { Flag } from '../estimate/types.js';
import type { TestEstimate } from './types.js';

/** Takes the place of the estimate for someone who has answered nothing. */
export interface NoScore {
  theta: null;
  se: null;
  interval: null;
  /** If the bank has a scale. */
  score?: null;
  scoreSe?: null;
  scoreInterval?: null;
  answered: 0;
  flags: readonly Flag[];
}

/** With no answers an estimate is only the prior, which must not be passed on as a person's score. */
export function reportable(estimate: TestEstimate): TestEstimate | NoScore {
  if (estimate.answered > 0) return estimate;
  const scaled = estimate.score !== undefined && { score: null, scoreSe: null, scoreInterval: null };
  return { theta: null, se: null, interval: null, ...scaled, answered: 0, flags: estimate.flags };
}
