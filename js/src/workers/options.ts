import * as v from 'valibot';
import { isRecord, options as optionsOf, parse, whole } from '../check/schema.js';

export interface WorkerOptions {
  /** Stops the work at once. The promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
  /** Called with the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** The most workers to use. Default: one per core, up to 8. Results do not depend on it. */
  workers?: number;
}

const schema = optionsOf({
  signal: v.custom<AbortSignal>(
    (signal) => typeof (signal as AbortSignal)?.throwIfAborted === 'function',
    'an AbortSignal',
  ),
  onProgress: v.function('a function'),
  workers: whole(1, 64),
});

/** Parts the options into those of the pool and those of the job, which checks its own. */
export function splitOptions<T>(options: T & WorkerOptions): [WorkerOptions, T] {
  if (!isRecord(options)) return [{}, options];
  const { signal, onProgress, workers, ...rest } = options;
  return [parse(schema, { signal, onProgress, workers }, 'options'), rest as T];
}
