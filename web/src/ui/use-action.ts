import { useState } from 'preact/hooks';

/** A way to run what a control does, and the error of its last run, if any. */
export function useAction(): [run: (action: () => unknown) => Promise<void>, error: unknown] {
  const [error, setError] = useState<unknown>();
  const run = async (action: () => unknown) => {
    try {
      await action();
      setError(undefined);
    } catch (thrown) {
      setError(thrown);
    }
  };
  return [run, error];
}
