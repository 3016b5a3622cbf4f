// The person's work. Views read it from memory; each change goes at once to IndexedDB and on to other tabs.
import { openDB } from 'idb';
import { createBank } from 'ogive';
import { SAMPLES } from '../banks/samples.js';
import { createStore } from '../state/store.js';
import type { NamedThing, Thing } from './things.js';

const NAME = 'ogive-workspace';
const TABLE = 'things';

export const workspace = createStore<Thing[]>([]);
/** The ids of things whose last change could not be stored. */
export const unsavedIds = createStore<ReadonlySet<string>>(new Set());

const database = Promise.resolve().then(() =>
  openDB(NAME, 1, { upgrade: (created) => created.createObjectStore(TABLE, { keyPath: 'id' }) }),
);
const otherTabs = new BroadcastChannel(NAME);

type OfKind<Kind> = Extract<Thing, { kind: Kind }>;

export const thingsOf = <Kind extends Thing['kind']>(kind: Kind) =>
  workspace.value.filter((thing): thing is OfKind<Kind> => thing.kind === kind);

export const findThing = <Kind extends Thing['kind']>(kind: Kind, id: string | null | undefined) =>
  thingsOf(kind).find((thing) => thing.id === id);

/** A stored bank is plain data until the package has checked it. */
export const revived = (thing: Thing): Thing =>
  thing.kind === 'bank' ? { ...thing, bank: createBank(thing.bank) } : thing;

function show(id: string, thing: Thing | undefined): void {
  const others = workspace.value.filter((other) => other.id !== id);
  workspace.set(thing ? [...others, thing].sort((a, b) => a.id.localeCompare(b.id)) : others);
}

/** One thing at a time, so that two tabs that work on different things cannot undo each other. */
async function store(id: string, thing: Thing | undefined): Promise<void> {
  const markUnsaved = (isUnsaved: boolean) =>
    unsavedIds.set(new Set([...[...unsavedIds.value].filter((other) => other !== id), ...(isUnsaved ? [id] : [])]));
  try {
    const transaction = (await database).transaction(TABLE, 'readwrite');
    const request = thing ? transaction.store.put(thing) : transaction.store.delete(id);
    // Without this, a reload in the next moment would abort the write.
    transaction.commit();
    await Promise.all([request, transaction.done]);
    markUnsaved(false);
    otherTabs.postMessage(id);
  } catch {
    markUnsaved(true);
  }
}

export function save(thing: Thing): void {
  // Otherwise a browser may delete the work when it is short of space, or after days without a visit.
  if (workspace.value.length === 0) navigator.storage?.persist?.().catch(() => {});
  show(thing.id, thing);
  store(thing.id, thing);
}

/** A bank takes its designs with it, and the settings of any fit that used it or gave it. */
export function remove(id: string): void {
  for (const thing of workspace.value) {
    if (thing.id === id || ('bankId' in thing && thing.bankId === id)) {
      show(thing.id, undefined);
      store(thing.id, undefined);
    } else if (thing.kind === 'answers' && thing.fit) {
      const { bankId, referenceId, basis } = thing.fit;
      if (bankId === id || (referenceId === id && basis !== 'new')) save({ ...thing, fit: undefined });
    }
  }
}

/** The wanted name, with a number after it if another thing of the kind has it. */
export function freeName(thing: Pick<NamedThing, 'kind' | 'id'> & { bankId?: string }, wanted: string): string {
  const rivals = thingsOf(thing.kind).filter(
    (other) => other.id !== thing.id && (other.kind !== 'design' || other.bankId === thing.bankId),
  );
  const samples = thing.kind === 'bank' ? Object.keys(SAMPLES).filter((sample) => sample !== thing.id) : [];
  const taken = new Set([...rivals.map(({ name }) => name), ...samples]);
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} (${number})`;
  return name;
}

otherTabs.onmessage = async ({ data: id }: MessageEvent<string>) => {
  const thing = await (await database).get(TABLE, id);
  if (!unsavedIds.value.has(id)) show(id, thing && revived(thing));
};

addEventListener('beforeunload', (event) => unsavedIds.value.size > 0 && event.preventDefault());

/** Where storage is blocked the workspace starts empty, and its first change says that it is not saved. */
export const workspaceOpened = database
  .then((opened) => opened.getAll(TABLE))
  .catch(() => [])
  .then((things) => workspace.set(things.map(revived)));
