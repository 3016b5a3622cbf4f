import * as v from 'valibot';
import { analysis } from '../analysis.js';
import { type BankIndex, indexOf } from '../bank/bank.js';
import { load } from '../bank/load.js';
import type { Bank } from '../bank/types.js';
import { checkUnit } from '../bank/units.js';
import { type Cohort, cohortFields, resolveCohort, sliceCohort } from '../batch/cohort.js';
import { type Job, joinColumns, type Kernel, runHere } from '../batch/job.js';
import { type PackedRows, packRows, sliceRows } from '../batch/rows.js';
import { between, cuts, fields, flag, oneOf, options as optionsOf, parse, refuseOptions } from '../check/schema.js';
import { DEFAULT_STOP, type Plan, planOf } from '../design/plan.js';
import { parseDesign } from '../design/schema.js';
import type { Design } from '../design/types.js';
import { OgiveError } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import { fingerprintOf } from '../test/fingerprint.js';
import { summarize } from './summarize.js';
import type { ExamineeResults, SimulateOptions, Simulation, Study, TraceEntry } from './types.js';

type Input = Cohort & Study['options'] & { plan: Plan; bandCuts: number[]; responses?: PackedRows; traces: boolean };

interface Output {
  results: ExamineeResults;
  itemCounts: Uint32Array;
  /** Item, response, theta and SE of each turn. */
  traces?: Float64Array[];
}

/** @internal */
export const studyFields = { ceiling: between(0.001, 1), secondsPerItem: between(0, 1e9) };

const schema = optionsOf({
  ...cohortFields,
  responses: v.unknown(),
  bandCuts: cuts,
  traces: flag,
  secondsPerItem: studyFields.secondsPerItem,
  exposureControl: fields({ method: v.optional(oneOf(['restricted', 'eligibility'])), ceiling: studyFields.ceiling }),
});

/** @internal */
export function checkTiming({ stop }: Design, given: { secondsPerItem?: number }): void {
  if (stop?.maxSeconds === undefined)
    refuseOptions(given, ['secondsPerItem'], 'options', 'a design without stop.maxSeconds');
  else if (given.secondsPerItem === undefined) {
    throw new OgiveError('invalid-option', 'The design has stop.maxSeconds, so pass options.secondsPerItem.');
  }
}

function defaultCuts({ bank: { prior }, metric }: BankIndex): number[] {
  const step = prior.type === 'uniform' ? (prior.upper - prior.lower) / 10 : metric.sd / 2;
  return [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((steps) => metric.mean + steps * step);
}

/** @internal */
export function emptyResults(length: number, hasTruth: boolean, hasClasses: boolean): ExamineeResults {
  return {
    ...(hasTruth && { trueTheta: new Float64Array(length) }),
    theta: new Float64Array(length),
    se: new Float64Array(length),
    answered: new Uint16Array(length),
    stopReason: new Uint8Array(length),
    flags: new Uint8Array(length),
    ...(hasClasses && { class: new Uint8Array(length) }),
    seeds: new Float64Array(length),
  };
}

/** @internal */
export const simulateKernel: Kernel<Input, Output> = (index, input, onProgress) => {
  const { plan, examinees, thetas, population, bandCuts } = input;
  const results = emptyResults(examinees, Boolean(thetas ?? population), Boolean(plan.stop.classification));
  const itemCounts = new Uint32Array((bandCuts.length + 1) * index.items.length);
  const traces = input.traces ? [] : undefined;
  analysis().simulate(load(analysis(), index), plan, { ...input, onProgress }, { ...results, itemCounts, traces });
  return { results, itemCounts, traces };
};

function toTrace({ items }: BankIndex, values: Float64Array): TraceEntry[] {
  const trace: TraceEntry[] = [];
  for (let i = 0; i < values.length; i += 4) {
    trace.push({ item: items[values[i]], response: values[i + 1], theta: values[i + 2], se: values[i + 3] });
  }
  return trace;
}

function finish(index: BankIndex, plan: Plan, study: Study, outputs: Output[]): Simulation {
  const results = joinColumns(outputs.map((output) => output.results));
  const [{ itemCounts, traces }, ...others] = outputs;
  for (const other of others) for (let i = 0; i < itemCounts.length; i++) itemCounts[i] += other.itemCounts[i];
  return {
    ...summarize(index, plan, results, study.bandCuts, itemCounts),
    ...results,
    ...(traces && { traces: outputs.flatMap((output) => output.traces ?? []).map((values) => toTrace(index, values)) }),
    study,
  };
}

/** @internal */
export function simulateJob(bank: Bank, design: Design, options: SimulateOptions): Job<Input, Output, Simulation> {
  const index = indexOf(bank);
  const { seed, ...rules } = parseDesign(design);
  const plan = planOf(index, rules);
  const {
    bandCuts = defaultCuts(index),
    traces = false,
    secondsPerItem,
    exposureControl,
    ...given
  } = parse(schema, options, 'options');
  checkTiming(rules, { secondsPerItem });
  checkUnit(index, bandCuts[bandCuts.length >> 1], 'theta', 'options.bandCuts');
  if (exposureControl) {
    refuseOptions(rules, ['exposure'], 'design', 'a study with options.exposureControl');
    if (given.first) refuseOptions(given, ['first'], 'options', 'a study with exposureControl, which cannot be split');
  }
  const responses = given.responses === undefined ? undefined : packRows(index, given.responses, 'options.responses');
  const cohort = resolveCohort(bank, { ...given, seed: given.seed ?? seed }, responses?.counts.length);
  checkLimit((bandCuts.length + 1) * bank.items.length, limits.cells / 10, 'bands × items');
  const longest = Math.min((rules.stop ?? DEFAULT_STOP).maxItems ?? limits.answers, bank.items.length);
  if (traces)
    checkLimit(
      cohort.examinees * longest,
      limits.cells / 10,
      "examinees × stop.maxItems (else the bank's size) to trace",
    );

  const settings = { population: cohort.population, secondsPerItem, exposureControl };
  const input: Input = { ...cohort, ...settings, plan, bandCuts, responses, traces };
  const study: Study = JSON.parse(
    JSON.stringify({
      bank: fingerprintOf(index),
      design: rules,
      seed: cohort.seed,
      first: cohort.first,
      bandCuts,
      options: settings,
    }),
  );
  return {
    index,
    input,
    size: exposureControl ? 1 : cohort.examinees,
    slice: (start, end) => ({
      ...input,
      ...sliceCohort(cohort, start, end),
      responses: responses && sliceRows(responses, start, end),
    }),
    finish: (outputs) => finish(index, plan, study, outputs),
  };
}

/**
 * Gives a design to simulated people, or replays real answers through it, on the loop that delivers live tests.
 *
 * @example
 * const { summary } = simulate(bank, { stop: { se: 0.3, maxItems: 12 } }, { examinees: 10_000, seed: 1 });
 */
export function simulate(bank: Bank, design: Design, options: SimulateOptions): Simulation {
  return runHere(simulateJob(bank, design, options), simulateKernel);
}
