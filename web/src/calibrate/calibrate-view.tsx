import type { CalibrationModel } from 'ogive/calibrate';
import { useState } from 'preact/hooks';
import { extraversion } from '../banks/extraversion.js';
import { ReadingOptions } from '../score/reading-options.js';
import { SAMPLE_OPTIONS, sampleResponses } from '../score/sample-file.js';
import { type CurrentBank, chooseBank, currentBank } from '../state/current-bank.js';
import { createStore, useStore } from '../state/store.js';
import { Card } from '../ui/card.js';
import { type Choices, NumberField, Select, TextField } from '../ui/fields.js';
import { FileDrop } from '../ui/file-drop.js';
import { ErrorNotice, Outcome } from '../ui/outcome.js';
import { useJob } from '../ui/use-job.js';
import { type Basis, fitPilot, type Pilot } from './fit.js';
import { Review } from './review.js';

const MODELS: Choices<CalibrationModel> = [
  ['PCM', 'Partial credit (PCM)'],
  ['RSM', 'Rating scale (RSM)'],
  ['GPCM', 'Generalized partial credit (GPCM)'],
  ['GRM', 'Graded response (GRM)'],
  ['1PL', 'Right or wrong: 1PL'],
  ['2PL', 'Right or wrong: 2PL'],
  ['3PL', 'Right or wrong: 3PL'],
];

interface Form extends Omit<Pilot, 'file'> {
  file?: File;
  /** The bank that was current when the basis was chosen. Carrying the result on changes the current one. */
  reference: CurrentBank;
}

/** It lasts while other views are visited. */
const pilot = createStore<Form>({
  options: {},
  basis: 'new',
  model: 'PCM',
  reference: currentBank.value,
});

const change = (part: Partial<Pilot>) =>
  pilot.set({ ...pilot.value, ...part, ...(part.basis && { reference: currentBank.value }) });

function openSample(): void {
  chooseBank(extraversion.name, extraversion.bank);
  const file = new File([sampleResponses(extraversion.bank, 1000)], 'simulated-pilot.csv');
  change({ file, options: SAMPLE_OPTIONS, basis: 'refit', groupColumn: undefined });
}

export function CalibrateView() {
  const state = useStore(pilot);
  const { file, options, basis, model, groupColumn } = state;
  const current = useStore(currentBank);
  // Changing it resets the text fields to the options.
  const [formKey, setFormKey] = useState(0);
  const reset = (act: () => void) => {
    act();
    setFormKey(formKey + 1);
  };
  const fitting = useJob((controls) => file && fitPilot({ ...state, file }, state.reference.bank, controls), [state]);
  // Reversing an item twice puts it back.
  const toggle = (option: 'ignore' | 'reverse', ids: string[]) => {
    const before = (options[option] ?? []).map(String);
    const after = [...before.filter((id) => !ids.includes(id)), ...ids.filter((id) => !before.includes(id))];
    reset(() => change({ options: { ...options, [option]: after } }));
  };
  const { name } = basis === 'new' ? current : state.reference;
  const bases: Choices<Basis> = [
    ['new', 'New items, named in the header'],
    ['refit', `Those of ${name}, fitted afresh`],
    ['anchor', `Unscored ones of ${name}, on its scale`],
  ];
  return (
    <>
      <Card title="Pilot answers" note="A row per person and a column per item. A few hundred people is a good start.">
        <FileDrop
          label="Response file"
          hint="CSV or JSON"
          file={file}
          onFile={(next) => reset(() => change({ file: next, options: {}, basis: 'new', groupColumn: undefined }))}
        />
        <div class="actions">
          <button type="button" onClick={() => reset(openSample)}>
            Use simulated answers
          </button>
        </div>
        <ErrorNotice title={`${file?.name} is not calibrated yet`} error={fitting.error} />
        {file && (
          <div class="stack" key={formKey}>
            <div class="fields wide">
              <Select label="Model" value={model} options={MODELS} onChange={(next) => change({ model: next })} />
              <Select
                label="The items are"
                value={basis}
                options={bases}
                onChange={(next) => change({ basis: next })}
              />
              {basis === 'new' && (
                <NumberField
                  label="Answers per item (categories)"
                  placeholder="Automatic"
                  value={options.categories}
                  onChange={(categories) => change({ options: { ...options, categories } })}
                />
              )}
              <TextField
                label="Column of the groups (groups)"
                placeholder="Such as form or school"
                value={groupColumn ?? ''}
                onChange={(name) => change({ groupColumn: name.trim() || undefined })}
              />
            </div>
            <ReadingOptions options={options} error={fitting.error} onChange={(next) => change({ options: next })} />
          </div>
        )}
      </Card>
      <Card title="The calibrated bank">
        {file && <progress aria-label="Calibrating" value={fitting.progress ?? 0} />}
        {file && !fitting.error ? (
          <Outcome job={fitting}>
            {(fit) => <Review fit={fit} fileName={file.name} isStale={fitting.isBusy} onAmend={toggle} />}
          </Outcome>
        ) : (
          <p class="empty">Item parameters and their fit appear here once a response file has been read.</p>
        )}
      </Card>
    </>
  );
}
