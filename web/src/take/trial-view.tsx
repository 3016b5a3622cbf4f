import { useState } from 'preact/hooks';
import { tunedDesign } from '../design/study.js';
import { counted } from '../ui/format.js';
import { ErrorNotice, Waiting } from '../ui/outcome.js';
import { useJob } from '../ui/use-job.js';
import { useCurrentBank } from '../workspace/banks.js';
import { comparisonOf, rulesIn, SLOT_NAMES } from '../workspace/designs.js';
import { TestLayout } from './test-layout.js';

const wording = { comparison: 'higher than', people: 'the bank’s population', ends: ['Lower', 'Higher'] } as const;

export function TrialView() {
  const current = useCurrentBank();
  // Fixed for the visit, so that a change in another tab cannot end someone's test.
  const [{ name, bank, credit, chosen, rules }] = useState(() => {
    const { chosen } = comparisonOf(current.id);
    return { ...current, chosen, rules: rulesIn(current, chosen) };
  });
  const { value: design, error } = useJob((controls) => tunedDesign(bank, rules, controls), []);
  if (error) return <ErrorNotice title={`${SLOT_NAMES[chosen]} cannot run`} error={error} />;
  if (!design) return <Waiting />;
  const isBare = bank.items.some(({ text, options }) => !text || !options);
  return (
    <TestLayout
      bank={bank}
      design={design}
      storageKey="ogive-site-trial"
      wording={wording}
      asksName
      aside={credit && <p class="credit">{credit}</p>}
    >
      <h2>{name}</h2>
      <p>
        The questions are drawn from {counted(bank.items.length, 'item')}, by the rules of {SLOT_NAMES[chosen]}. Change
        them under <a href="#/design">Design</a>.
      </p>
      {isBare && (
        <p class="muted">
          An item with no text shows its id. One with no options offers its scores, where 0 is lowest or wrong.
        </p>
      )}
    </TestLayout>
  );
}
