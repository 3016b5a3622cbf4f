import { calibrateJob } from '../calibrate/job.js';
import type { Output } from '../calibrate/kernel.js';
import type { CalibrateOptions, Calibration, CalibrationData } from '../calibrate/types.js';
import source from './calibrate.worker.ts?source';
import { splitOptions, type WorkerOptions } from './options.js';
import { Pool } from './pool.js';

const pool = /* @__PURE__ */ new Pool(source);

/** As `calibrate` of 'ogive/calibrate'. It runs on one worker. */
export async function calibrate(
  rows: CalibrationData,
  options: CalibrateOptions & WorkerOptions,
): Promise<Calibration> {
  const [{ onProgress, signal }, own] = splitOptions<CalibrateOptions>(options);
  signal?.throwIfAborted();
  const { input, finish } = calibrateJob(rows, own);
  const [output] = await pool.run<Output>(1, () => ({ kernel: 'calibrate', input }), 1, onProgress, signal);
  return finish(output);
}
