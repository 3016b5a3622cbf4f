// Fetches peers on demand into the user's cache folder, which keeps them out of the project's dependencies.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { requireProgram, runStep } from '../../../js/scripts/shell.mjs';

const { OGIVE_CACHE, XDG_CACHE_HOME } = process.env;
const cacheFolder = resolve(OGIVE_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'ogive'));

// TAM's build needs a newer R than mirt's.
const R_ENVIRONMENTS = {
  'r-mirt': { packages: ['r-base=4.4', 'r-mirt', 'r-mirtcat'], library: 'mirtCAT' },
  'r-tam': { packages: ['r-base=4.5', 'r-tam'], library: 'TAM' },
};

/** The path of Rscript in one of the environments above. */
export function ensureRscript(name) {
  const { packages, library } = R_ENVIRONMENTS[name];
  const prefix = join(cacheFolder, name);
  if (!existsSync(join(prefix, 'lib/R/library', library))) {
    const micromamba = requireProgram(['micromamba', 'mamba', 'conda'], `It is needed to fetch ${library}.`);
    // An interrupted download leaves a folder that micromamba refuses to reuse.
    rmSync(prefix, { recursive: true, force: true });
    runStep(micromamba, ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages]);
  }
  return join(prefix, 'bin/Rscript');
}

/** The exports of an npm package. */
export function requirePeer(name, version, overrides) {
  const folder = join(cacheFolder, `${name.split('/').at(-1)}-${version}`);
  const manifest = join(folder, 'package.json');
  // npm writes this file last.
  if (!existsSync(join(folder, 'node_modules/.package-lock.json'))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(manifest, JSON.stringify({ private: true, dependencies: { [name]: version }, overrides }));
    runStep('npm', ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']);
  }
  return createRequire(manifest)(name);
}
