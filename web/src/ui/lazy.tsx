import { ready } from 'ogive';
import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { ErrorNotice, Waiting } from './outcome.js';
import { useJob } from './use-job.js';

/** A component whose code is loaded when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props) {
    const [attempt, setAttempt] = useState(0);
    const { error } = useJob(async () => {
      if (Loaded) return;
      const component = await load();
      await ready(); // it may have brought a WebAssembly module
      Loaded = component;
    }, [attempt]);
    if (Loaded) return <Loaded {...props} />;
    if (!error) return <Waiting>Loading…</Waiting>;
    return (
      <div class="stack">
        <ErrorNotice title="Not loaded" error={error} />
        <div class="actions">
          <button type="button" onClick={() => setAttempt(attempt + 1)}>
            Try again
          </button>
        </div>
      </div>
    );
  };
}
