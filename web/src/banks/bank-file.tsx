import type { Model } from 'ogive';
import type { ParseBankOptions } from 'ogive/io';
import { useState } from 'preact/hooks';
import { FileMapping } from '../files/file-mapping.js';
import { contentOf, inspectBankFile, type Reading } from '../files/reading.js';
import { chooseBank } from '../state/current-bank.js';
import { NumberField, Select } from '../ui/fields.js';
import { FileDrop } from '../ui/file-drop.js';
import { useJob } from '../ui/use-job.js';

const MODELS: Model[] = ['PCM', 'GPCM', 'RSM', 'GRM', 'MGRM', 'NRM', '1PL', '2PL', '3PL', '4PL'];

interface Opened extends Reading<ParseBankOptions> {
  file: File;
  /** More columns for the same items, or the thresholds of a Winsteps bank. */
  second?: File;
  mean?: number;
  sd?: number;
}

async function inspectOpened({ file, second, mean, sd, ...reading }: Opened) {
  const prior = mean === undefined || sd === undefined ? undefined : ({ type: 'normal', mean, sd } as const);
  const alone = await inspectBankFile(file, { ...reading, options: { ...reading.options, prior } });
  if (!second) return alone;
  const role = alone.mapping.dialect.toLowerCase() === 'winsteps' ? 'sfile' : 'attributes';
  const { content } = await contentOf(second);
  return inspectBankFile(file, { ...reading, options: { ...reading.options, prior, [role]: content } });
}

/** Reads a bank from the user's file and makes it the current one. */
export function BankFile() {
  const [opened, setOpened] = useState<Opened>();
  const inspection = useJob(
    async ({ signal }) => {
      if (!opened) return undefined;
      const inspected = await inspectOpened(opened);
      signal.throwIfAborted();
      if (inspected.result) chooseBank(opened.file.name, inspected.result);
      return inspected;
    },
    [opened],
  );
  const change = (part: Partial<Opened>) => setOpened((before) => before && { ...before, ...part });
  return (
    <div class="stack divided">
      <div class="columns">
        <FileDrop
          label="Bank file"
          hint="CSV, Excel or JSON: a list of questions, or parameters from Ogive, mirt, catR, TAM, Winsteps and others"
          file={opened?.file}
          onFile={(file) => setOpened({ file, options: {} })}
        />
        {opened && (
          <FileDrop
            label="Second file (optional)"
            hint="Text or groups for the same ids, or Winsteps’ SFILE"
            file={opened.second}
            onFile={(second) => change({ second })}
            onRemove={() => change({ second: undefined })}
          />
        )}
      </div>
      {opened && (
        <FileMapping kind="bank" fileName={opened.file.name} reading={opened} inspection={inspection} onChange={change}>
          <Select
            label="Model"
            value={opened.options.model ?? ''}
            options={[['', 'Automatic'], ...MODELS.map((name) => [name, name] as const)]}
            onChange={(model) => change({ options: { ...opened.options, model: model || undefined } })}
          />
          <NumberField
            label="People’s mean"
            placeholder="From the file"
            value={opened.mean}
            onChange={(mean) => change({ mean })}
          />
          <NumberField
            label="People’s SD"
            placeholder="From the file"
            value={opened.sd}
            onChange={(sd) => change({ sd })}
          />
        </FileMapping>
      )}
      {opened && inspection.value?.result && <p class="notice">{opened.file.name} is now the current bank.</p>}
    </div>
  );
}
