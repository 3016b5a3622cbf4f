import type { Bank, Design, Simulation } from 'ogive';
import { simulate, tuneExposure } from 'ogive/workers';
import { abilityAxis } from '../banks/defaults.js';
import type { JobControls } from '../ui/use-job.js';
import type { Rules } from '../workspace/things.js';

const TUNING_SHARE = 0.9;
export const SECONDS_PER_ITEM = 20;

/** One seed for every run, so that both designs meet the same people and differences are not noise. */
export const cohortFor = ({ stop }: Design) => ({
  examinees: 10_000,
  seed: 1,
  ...(stop?.maxSeconds !== undefined && { secondsPerItem: SECONDS_PER_ITEM }),
});

export interface Study extends Pick<Simulation, 'summary' | 'bands'> {
  design: Design;
  /** The share of people whose SE met the design's target, whichever rule ended their test. */
  precise: number | null;
}

/** The design as it is given, with its exposure parameters tuned if it has a ceiling. */
export async function tunedDesign(bank: Bank, { design, ceiling }: Rules, controls: JobControls): Promise<Design> {
  if (ceiling === undefined) return design;
  // Other people than those of the study, so that the exposure reported is not flattered.
  const { seed, secondsPerItem } = cohortFor(design);
  return tuneExposure(bank, design, { ceiling, seed: seed + 1, secondsPerItem, ...controls });
}

function sharePrecise({ scale }: Bank, { stop }: Design, se: Float64Array): number | null {
  const target = scale && stop?.scoreSe !== undefined ? stop.scoreSe / scale.sd : stop?.se;
  return target === undefined ? null : se.filter((value) => value <= target).length / se.length;
}

export async function runStudy(bank: Bank, rules: Rules, { signal, onProgress }: JobControls): Promise<Study> {
  const done = rules.ceiling === undefined ? 0 : TUNING_SHARE;
  const design = await tunedDesign(bank, rules, { signal, onProgress: (share) => onProgress(done * share) });
  const { summary, bands, se } = await simulate(bank, design, {
    ...cohortFor(design),
    bandCuts: abilityAxis(bank, 12, 2.75),
    signal,
    onProgress: (share) => onProgress(done + (1 - done) * share),
  });
  return { design, summary, bands, precise: sharePrecise(bank, design, se) };
}
