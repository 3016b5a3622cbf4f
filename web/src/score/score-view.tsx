import type { Method } from 'ogive';
import type { ParseResponsesOptions } from 'ogive/io';
import { scoreBatch } from 'ogive/workers';
import { useState } from 'preact/hooks';
import { BankPicker } from '../banks/bank-picker.js';
import { FileMapping } from '../files/file-mapping.js';
import { inspectAnswerFile, type Reading } from '../files/reading.js';
import { currentBank } from '../state/current-bank.js';
import { createStore, useStore } from '../state/store.js';
import { Card } from '../ui/card.js';
import { download } from '../ui/download.js';
import { ESTIMATORS } from '../ui/estimators.js';
import { Select } from '../ui/fields.js';
import { FileDrop } from '../ui/file-drop.js';
import { ErrorNotice, Outcome } from '../ui/outcome.js';
import { useAction } from '../ui/use-action.js';
import { useJob } from '../ui/use-job.js';
import { SAMPLE_NAME, SAMPLE_OPTIONS, sampleResponses } from './sample-file.js';
import { Scores } from './scores.js';

/** It lasts while other views are visited. */
const source = createStore<{ file?: File; reading: Reading<ParseResponsesOptions> }>({ reading: { options: {} } });

const open = (file: File, options: ParseResponsesOptions = {}) => source.set({ file, reading: { options } });

export function ScoreView() {
  const { bank } = useStore(currentBank);
  const { file, reading } = useStore(source);
  const [method, setMethod] = useState<Method>('EAP');
  const [run, sampleError] = useAction();
  const inspection = useJob(
    async () => file && { bank, ...(await inspectAnswerFile(file, reading, bank)) },
    [bank, file, reading],
  );
  const data = inspection.value?.result;
  const scoring = useJob(
    async (controls) => {
      if (!file || !data) return undefined;
      const scores = await scoreBatch(inspection.value?.bank ?? bank, data, { method, personFit: true, ...controls });
      return { fileName: file.name, data, scores };
    },
    [data, method],
  );
  const openSample = () => open(new File([sampleResponses(bank)], SAMPLE_NAME), SAMPLE_OPTIONS);
  return (
    <>
      <BankPicker />
      <Card
        title="Responses"
        note="A row per person and a column per item, or a long table of person, item and answer."
      >
        <FileDrop
          label="Response file"
          hint="CSV, Excel or JSON, or the export of a survey tool"
          file={file}
          onFile={open}
        />
        <div class="actions">
          <button type="button" onClick={() => run(openSample)}>
            Use simulated responses
          </button>
          <button type="button" class="link" onClick={() => run(() => download(SAMPLE_NAME, sampleResponses(bank)))}>
            Download them as an example
          </button>
        </div>
        <ErrorNotice title="No responses could be simulated" error={sampleError} />
        {file && (
          <FileMapping
            kind="answers"
            fileName={file.name}
            reading={reading}
            inspection={inspection}
            onChange={(next) => source.set({ file, reading: next })}
          />
        )}
      </Card>
      <Card title="Scores">
        {data ? (
          <>
            <div class="fields wide">
              <Select label="Estimator" value={method} options={ESTIMATORS} onChange={setMethod} />
            </div>
            <Outcome job={scoring}>
              {(value) => <Scores {...value} isStale={scoring.isBusy || inspection.isBusy} />}
            </Outcome>
          </>
        ) : (
          <p class="empty">Scores appear here once a response file has been read.</p>
        )}
      </Card>
    </>
  );
}
