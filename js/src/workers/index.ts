/**
 * The heavy functions of `ogive`, off the main thread, in browsers and Node. Each takes the same arguments and gives
 * the same bits, as a promise, and also takes `signal`, `onProgress` and `workers`.
 *
 * @module
 */
export { calibrate } from './calibrate.js';
export { generateResponses, scoreBatch, simulate, tuneExposure } from './jobs.js';
export type { WorkerOptions } from './options.js';
