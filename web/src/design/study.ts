import type { Bank, Design, Simulation } from 'ogive';
import { simulate, tuneExposure } from 'ogive/workers';
import { abilityAxis } from '../banks/defaults.js';
import type { JobControls } from '../ui/use-job.js';
import { designOf, type Rules } from './rules.js';

/** One seed for every run, so that both designs meet the same people and differences are not noise. */
const COHORT = { examinees: 10_000, seed: 1 };
const TUNING_SHARE = 0.9;

export interface Study extends Pick<Simulation, 'summary' | 'bands'> {
  design: Design;
}

export async function runStudy(bank: Bank, rules: Rules, { signal, onProgress }: JobControls): Promise<Study> {
  const { ceiling } = rules;
  let design = designOf(rules);
  const done = ceiling === undefined ? 0 : TUNING_SHARE;
  if (ceiling !== undefined) {
    // Other people than those simulated below, so that the exposure reported is not flattered.
    const seed = COHORT.seed + 1;
    design = await tuneExposure(bank, design, {
      ceiling,
      seed,
      signal,
      onProgress: (share) => onProgress(done * share),
    });
  }
  const { summary, bands } = await simulate(bank, design, {
    ...COHORT,
    bandCuts: abilityAxis(bank, 12, 2.75),
    signal,
    onProgress: (share) => onProgress(done + (1 - done) * share),
  });
  return { design, summary, bands };
}
