import { type Choice, type ParseResponsesOptions, settle } from 'ogive/io';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Select } from '../ui/fields.js';
import { ErrorNotice, Waiting } from '../ui/outcome.js';
import { type Job, useJob } from '../ui/use-job.js';
import { ColumnRoles } from './column-roles.js';
import { CodingSettings, LayoutSettings } from './file-settings.js';
import { Questions } from './questions.js';
import { type Inspection, type KeptFile, type Reading, sheetsOf } from './reading.js';
import { summaryLine } from './summary.js';

/** These name no other program. */
const OWN_DIALECTS = ['plain', 'flat', 'questions', 'json', 'unknown'];

interface FileMappingProps<Options> {
  kind: 'bank' | 'answers';
  file: KeptFile;
  reading: Reading<Options>;
  inspection: Job<Inspection | undefined>;
  onChange(reading: Reading<Options>): void;
  /** More settings. */
  children?: ComponentChildren;
}

/** The library's errors name its options. These name the controls instead. */
function inScreenWords(error: unknown): unknown {
  const message = error instanceof Error ? error.message : '';
  if (/encoding/.test(message))
    return 'The file is not text in this encoding. Choose another below, or save it as CSV UTF-8 or as an Excel workbook.';
  const reworded = message
    .replace(/The option headerRow.*/, 'Give the header row below.')
    .replace(/State the bank's prior.*/, 'Give the mean and SD of the people whom it measures below.');
  return reworded === message ? error : reworded;
}

/** Shows how a file will be read, asks what is unclear, and lets any of it be changed. */
export function FileMapping<Options extends object>({
  kind,
  file,
  reading,
  inspection,
  onChange,
  children,
}: FileMappingProps<Options>) {
  const { options } = reading;
  const { mapping, error } = inspection.value ?? {};
  // Apart from the inspection, since a first sheet that cannot be read must not hide the others.
  const sheets = useJob(() => sheetsOf(file), [file]).value?.map(({ name }) => name) ?? [];
  const [isOpen, setOpen] = useState(false);
  const failure = inspection.error ?? error;
  // Once the settings are needed they stay open, so that they do not close on someone who is typing in them.
  if (failure && !isOpen) setOpen(true);
  const change = (part: object) => onChange({ ...reading, options: { ...options, ...part } });
  const choose = (choice: Pick<Choice, 'options'>) => onChange({ ...reading, options: settle(options, choice) });
  return (
    <div class="stack file-mapping" aria-busy={inspection.isBusy}>
      {sheets.length > 1 && (
        <div class="fields wide">
          <Select
            label="Sheet"
            value={reading.sheet ?? sheets[0]}
            options={sheets.map((name) => [name, name])}
            onChange={(sheet) => onChange({ sheet, options: {} as Options })}
          />
        </div>
      )}
      <ErrorNotice title={`${file.name} could not be read`} error={failure && inScreenWords(failure)} />
      {!mapping && !failure && <Waiting>Reading…</Waiting>}
      {mapping && (
        <>
          <div>
            <p class="file-summary">{summaryLine(mapping)}</p>
            {!OWN_DIALECTS.includes(mapping.dialect) && <p class="muted">Read as a file from {mapping.dialect}.</p>}
            {mapping.assumed.map((sentence) => (
              <p key={sentence} class="muted">
                {sentence}
              </p>
            ))}
          </div>
          <Questions doubts={mapping.doubts} onSettle={choose} />
          {mapping.columns.length > 0 && (
            <ColumnRoles mapping={mapping} onChange={(column) => choose({ options: { columns: [column] } })} />
          )}
        </>
      )}
      <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>More about the file</summary>
        <div class="stack">
          <div class="fields wide">
            {children}
            {kind === 'answers' && (
              <CodingSettings options={options as ParseResponsesOptions} mapping={mapping} onChange={change} />
            )}
            <LayoutSettings options={options} mapping={mapping} onChange={change} />
          </div>
          <div class="actions">
            <button type="button" onClick={() => onChange({ sheet: reading.sheet, options: {} as Options })}>
              Forget my changes
            </button>
          </div>
        </div>
      </details>
    </div>
  );
}
