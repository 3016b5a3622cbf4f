import { type Design, startTest } from 'ogive';
import { Select } from '../ui/fields.js';
import { FileDrop } from '../ui/file-drop.js';
import { withoutExtension } from '../ui/format.js';
import { ErrorNotice } from '../ui/outcome.js';
import { useAction } from '../ui/use-action.js';
import { addDesign, comparisonOf, designIn, putInSlot } from '../workspace/designs.js';
import type { SavedBank } from '../workspace/things.js';
import { thingsOf } from '../workspace/workspace.js';

/** Puts another design in a slot: one from the workspace, or from a JSON file. */
export function DesignFiles({ bank: { id, bank }, slot }: { bank: SavedBank; slot: number }) {
  const [run, error] = useAction();
  const designs = thingsOf('design').filter(({ bankId }) => bankId === id);
  const { designIds } = comparisonOf(id);
  const offered = designs.filter((design) => design.id === designIds[slot] || !designIds.includes(design.id));
  const load = async (file: File) => {
    const design: Design = JSON.parse(await file.text());
    startTest(bank, design); // one that cannot run on this bank is refused
    addDesign(id, slot, withoutExtension(file.name), { design: { stop: { maxItems: 20 }, ...design } });
  };
  return (
    <details>
      <summary>Use another design</summary>
      <div class="stack">
        <Select
          label="From your workspace"
          value={designIn(id, slot)?.id ?? ''}
          options={[['', 'Starting rules'], ...offered.map((design) => [design.id, design.name] as const)]}
          onChange={(designId) => putInSlot(id, slot, designId || null)}
        />
        <FileDrop label="Design file" hint="JSON" file={undefined} onFile={(file) => run(() => load(file))} />
        <ErrorNotice title="The design was not loaded" error={error} />
      </div>
    </details>
  );
}
