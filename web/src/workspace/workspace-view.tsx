import { useState } from 'preact/hooks';
import { useStore } from '../state/store.js';
import { Card } from '../ui/card.js';
import { download } from '../ui/download.js';
import { TextField } from '../ui/fields.js';
import { FileDrop } from '../ui/file-drop.js';
import { counted, whole } from '../ui/format.js';
import { ErrorNotice } from '../ui/outcome.js';
import { useAction } from '../ui/use-action.js';
import { findBank } from './banks.js';
import { openProject, projectJson } from './project.js';
import type { NamedThing } from './things.js';
import { findThing, freeName, remove, save, workspace } from './workspace.js';

function describe(thing: NamedThing): string {
  if (thing.kind === 'design') return `Design for ${findBank(thing.bankId)?.name}`;
  if (thing.kind === 'answers') return `Answers, ${whole(Math.ceil(thing.file.bytes.byteLength / 1000))} kB`;
  return `${thing.isFit ? 'Fitted bank' : 'Bank'}, ${counted(thing.bank.items.length, 'item')}`;
}

function Entry({ thing }: { thing: NamedThing }) {
  const rename = (text: string) => {
    const latest = findThing(thing.kind, thing.id);
    if (latest && text.trim()) save({ ...latest, name: freeName(latest, text) });
  };
  const question = `Delete ${thing.name}${thing.kind === 'bank' ? ' and its designs' : ''} for good?`;
  return (
    <li class="workspace-entry">
      <TextField label={describe(thing)} value={thing.name} onChange={rename} />
      <button type="button" aria-label={`Delete ${thing.name}`} onClick={() => confirm(question) && remove(thing.id)}>
        Delete
      </button>
    </li>
  );
}

export function WorkspaceView() {
  const things = useStore(workspace).filter((thing) => thing.kind !== 'comparison');
  const [outcome, setOutcome] = useState('');
  const [run, error] = useAction();
  const open = async (file: File) => {
    setOutcome('');
    const added = await openProject(await file.text());
    setOutcome(
      added > 0 ? `${counted(added, 'thing')} added from ${file.name}.` : `All of ${file.name} is here already.`,
    );
  };
  return (
    <div class="columns">
      <Card title="Your work" note="Type in a name to change it.">
        {things.length === 0 && (
          <p class="empty">Banks, answer files, fits and designs appear here as you make them.</p>
        )}
        <ul class="stack workspace-entries">
          {things.map((thing) => (
            <Entry key={thing.id} thing={thing} />
          ))}
        </ul>
      </Card>
      <Card
        title="Project file"
        note="A browser can delete what it stores; Safari may after a week without a visit. Keep a copy. It holds your answer files, but not the tests taken here."
      >
        <div class="actions">
          <button
            type="button"
            class="primary"
            disabled={things.length === 0}
            onClick={() => run(async () => download('ogive-project.json', await projectJson()))}
          >
            Save project
          </button>
        </div>
        <FileDrop
          label="Open a project"
          hint="It is added to your work, and replaces nothing"
          file={undefined}
          onFile={(file) => run(() => open(file))}
        />
        <p role="status">{outcome}</p>
        <ErrorNotice title="That did not work" error={error} />
      </Card>
    </div>
  );
}
