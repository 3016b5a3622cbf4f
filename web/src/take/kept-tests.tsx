import type { Bank } from 'ogive';
import type { OgiveTestElement } from 'ogive/element';
import { useState } from 'preact/hooks';
import { ErrorNotice } from '../ui/outcome.js';
import { useAction } from '../ui/use-action.js';
import { keptLine, keptTests } from './kept.js';

/** How many tests the element keeps, with ways to export or delete them all. */
export function KeptTests({ element, bank }: { element: OgiveTestElement; bank: Bank }) {
  const [isAsking, setAsking] = useState(false);
  const [outcome, setOutcome] = useState({ remark: '' });
  const [run, error] = useAction();
  const tests = keptTests(element);
  if (tests.length === 0) return null;
  const save = async (what: 'results' | 'answers') => {
    const { exportKept } = await import('./export-kept.js');
    setOutcome({ remark: exportKept(element, bank, what) });
  };
  const clear = () => {
    setAsking(false);
    element.clear();
  };
  // The second click of a double click lands on a button that nobody has read.
  const link = (label: string, act: () => unknown) => (
    <button type="button" class="link" onClick={({ detail }) => detail < 2 && run(act)}>
      {label}
    </button>
  );
  return (
    <div class="kept spread">
      <span class="muted" aria-live="polite">
        {keptLine(tests)}. {isAsking ? 'Delete for good?' : outcome.remark}
      </span>
      <span class="actions">
        {isAsking ? link('Yes, delete', clear) : link('Export results', () => save('results'))}
        {!isAsking && link('Export answers', () => save('answers'))}
        {link(isAsking ? 'Keep' : 'Clear kept results', () => setAsking(!isAsking))}
      </span>
      <ErrorNotice title="That did not work" error={error} />
    </div>
  );
}
