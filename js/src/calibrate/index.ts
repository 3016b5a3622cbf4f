/**
 * Item parameters from pilot answers. It has a wasm module of its own, which those who only give tests never load.
 *
 * @module
 */
import { calibrateJob } from './job.js';
import { calibrateKernel } from './kernel.js';
import type { CalibrateOptions, Calibration, CalibrationData } from './types.js';

export type * from './types.js';

/**
 * Fits a bank to answers by marginal maximum likelihood. Priors learned from the data steady a small pilot. Data
 * that cannot be fitted throws an error that names the cause. Check `converged` and read `warnings` before using the bank.
 *
 * @example
 * const { bank, converged, warnings } = calibrate(rows, { model: 'GRM' });
 */
export function calibrate(rows: CalibrationData, options: CalibrateOptions): Calibration {
  const job = calibrateJob(rows, options);
  return job.finish(calibrateKernel(job.input));
}
