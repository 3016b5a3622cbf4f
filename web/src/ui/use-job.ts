import { useEffect, useState } from 'preact/hooks';

/** While it is busy, `value` is still that of the last run, so that the page does not flicker. */
export interface Job<T> {
  value?: T;
  error?: unknown;
  isBusy: boolean;
  /** From 0 to 1, if the work reports it. */
  progress?: number;
}

export interface JobControls {
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** Runs `work` in a task of its own whenever `inputs` change, and aborts the run before. */
export function useJob<T>(work: (controls: JobControls) => T | Promise<T>, inputs: unknown[]): Job<T> {
  const [job, setJob] = useState<Job<T> & { inputs: unknown[] }>({ isBusy: true, inputs });
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const report = (change: (last: Job<T>) => Job<T>) =>
      signal.aborted || setJob((last) => ({ ...change(last), inputs }));
    const onProgress = (progress: number) => report((last) => ({ ...last, progress }));
    report((last) => ({ value: last.value, isBusy: true }));
    const timer = setTimeout(async () => {
      try {
        const value = await work({ signal, onProgress });
        report(() => ({ value, isBusy: false }));
      } catch (error) {
        report(() => ({ error, isBusy: false }));
      }
    });
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, inputs);
  // The effect runs after the page is drawn, and an old result must not look current until then.
  const isCurrent = inputs.every((input, i) => input === job.inputs[i]);
  return isCurrent ? job : { value: job.value, isBusy: true };
}
