import type { CalibrationModel } from 'ogive/calibrate';
import { type AnswerMapping, type ParseResponsesOptions, settle } from 'ogive/io';
import { extraversion } from '../banks/extraversion.js';
import { FileMapping } from '../files/file-mapping.js';
import { inspectAnswerFile, type Reading } from '../files/reading.js';
import { SAMPLE_OPTIONS, sampleResponses } from '../score/sample-file.js';
import { type CurrentBank, chooseBank, currentBank } from '../state/current-bank.js';
import { createStore, useStore } from '../state/store.js';
import { Card } from '../ui/card.js';
import { type Choices, Select } from '../ui/fields.js';
import { FileDrop } from '../ui/file-drop.js';
import { Outcome } from '../ui/outcome.js';
import { useJob } from '../ui/use-job.js';
import { type Basis, type FitSettings, fitPilot } from './fit.js';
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

interface Form extends FitSettings {
  file?: File;
  reading: Reading<ParseResponsesOptions>;
  /** The bank that was current when the basis was chosen. Carrying the result on changes the current one. */
  reference: CurrentBank;
}

/** It lasts while other views are visited. */
const pilot = createStore<Form>({
  reading: { options: {} },
  basis: 'new',
  model: 'PCM',
  reference: currentBank.value,
});

const change = (part: Partial<Form>) =>
  pilot.set({ ...pilot.value, ...part, ...(part.basis && { reference: currentBank.value }) });

function openSample(): void {
  chooseBank(extraversion.name, extraversion.bank);
  const file = new File([sampleResponses(extraversion.bank, 1000)], 'simulated-pilot.csv');
  change({ file, reading: { options: SAMPLE_OPTIONS }, basis: 'refit', groupColumn: undefined });
}

export function CalibrateView() {
  const state = useStore(pilot);
  const { file, reading, basis, model, groupColumn } = state;
  const { options } = reading;
  const current = useStore(currentBank);
  const bank = basis === 'new' ? undefined : state.reference.bank;
  const inspection = useJob(
    async () => file && { bank, ...(await inspectAnswerFile(file, reading, bank)) },
    [file, reading, bank],
  );
  const { result: data, mapping, bank: known } = inspection.value ?? {};
  const fitting = useJob(
    (controls) => data && fitPilot(data, mapping as AnswerMapping, state, known, controls),
    [data, basis, model, groupColumn],
  );
  const amend = (option: 'ignore' | 'reverse', ids: string[]) => {
    const columns = mapping?.columns.flatMap((column) =>
      'item' in column && ids.includes(column.item ?? '') ? [{ number: column.number, role: 'ignore' }] : [],
    );
    // Reversing an item twice puts it back.
    const before = (options[option] ?? []).map(String);
    const after = [...before.filter((id) => !ids.includes(id)), ...ids.filter((id) => !before.includes(id))];
    const amended = option === 'ignore' && columns?.length ? { columns } : { [option]: after };
    change({ reading: { ...reading, options: settle(options, { options: amended }) } });
  };
  const groupColumns = Object.keys(data?.covariates ?? {});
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
          hint="CSV, Excel or JSON, or the export of a survey tool"
          file={file}
          onFile={(next) => change({ file: next, reading: { options: {} }, basis: 'new', groupColumn: undefined })}
        />
        <div class="actions">
          <button type="button" onClick={openSample}>
            Use simulated answers
          </button>
        </div>
        {file && (
          <>
            <div class="fields wide">
              <Select label="Model" value={model} options={MODELS} onChange={(next) => change({ model: next })} />
              <Select
                label="The items are"
                value={basis}
                options={bases}
                onChange={(next) => change({ basis: next })}
              />
              {groupColumns.length > 0 && (
                <Select
                  label="Groups"
                  value={groupColumn ?? ''}
                  options={[['', 'None'], ...groupColumns.map((each) => [each, `By ${each}`] as const)]}
                  onChange={(next) => change({ groupColumn: next || undefined })}
                />
              )}
            </div>
            <FileMapping
              kind="answers"
              fileName={file.name}
              reading={reading}
              inspection={inspection}
              onChange={(next) => change({ reading: next })}
            />
          </>
        )}
      </Card>
      <Card title="The calibrated bank">
        {file && data ? (
          <>
            <progress aria-label="Calibrating" value={fitting.progress ?? 0} />
            <Outcome job={fitting} failure={`${file.name} is not calibrated yet`}>
              {(fit) => (
                <Review fit={fit} fileName={file.name} isStale={fitting.isBusy || inspection.isBusy} onAmend={amend} />
              )}
            </Outcome>
          </>
        ) : (
          <p class="empty">Item parameters and their fit appear here once a response file has been read.</p>
        )}
      </Card>
    </>
  );
}
