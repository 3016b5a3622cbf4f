// The whole workspace as one JSON file. Each file in it is { name, bytes }, with the bytes in base 64.
import * as v from 'valibot';
import type { KeptFile } from '../files/reading.js';
import { newId, type Thing } from './things.js';
import { freeName, revived, save, thingsOf, workspace } from './workspace.js';

const FORMAT = 'ogive-project';
const VERSION = 1;

const base64Of = (bytes: ArrayBuffer) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes]));
  });

const packFile = async ({ name, bytes }: KeptFile) => ({ name, bytes: await base64Of(bytes) });

async function packed(thing: Thing): Promise<object> {
  if (thing.kind === 'answers') return { ...thing, file: await packFile(thing.file) };
  if (thing.kind !== 'bank' || !thing.source) return thing;
  const { file, second } = thing.source;
  return {
    ...thing,
    source: { ...thing.source, file: await packFile(file), second: second && (await packFile(second)) },
  };
}

export const projectJson = async (): Promise<string> =>
  JSON.stringify({ format: FORMAT, version: VERSION, things: await Promise.all(workspace.value.map(packed)) });

const anyObject = v.looseObject({});
const fromBase64 = (text: string) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)).buffer;
const file = v.object({ name: v.string(), bytes: v.pipe(v.string(), v.transform(fromBase64)) });
const reading = v.looseObject({ options: anyObject });
const named = { id: v.string(), name: v.string() };
const thingsSchema = v.array(
  v.variant('kind', [
    v.looseObject({
      kind: v.literal('bank'),
      ...named,
      source: v.optional(v.looseObject({ file, second: v.optional(file), options: anyObject })),
    }),
    v.looseObject({
      kind: v.literal('answers'),
      ...named,
      file,
      reading,
      scoring: v.record(v.string(), reading),
      fit: v.optional(v.looseObject({ reading, referenceId: v.string() })),
    }),
    v.looseObject({
      kind: v.literal('design'),
      ...named,
      bankId: v.string(),
      rules: v.looseObject({ design: anyObject }),
    }),
    v.looseObject({
      kind: v.literal('comparison'),
      id: v.string(),
      bankId: v.string(),
      designIds: v.strictTuple([v.nullable(v.string()), v.nullable(v.string())]),
      chosen: v.picklist([0, 1]),
    }),
  ]),
);

/** Throws unless the whole file is sound. */
function readProject(text: string): Thing[] {
  const project = text.startsWith('{') ? JSON.parse(text) : undefined;
  if (project?.format !== FORMAT) throw new Error('This is not a project file. Open banks and answers in their views.');
  if (project.version !== VERSION) throw new Error('This project needs a later version of Ogive.');
  const { success, output, issues } = v.safeParse(thingsSchema, project.things);
  if (!success) throw new Error(`The project is damaged at things.${v.getDotPath(issues[0]) ?? ''}.`);
  return (output as unknown as Thing[]).map(revived);
}

/** The thing, pointing to the copies of those that had to be given new ids. */
function relinked(thing: Thing, newIds: Map<string, string>): Thing {
  const link = (id: string) => newIds.get(id) ?? id;
  if (thing.kind === 'bank') return thing;
  if (thing.kind === 'design') return { ...thing, bankId: link(thing.bankId) };
  if (thing.kind === 'comparison') {
    return { ...thing, bankId: link(thing.bankId), designIds: thing.designIds.map((id) => id && link(id)) };
  }
  const { scoring, fit } = thing;
  return {
    ...thing,
    scoring: Object.fromEntries(Object.entries(scoring).map(([bankId, each]) => [link(bankId), each])),
    fit: fit && { ...fit, referenceId: link(fit.referenceId), bankId: fit.bankId && link(fit.bankId) },
  };
}

/** JSON with its keys in order, so that equal things have equal text. */
const fingerprint = async (thing: Thing) =>
  JSON.stringify(await packed(thing), (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** Adds a project to the workspace and replaces nothing: what differs from its twin here arrives as a copy. */
export async function openProject(text: string): Promise<number> {
  const things = readProject(text);
  const newIds = new Map<string, string>();
  let added = 0;
  // Each kind points only to the kinds before it.
  for (const kind of ['bank', 'answers', 'design', 'comparison']) {
    for (const original of things.filter((thing) => thing.kind === kind)) {
      const thing = relinked(original, newIds);
      if (thing.kind === 'comparison') {
        if (!thingsOf('comparison').some(({ bankId }) => bankId === thing.bankId)) save({ ...thing, id: newId() });
        continue;
      }
      const twin = workspace.value.find(({ id }) => id === thing.id);
      if (twin && (await fingerprint(twin)) === (await fingerprint(thing))) continue;
      const copy = { ...thing, id: twin ? newId() : thing.id };
      newIds.set(thing.id, copy.id);
      save({ ...copy, name: freeName(copy, copy.name) });
      added++;
    }
  }
  return added;
}
