import type { CalibrationModel } from 'ogive/calibrate';
import { type AnswerMapping, settle } from 'ogive/io';
import { extraversion } from '../banks/extraversion.js';
import { AnswerFile } from '../files/answer-file.js';
import { FileMapping } from '../files/file-mapping.js';
import { SAMPLE_OPTIONS, sampleResponses } from '../score/sample-file.js';
import { Card } from '../ui/card.js';
import { type Choices, Select } from '../ui/fields.js';
import { ErrorNotice, Outcome } from '../ui/outcome.js';
import { useAction } from '../ui/use-action.js';
import { useJob } from '../ui/use-job.js';
import { addAnswers, changeFit, keepFittedBank, useCurrentAnswers } from '../workspace/answers.js';
import { findBank, listBanks } from '../workspace/banks.js';
import { select } from '../workspace/selection.js';
import type { SavedAnswers, SavedFit } from '../workspace/things.js';
import { type Basis, fitPilot } from './fit.js';
import { inspectPilot } from './read-pilot.js';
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

const BASES: Choices<Basis> = [
  ['new', 'New, named in the header'],
  ['refit', 'A bank’s, fitted afresh'],
  ['anchor', 'Put on a bank’s scale'],
];

const NOTE = 'A row per person and a column per item. A few hundred people is a good start.';

async function openSample(): Promise<void> {
  const file = new File([sampleResponses(extraversion.bank, 1000)], 'simulated-pilot.csv');
  changeFit(await addAnswers(file, SAMPLE_OPTIONS), { basis: 'refit', referenceId: extraversion.name });
}

function PilotFile({ answers }: { answers: SavedAnswers | undefined }) {
  const [run, error] = useAction();
  return (
    <>
      <AnswerFile current={answers} onFile={(file) => run(async () => changeFit(await addAnswers(file), {}))} />
      <div class="actions">
        {answers && !answers.fit && (
          <button type="button" class="primary" onClick={() => changeFit(answers.id, {})}>
            Calibrate {answers.name}
          </button>
        )}
        <button type="button" onClick={() => run(openSample)}>
          Use simulated answers
        </button>
      </div>
      <ErrorNotice title="That did not work" error={error} />
    </>
  );
}

const NoFit = () => <p class="empty">Item parameters and their fit appear here once a response file has been read.</p>;

function Fitting({ answers, fit }: { answers: SavedAnswers; fit: SavedFit }) {
  const { id, name, file } = answers;
  const { reading, basis, model, groupColumn, referenceId, bankId } = fit;
  const { options } = reading;
  const change = (part: Partial<SavedFit>) => changeFit(id, part);
  const banks = listBanks().filter((each) => each.id !== bankId);
  const reference = banks.find((each) => each.id === referenceId) ?? banks[0];
  const bank = basis === 'new' ? undefined : findBank(reference.id)?.bank;
  const inspection = useJob(
    async () => ({ bank, basis, ...(await inspectPilot(file, reading, bank)) }),
    [reading, bank, basis],
  );
  const inspected = inspection.value;
  const { result: data, mapping } = inspected ?? {};
  const fitting = useJob(
    async (controls) => {
      if (!inspected || !data) return undefined;
      const settings = { basis: inspected.basis, model, groupColumn };
      const fitted = await fitPilot(data, mapping as AnswerMapping, settings, inspected.bank, controls);
      controls.signal.throwIfAborted();
      if (fitted.converged) keepFittedBank(id, fitted.wholeBank);
      return fitted;
    },
    [data, model, groupColumn],
  );
  const amend = (option: 'ignore' | 'reverse', ids: string[]) => {
    const columns = mapping?.columns.flatMap((column) =>
      'item' in column && ids.includes(column.item ?? '') ? [{ number: column.number, role: 'ignore' }] : [],
    );
    // Reversing an item twice puts it back.
    const before = (options[option] ?? []).map(String);
    const after = [...before.filter((item) => !ids.includes(item)), ...ids.filter((item) => !before.includes(item))];
    const amended = option === 'ignore' && columns?.length ? { columns } : { [option]: after };
    change({ reading: { ...reading, options: settle(options, { options: amended }) } });
  };
  const groupColumns = Object.keys(data?.covariates ?? {});
  const isStale = fitting.isBusy || inspection.isBusy;
  return (
    <>
      <Card title="Pilot answers" note={NOTE}>
        <PilotFile answers={answers} />
        <div class="fields wide">
          <Select label="Model" value={model} options={MODELS} onChange={(next) => change({ model: next })} />
          <Select
            label="The items are"
            value={basis}
            options={BASES}
            onChange={(next) => change({ basis: next, referenceId: reference.id })}
          />
          {basis !== 'new' && (
            <Select
              label="Which bank"
              value={reference.id}
              options={banks.map((each) => [each.id, each.name])}
              onChange={(next) => change({ referenceId: next })}
            />
          )}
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
          file={file}
          reading={reading}
          inspection={inspection}
          onChange={(next) => change({ reading: next })}
        />
      </Card>
      <Card title="The calibrated bank">
        {data ? (
          <>
            <progress aria-label="Calibrating" value={fitting.progress ?? 0} />
            <Outcome job={{ ...fitting, isBusy: isStale }} failure={`${name} is not calibrated yet`}>
              {(fitted) => (
                <Review
                  fit={fitted}
                  fileName={name}
                  isStale={isStale}
                  onAmend={amend}
                  onUse={() => select({ bankId })}
                />
              )}
            </Outcome>
          </>
        ) : (
          <NoFit />
        )}
      </Card>
    </>
  );
}

export function CalibrateView() {
  const answers = useCurrentAnswers();
  if (answers?.fit) return <Fitting key={answers.id} answers={answers} fit={answers.fit} />;
  return (
    <>
      <Card title="Pilot answers" note={NOTE}>
        <PilotFile answers={answers} />
      </Card>
      <Card title="The calibrated bank">
        <NoFit />
      </Card>
    </>
  );
}
