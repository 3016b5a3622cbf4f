import type { Model } from 'ogive';
import { parseBank } from 'ogive/io';
import { useState } from 'preact/hooks';
import { chooseBank } from '../state/current-bank.js';
import { NumberField, Select, TextField } from '../ui/fields.js';
import { FileDrop } from '../ui/file-drop.js';
import { Outcome } from '../ui/outcome.js';
import { useJob } from '../ui/use-job.js';

const MODELS: Model[] = ['PCM', 'GPCM', 'RSM', 'GRM', 'MGRM', 'NRM', '1PL', '2PL', '3PL', '4PL'];

/** Reads a bank from the user's file and makes it the current one. */
export function BankFile() {
  const [file, setFile] = useState<File>();
  const [attributes, setAttributes] = useState<File>();
  const [model, setModel] = useState<Model | ''>('');
  const [groupColumn, setGroupColumn] = useState('');
  const [mean, setMean] = useState<number>();
  const [sd, setSd] = useState<number>();
  const reading = useJob(
    async ({ signal }) => {
      if (!file) return undefined;
      const prior = mean === undefined || sd === undefined ? undefined : ({ type: 'normal', mean, sd } as const);
      const options = { prior, model: model || undefined, groupColumn: groupColumn.trim() || undefined };
      const bank = parseBank(await file.arrayBuffer(), { ...options, attributes: await attributes?.arrayBuffer() });
      signal.throwIfAborted();
      chooseBank(file.name, bank);
      return file.name;
    },
    [file, attributes, model, groupColumn, mean, sd],
  );
  const open = (next: File) => {
    setFile(next);
    setModel('');
    setMean(undefined);
    setSd(undefined);
  };
  return (
    <div class="stack divided">
      <div class="columns">
        <FileDrop
          label="Bank file"
          hint="CSV or JSON, from Ogive, mirt, catR, TestDesign or PROMIS"
          file={file}
          onFile={open}
        />
        <FileDrop
          label="Attribute file (optional)"
          hint="A second table with text or groups for the same ids"
          file={attributes}
          onFile={setAttributes}
          onRemove={() => setAttributes(undefined)}
        />
      </div>
      {file && (
        <div class="fields">
          <Select
            label="Model"
            value={model}
            options={[['', 'Automatic'], ...MODELS.map((name) => [name, name] as const)]}
            onChange={setModel}
          />
          <TextField label="Group column" value={groupColumn} placeholder="group" onChange={setGroupColumn} />
          <NumberField label="People’s mean" placeholder="From the file" value={mean} onChange={setMean} />
          <NumberField label="People’s SD" placeholder="From the file" value={sd} onChange={setSd} />
        </div>
      )}
      {file && (
        <Outcome job={reading} failure={`${file.name} could not be read`}>
          {(name) => <p class="notice">{name} is now the current bank.</p>}
        </Outcome>
      )}
    </div>
  );
}
