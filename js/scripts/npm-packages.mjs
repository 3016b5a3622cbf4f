// Installs the development dependencies when they are missing or out of date.
import { existsSync } from 'node:fs';
import { readJson } from './files.mjs';
import { runStep } from './shell.mjs';

export function ensureNpmPackages() {
  const locked = readJson('package-lock.json').packages;
  const isCurrent = (name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === locked[folder]?.version;
  };
  if (Object.keys(readJson('package.json').devDependencies).every(isCurrent)) return;
  // Without --ignore-scripts, `prepare` would start a second build inside this one.
  runStep('npm', ['ci', '--ignore-scripts', '--include=dev']);
}
