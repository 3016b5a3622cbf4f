import { OgiveError } from 'ogive';
import type { ComponentChildren } from 'preact';
import type { Job } from './use-job.js';

/** Nothing if there is no error. A bad file's message has a line for each row and column at fault. */
export function ErrorNotice({ title, error }: { title: string; error: unknown }) {
  if (!error) return null;
  const lines = (error instanceof Error ? error.message : String(error)).split('\n');
  const isProblem = (line: string) =>
    error instanceof OgiveError && error.problems.some(({ message }) => line.endsWith(message));
  return (
    <div class="notice error" role="alert">
      <strong>{title}</strong>
      {lines.map((line) => (
        <p key={line} class={isProblem(line) ? 'problem' : undefined}>
          {line}
        </p>
      ))}
    </div>
  );
}

export const Waiting = ({ children = 'Working…' }: { children?: string }) => (
  <p class="waiting" role="status" aria-busy="true">
    {children}
  </p>
);

interface OutcomeProps<T> {
  job: Job<T>;
  /** The heading of an error. */
  failure?: string;
  children(value: NonNullable<T>): ComponentChildren;
}

/** A job's result, or else its error, or else that it is on its way. */
export function Outcome<T>({ job, failure = 'This cannot be computed', children }: OutcomeProps<T>) {
  if (job.error) return <ErrorNotice title={failure} error={job.error} />;
  if (job.value === undefined || job.value === null) return job.isBusy ? <Waiting /> : null;
  return (
    <div class="stack outcome" aria-busy={job.isBusy}>
      {children(job.value)}
    </div>
  );
}
