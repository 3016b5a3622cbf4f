import { useMemo } from 'preact/hooks';
import { creditFor } from '../banks/credit.js';
import { defaultStop } from '../banks/defaults.js';
import { currentBank } from '../state/current-bank.js';
import { useStore } from '../state/store.js';
import { counted } from '../ui/format.js';
import { TestLayout } from './test-layout.js';

const wording = { comparison: 'higher than', people: 'the bank’s population', ends: ['Lower', 'Higher'] } as const;

export function TrialView() {
  const { name, bank, trialDesign } = useStore(currentBank);
  const design = useMemo(() => trialDesign ?? { stop: defaultStop(bank) }, [bank, trialDesign]);
  const credit = creditFor(name);
  const isBare = bank.items.some(({ text, options }) => !text || !options);
  return (
    <TestLayout
      bank={bank}
      design={design}
      storageKey="ogive-site-trial"
      wording={wording}
      insistsOnDesign
      aside={credit && <p class="credit">{credit}</p>}
    >
      <h2>{name}</h2>
      <p>
        The questions are drawn from {counted(bank.items.length, 'item')}, by{' '}
        {trialDesign ? 'the rules that you designed' : 'default rules that suit the bank'}. Change them under{' '}
        <a href="#/design">Design</a>.
      </p>
      {isBare && (
        <p class="muted">
          An item with no text shows its id. One with no options offers its scores, where 0 is lowest or wrong.
        </p>
      )}
    </TestLayout>
  );
}
