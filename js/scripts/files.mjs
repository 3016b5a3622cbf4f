// Reads and replaces build output. Only Node built-ins here: this runs before `npm ci`.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const readText = (path) => readFileSync(path, 'utf8');
export const readJson = (path) => JSON.parse(readText(path));

/** The files at any depth under a folder, relative to it. */
export function listFiles(folder) {
  const isFile = (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile();
  return readdirSync(folder, { recursive: true }).filter(isFile);
}

/** Writes by renaming, so that a reader never sees half a file. */
export function replaceFile(path, content) {
  const draft = `build/draft-${process.pid}`;
  for (const file of [draft, path]) mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, path);
}

/** Leaves a folder with just these `[name, content]` files. Stale ones go last, so it stays usable meanwhile. */
export function replaceFolder(folder, files) {
  for (const [name, content] of files) replaceFile(join(folder, name), content);
  const wanted = new Set(files.map(([name]) => name));
  for (const name of listFiles(folder)) if (!wanted.has(name)) rmSync(join(folder, name), { force: true });
}
