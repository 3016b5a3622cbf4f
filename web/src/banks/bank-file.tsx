import type { Model } from 'ogive';
import { useState } from 'preact/hooks';
import { FileMapping } from '../files/file-mapping.js';
import { contentOf, inspectBankFile, keepFile } from '../files/reading.js';
import { NumberField, Select } from '../ui/fields.js';
import { FileDrop } from '../ui/file-drop.js';
import { useJob } from '../ui/use-job.js';
import { keepFileBank } from '../workspace/banks.js';
import { type BankSource, newId, type SavedBank } from '../workspace/things.js';

const MODELS: Model[] = ['PCM', 'GPCM', 'RSM', 'GRM', 'MGRM', 'NRM', '1PL', '2PL', '3PL', '4PL'];

async function inspectOpened({ file, second, mean, sd, ...reading }: BankSource) {
  const prior = mean === undefined || sd === undefined ? undefined : ({ type: 'normal', mean, sd } as const);
  const alone = await inspectBankFile(file, { ...reading, options: { ...reading.options, prior } });
  if (!second) return alone;
  const role = alone.mapping.dialect.toLowerCase() === 'winsteps' ? 'sfile' : 'attributes';
  const content = await contentOf(second);
  return inspectBankFile(file, { ...reading, options: { ...reading.options, prior, [role]: content } });
}

/** Reads a bank from the user's file into the workspace, or reads the current bank's file in another way. */
export function BankFile({ current }: { current: SavedBank }) {
  const [edited, setEdited] = useState<{ id: string; source: BankSource }>();
  const { id, source: opened } = edited ?? current;
  const inspection = useJob(
    async ({ signal }) => {
      if (!opened) return undefined;
      const inspected = await inspectOpened(opened);
      signal.throwIfAborted();
      if (edited && inspected.result) keepFileBank(id, opened, inspected.result);
      return inspected;
    },
    [opened],
  );
  const open = async (file: File) => setEdited({ id: newId(), source: { file: await keepFile(file), options: {} } });
  const change = (part: Partial<BankSource>) =>
    opened && setEdited((before) => ({ id, source: { ...(before?.source ?? opened), ...part } }));
  return (
    <div class="stack divided">
      <div class="columns">
        <FileDrop
          label="Bank file"
          hint="CSV, Excel or JSON: a list of questions, or parameters from Ogive, mirt, catR, TAM, Winsteps and others"
          file={opened?.file}
          onFile={open}
        />
        {opened && (
          <FileDrop
            label="Second file (optional)"
            hint="Text or groups for the same ids, or Winsteps’ SFILE"
            file={opened.second}
            onFile={async (second) => change({ second: await keepFile(second) })}
            onRemove={() => change({ second: undefined })}
          />
        )}
      </div>
      {opened && (
        <FileMapping kind="bank" file={opened.file} reading={opened} inspection={inspection} onChange={change}>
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
      {id === current.id && inspection.value?.result && <p class="notice">{current.name} is now the current bank.</p>}
    </div>
  );
}
