import type { Bank, Method } from 'ogive';
import type { AnswerMapping } from 'ogive/io';
import { scoreBatch } from 'ogive/workers';
import { BankPicker } from '../banks/bank-picker.js';
import { scoredItems } from '../banks/defaults.js';
import { AnswerFile } from '../files/answer-file.js';
import { FileMapping } from '../files/file-mapping.js';
import { inspectAnswerFile } from '../files/reading.js';
import { useStore } from '../state/store.js';
import { Card } from '../ui/card.js';
import { download } from '../ui/download.js';
import { ESTIMATORS } from '../ui/estimators.js';
import { Select } from '../ui/fields.js';
import { counted, fixed, whole } from '../ui/format.js';
import { ErrorNotice, Outcome } from '../ui/outcome.js';
import { useAction } from '../ui/use-action.js';
import { useJob } from '../ui/use-job.js';
import { addAnswers, readForScoring, useCurrentAnswers } from '../workspace/answers.js';
import { useCurrentBank } from '../workspace/banks.js';
import { select, selection } from '../workspace/selection.js';
import { SAMPLE_NAME, SAMPLE_OPTIONS, sampleResponses } from './sample-file.js';
import { Scores } from './scores.js';

function priorInWords({ prior }: Bank): string {
  if (prior.type === 'normal') return `a normal prior of mean ${fixed(prior.mean)} and SD ${fixed(prior.sd)}`;
  if (prior.type === 'uniform') return `a uniform prior from ${fixed(prior.lower)} to ${fixed(prior.upper)}`;
  return 'Jeffreys’ prior';
}

function methodLine(bank: Bank, method: Method): string {
  const prior = method === 'EAP' || method === 'MAP' ? priorInWords(bank) : 'no prior';
  return `Scored by ${method}, with ${prior}, and D = ${bank.D}.`;
}

function MissingItems({ bank, mapping }: { bank: Bank; mapping: AnswerMapping }) {
  const { length } = scoredItems(bank);
  if (mapping.summary.items >= length) return null;
  return (
    <p class="notice">
      The file has only {whole(mapping.summary.items)} of the bank’s {counted(length, 'item')}. The scores rest on
      those.
    </p>
  );
}

export function ScoreView() {
  const { id: bankId, bank } = useCurrentBank();
  const answers = useCurrentAnswers();
  const { file, name: fileName = '' } = answers ?? {};
  const reading = answers && (answers.scoring[bankId] ?? answers.reading);
  const { method = 'EAP' } = useStore(selection);
  const [run, error] = useAction();
  const inspection = useJob(
    async () => file && reading && { bank, fileName, ...(await inspectAnswerFile(file, reading, bank)) },
    [bank, file, reading],
  );
  const inspected = inspection.value;
  const data = inspected?.result;
  const scoring = useJob(
    async (controls) => {
      if (!inspected || !data) return undefined;
      const scores = await scoreBatch(inspected.bank, data, { method, personFit: true, ...controls });
      return { fileName: inspected.fileName, data, scores, line: methodLine(inspected.bank, method) };
    },
    [data, method],
  );
  const openSample = () => addAnswers(new File([sampleResponses(bank)], SAMPLE_NAME), SAMPLE_OPTIONS);
  return (
    <>
      <BankPicker />
      <Card
        title="Responses"
        note="A row per person and a column per item, or a long table of person, item and answer."
      >
        <AnswerFile current={answers} onFile={(chosen) => run(() => addAnswers(chosen))} />
        <div class="actions">
          <button type="button" onClick={() => run(openSample)}>
            Use simulated responses
          </button>
          <button type="button" class="link" onClick={() => run(() => download(SAMPLE_NAME, sampleResponses(bank)))}>
            Download them as an example
          </button>
        </div>
        <ErrorNotice title="That did not work" error={error} />
        {answers && reading && (
          <FileMapping
            key={answers.id}
            kind="answers"
            file={answers.file}
            reading={reading}
            inspection={inspection}
            onChange={(next) => readForScoring(answers.id, bankId, next)}
          />
        )}
      </Card>
      <Card title="Scores">
        {inspected && data ? (
          <>
            <div class="fields wide">
              <Select
                label="Estimator"
                value={method}
                options={ESTIMATORS}
                onChange={(next) => select({ method: next })}
              />
            </div>
            <MissingItems bank={inspected.bank} mapping={inspected.mapping as AnswerMapping} />
            <Outcome job={{ ...scoring, isBusy: scoring.isBusy || inspection.isBusy }}>
              {({ line, ...value }) => (
                <>
                  <p class="muted">{line}</p>
                  <Scores {...value} isStale={scoring.isBusy || inspection.isBusy} />
                </>
              )}
            </Outcome>
          </>
        ) : (
          <p class="empty">Scores appear here once a response file has been read.</p>
        )}
      </Card>
    </>
  );
}
