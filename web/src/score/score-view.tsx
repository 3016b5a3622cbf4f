import type { Method } from 'ogive';
import { type ParseResponsesOptions, parseResponses } from 'ogive/io';
import { scoreBatch } from 'ogive/workers';
import { useState } from 'preact/hooks';
import { BankPicker } from '../banks/bank-picker.js';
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
import { ReadingOptions } from './reading-options.js';
import { SAMPLE_NAME, SAMPLE_OPTIONS, sampleResponses } from './sample-file.js';
import { Scores } from './scores.js';

/** It lasts while other views are visited. `serial` tells one opening from the next. */
const source = createStore<{ file?: File; options: ParseResponsesOptions; serial: number }>({ options: {}, serial: 0 });

const open = (file: File, options: ParseResponsesOptions = {}) =>
  source.set({ file, options, serial: source.value.serial + 1 });

export function ScoreView() {
  const { bank } = useStore(currentBank);
  const { file, options, serial } = useStore(source);
  const [method, setMethod] = useState<Method>('EAP');
  const [run, sampleError] = useAction();
  const scoring = useJob(
    async (controls) => {
      if (!file) return undefined;
      const data = parseResponses(await file.arrayBuffer(), { ...options, bank });
      const scores = await scoreBatch(bank, data.rows, { method, personFit: true, ...controls });
      return { fileName: file.name, data, scores };
    },
    [bank, file, options, method],
  );
  const openSample = () => open(new File([sampleResponses(bank)], SAMPLE_NAME), SAMPLE_OPTIONS);
  return (
    <>
      <BankPicker />
      <Card
        title="Responses"
        note="A row per person and a column per item id, or a long table of person, item and answer."
      >
        <FileDrop label="Response file" hint="CSV or JSON" file={file} onFile={open} />
        <div class="actions">
          <button type="button" onClick={() => run(openSample)}>
            Use simulated responses
          </button>
          <button type="button" class="link" onClick={() => run(() => download(SAMPLE_NAME, sampleResponses(bank)))}>
            Download them as an example
          </button>
        </div>
        <ErrorNotice title="No responses could be simulated" error={sampleError} />
        <ErrorNotice title={`${file?.name} is not scored yet`} error={scoring.error} />
        {file && (
          <ReadingOptions
            key={serial}
            options={options}
            error={scoring.error}
            onChange={(next) => source.set({ ...source.value, options: next })}
          />
        )}
      </Card>
      <Card title="Scores">
        {file && !scoring.error ? (
          <>
            <div class="fields wide">
              <Select label="Estimator" value={method} options={ESTIMATORS} onChange={setMethod} />
            </div>
            <Outcome job={scoring}>{(value) => <Scores {...value} isStale={scoring.isBusy} />}</Outcome>
          </>
        ) : (
          <p class="empty">Scores appear here once a response file has been read.</p>
        )}
      </Card>
    </>
  );
}
