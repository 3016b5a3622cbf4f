import type { Bank } from '../bank/types.js';
import { type GeneratedResponses, type GenerateOptions, generateJob } from '../batch/generate.js';
import type { Job } from '../batch/job.js';
import type { Rows } from '../batch/rows.js';
import { type BatchOptions, type BatchScores, scoreJob } from '../batch/score.js';
import type { Design } from '../design/types.js';
import { simulateJob } from '../simulate/simulate.js';
import { type TuneOptions, tuneJob } from '../simulate/tune.js';
import type { SimulateOptions, Simulation } from '../simulate/types.js';
import source from './core.worker.ts?source';
import { splitOptions, type WorkerOptions } from './options.js';
import { coreCount, Pool } from './pool.js';
import type { KernelName } from './protocol.js';

/** A few parts for each worker, so that one which falls behind does not keep the others waiting. */
const PARTS_PER_WORKER = 8;
const SMALLEST_PART = 50;

const pool = /* @__PURE__ */ new Pool(source);

async function run<Options, Input, Output, Result>(
  kernel: KernelName,
  options: Options & WorkerOptions,
  prepare: (options: Options) => Job<Input, Output, Result>,
): Promise<Result> {
  const [{ workers = Math.min(coreCount(), 8), onProgress, signal }, own] = splitOptions<Options>(options);
  signal?.throwIfAborted();
  const job = prepare(own);
  const parts =
    workers === 1 ? 1 : Math.max(1, Math.min(workers * PARTS_PER_WORKER, Math.floor(job.size / SMALLEST_PART)));
  const edge = (part: number) => Math.floor((part * job.size) / parts);
  const requestAt = (part: number) => ({
    kernel,
    bank: job.index.bank,
    input: parts === 1 ? job.input : job.slice(edge(part), edge(part + 1)),
  });
  return job.finish(await pool.run<Output>(parts, requestAt, workers, onProgress, signal));
}

/** As `simulate` of 'ogive'. A study with `exposureControl` runs on one worker. */
export function simulate(bank: Bank, design: Design, options: SimulateOptions & WorkerOptions): Promise<Simulation> {
  return run('simulate', options, (own: SimulateOptions) => simulateJob(bank, design, own));
}

/** As `scoreBatch` of 'ogive'. */
export function scoreBatch(bank: Bank, rows: Rows, options: BatchOptions & WorkerOptions = {}): Promise<BatchScores> {
  return run('score', options, (own: BatchOptions) => scoreJob(bank, rows, own));
}

/** As `generateResponses` of 'ogive'. */
export function generateResponses<Flat extends boolean = false>(
  bank: Bank,
  options: GenerateOptions<Flat> & WorkerOptions,
): Promise<GeneratedResponses<Flat>> {
  return run('generate', options, (own: GenerateOptions<Flat>) => generateJob(bank, own));
}

/** As `tuneExposure` of 'ogive'. It runs on one worker. */
export function tuneExposure(bank: Bank, design: Design, options: TuneOptions & WorkerOptions): Promise<Design> {
  return run('tune', options, (own: TuneOptions) => tuneJob(bank, design, own));
}
