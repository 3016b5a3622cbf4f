// Emits the package's type declarations.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { readText } from './files.mjs';
import { capture } from './shell.mjs';

/** The `[name, content]` declaration files that these entries (paths in js/src, without extension) reach. */
export function emitDeclarations(entries) {
  const folder = mkdtempSync(resolve('build/types-'));
  try {
    // Checking is left to `npm run lint`.
    capture('tsc', ['--noCheck', '--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', folder]);
    cpSync('js/src/generated', `${folder}/generated`, { recursive: true });

    const roots = entries.map((entry) => `${folder}/${entry}.d.ts`);
    const reached = capture('tsc', ['--ignoreConfig', '--listFilesOnly', '--noLib', ...roots]).split('\n');
    const foreign = reached.find((path) => !path.startsWith(folder));
    if (foreign) console.error(`Warning: public types need ${foreign}, which users lack. Mark its use @internal.`);
    return reached.filter((path) => path.startsWith(folder)).map((path) => [relative(folder, path), readText(path)]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
