import type { Design } from 'ogive';
import { bankToJson } from 'ogive/io';
import { useState } from 'preact/hooks';
import { Card } from '../ui/card.js';
import { download } from '../ui/download.js';
import { Select, TextField } from '../ui/fields.js';
import { safeName, withoutExtension } from '../ui/format.js';
import { ErrorNotice } from '../ui/outcome.js';
import { useAction } from '../ui/use-action.js';
import type { Job } from '../ui/use-job.js';
import { changeComparison, comparisonOf } from '../workspace/designs.js';
import type { SavedBank } from '../workspace/things.js';
import { codeOf } from './code.js';
import type { Study } from './study.js';

interface TakeAwayProps {
  current: SavedBank;
  designs: { name: string; job: Job<Study> }[];
}

export function TakeAway({ current: { id, name, bank, credit }, designs }: TakeAwayProps) {
  const { chosen, title = withoutExtension(name) } = comparisonOf(id);
  const [copied, setCopied] = useState<Design>();
  const [run, error] = useAction();
  const { job } = designs[chosen];
  const design = job.value?.design;

  const saveTest = async (rules: Design) => {
    const { standalonePage } = await import('../standalone/page.js');
    download(`${safeName(title)}.html`, standalonePage(title.trim() || 'Test', bank, rules, credit));
  };
  const copy = async (rules: Design) => {
    if (!navigator.clipboard) throw new Error('This browser does not allow copying here. Select the code and copy it.');
    await navigator.clipboard.writeText(codeOf(rules));
    setCopied(rules);
  };
  // While a study runs, the design in hand is not yet the one in the form.
  const action = (label: string, act: (rules: Design) => unknown, kind?: string) => (
    <button
      type="button"
      class={kind}
      disabled={!design || job.isBusy}
      onClick={() => design && run(() => act(design))}
    >
      {label}
    </button>
  );
  return (
    <Card title="Take it away">
      <div class="columns">
        <div class="stack">
          <div class="fields">
            <Select
              label="Design to use"
              value={designs[chosen].name}
              options={designs.map(({ name }) => [name, name])}
              onChange={(next) => changeComparison(id, { chosen: designs.findIndex((each) => each.name === next) })}
            />
            <TextField
              label="Title of the test"
              value={title}
              onChange={(next) => changeComparison(id, { title: next })}
            />
          </div>
          <p>
            The test is one HTML file that runs offline in a browser. It keeps each person’s result on that device, and
            exports them all as CSV.
          </p>
          <p class="muted">
            Anyone who has the file can read its items and their scoring, and anyone at the device can export its
            results.
          </p>
          <div class="actions">
            {action('Download the test', saveTest, 'primary')}
            {action('Try it here', () => location.assign('#/try'))}
          </div>
        </div>
        <div class="stack">
          <textarea
            class="code"
            aria-label="The design as code"
            readOnly
            rows={13}
            value={design ? codeOf(design) : ''}
          />
          <div class="actions" aria-live="polite">
            {action(design && copied === design ? 'Copied' : 'Copy as code', copy)}
            {action('Download bank.json', () => download('bank.json', bankToJson(bank)))}
            {action('Download design.json', (rules) => download('design.json', JSON.stringify(rules, null, 2)))}
          </div>
        </div>
      </div>
      <ErrorNotice title="That did not work" error={error} />
    </Card>
  );
}
