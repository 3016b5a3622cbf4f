import { BankPicker } from '../banks/bank-picker.js';
import { Swatch } from '../charts/chart.js';
import { COLOURS } from '../charts/spec.js';
import { Card } from '../ui/card.js';
import { fixed } from '../ui/format.js';
import { ErrorNotice, Waiting } from '../ui/outcome.js';
import { useJob } from '../ui/use-job.js';
import { useCurrentBank } from '../workspace/banks.js';
import { changeRules, rulesIn, SLOT_NAMES } from '../workspace/designs.js';
import type { SavedBank } from '../workspace/things.js';
import { Comparison } from './comparison.js';
import { DesignFiles } from './design-files.js';
import { RulesForm } from './rules-form.js';
import { runStudy, SECONDS_PER_ITEM } from './study.js';
import { TakeAway } from './take-away.js';

function useDesign(current: SavedBank, slot: number, colour: string) {
  const rules = rulesIn(current, slot);
  const job = useJob((controls) => runStudy(current.bank, rules, controls), [current.bank, rules]);
  return { current, slot, name: SLOT_NAMES[slot], colour, rules, job };
}

function DesignCard({ current, slot, name, colour, rules, job }: ReturnType<typeof useDesign>) {
  const { summary } = job.value ?? {};
  const headline =
    summary && !job.isBusy ? `${fixed(summary.meanLength, 1)} items, RMSE ${fixed(summary.rmse, 3)}` : 'Simulating…';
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
      <RulesForm bank={current.bank} rules={rules} onChange={(change) => changeRules(current, slot, change)} />
      <DesignFiles bank={current} slot={slot} />
    </section>
  );
}

function Designer({ current }: { current: SavedBank }) {
  const designs = [useDesign(current, 0, COLOURS.accent), useDesign(current, 1, COLOURS.second)];
  const isTimed = designs.some(({ rules }) => rules.design.stop?.maxSeconds !== undefined);
  const timing = isTimed ? ` Each item takes ${SECONDS_PER_ITEM} seconds.` : '';
  const studies = designs.flatMap(({ name, colour, job }) => (job.value ? [{ name, colour, ...job.value }] : []));
  return (
    <>
      <div class="design-layout">
        <div class="design-pair">
          {designs.map((design) => (
            <DesignCard key={design.name} {...design} />
          ))}
        </div>
        <Card
          title="10,000 simulated examinees"
          note={`The same people, drawn from the bank’s prior, take both designs.${timing}`}
        >
          {designs.map(({ name, job }) => (
            <ErrorNotice key={name} title={`${name} cannot run`} error={job.error} />
          ))}
          {studies.length > 0 ? (
            <div class="stack outcome" aria-busy={designs.some(({ job }) => job.isBusy)}>
              <Comparison studies={studies} />
            </div>
          ) : (
            designs.some(({ job }) => job.isBusy) && <Waiting>Simulating…</Waiting>
          )}
        </Card>
      </div>
      <TakeAway current={current} designs={designs} />
    </>
  );
}

export function DesignView() {
  const current = useCurrentBank();
  return (
    <>
      <BankPicker />
      <Designer key={current.id} current={current} />
    </>
  );
}
