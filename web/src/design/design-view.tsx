import type { Bank } from 'ogive';
import { BankPicker } from '../banks/bank-picker.js';
import { Swatch } from '../charts/chart.js';
import { COLOURS } from '../charts/spec.js';
import { currentBank } from '../state/current-bank.js';
import { createStore, type Store, useStore } from '../state/store.js';
import { Card } from '../ui/card.js';
import { fixed } from '../ui/format.js';
import { ErrorNotice, Waiting } from '../ui/outcome.js';
import { useJob } from '../ui/use-job.js';
import { Comparison } from './comparison.js';
import { type Rules, startingRules } from './rules.js';
import { RulesForm } from './rules-form.js';
import { runStudy } from './study.js';
import { TakeAway } from './take-away.js';

/** The current bank's two designs, which last while other views are visited. */
let drafts: { serial: number; stores: Store<Rules>[] } | undefined;

function useDesign(name: string, colour: string, bank: Bank, store: Store<Rules>) {
  const rules = useStore(store);
  const job = useJob((controls) => runStudy(bank, rules, controls), [bank, rules]);
  const change = (part: Partial<Rules>) => store.set({ ...store.value, ...part });
  return { name, colour, rules, job, change };
}

function DesignCard({ bank, name, colour, rules, job, change }: ReturnType<typeof useDesign> & { bank: Bank }) {
  const { summary } = job.value ?? {};
  const headline = summary ? `${fixed(summary.meanLength, 1)} items, RMSE ${fixed(summary.rmse, 3)}` : 'Simulating…';
  return (
    <section class="card stack design-card" aria-label={name} aria-busy={job.isBusy}>
      <div>
        <h2>
          <Swatch colour={colour} style="bars" /> {name}
        </h2>
        <p class="muted" role="status">
          {job.error ? 'Cannot run' : headline}
        </p>
        <progress aria-label={`Simulating ${name}`} value={job.progress ?? 0} />
      </div>
      <RulesForm bank={bank} rules={rules} onChange={change} />
    </section>
  );
}

function Designer({ stores }: { stores: Store<Rules>[] }) {
  const { name, bank } = useStore(currentBank);
  const designs = [
    useDesign('Design A', COLOURS.accent, bank, stores[0]),
    useDesign('Design B', COLOURS.second, bank, stores[1]),
  ];
  const studies = designs.flatMap(({ name, colour, job }) => (job.value ? [{ name, colour, ...job.value }] : []));
  return (
    <>
      <div class="design-layout">
        <div class="design-pair">
          {designs.map((design) => (
            <DesignCard key={design.name} bank={bank} {...design} />
          ))}
        </div>
        <Card
          title="10,000 simulated examinees"
          note="The same people, drawn from the bank’s prior, take both designs."
        >
          {designs.map(({ name, job }) => (
            <ErrorNotice key={name} title={`${name} cannot run`} error={job.error} />
          ))}
          {studies.length > 0 ? (
            <Comparison studies={studies} />
          ) : (
            designs.some(({ job }) => job.isBusy) && <Waiting>Simulating…</Waiting>
          )}
        </Card>
      </div>
      <TakeAway bankName={name} bank={bank} designs={designs} />
    </>
  );
}

export function DesignView() {
  const { serial, bank } = useStore(currentBank);
  if (drafts?.serial !== serial) drafts = { serial, stores: startingRules(bank).map(createStore) };
  return (
    <>
      <BankPicker />
      <Designer key={serial} stores={drafts.stores} />
    </>
  );
}
