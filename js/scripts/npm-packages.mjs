// Installs development dependencies when they are missing or out of date.
import { existsSync } from 'node:fs';
import { readJson } from './files.mjs';
import { runStep } from './shell.mjs';

/** `root` is the folder of a package with a lock file. */
export function ensureNpmPackages(root = '.') {
  const locked = readJson(`${root}/package-lock.json`).packages;
  const isCurrent = (name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${root}/${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === locked[folder]?.version;
  };
  if (Object.keys(readJson(`${root}/package.json`).devDependencies).every(isCurrent)) return;
  // Without --ignore-scripts, `prepare` would start a second build inside this one.
  runStep('npm', ['ci', '--prefix', root, '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund']);
}
