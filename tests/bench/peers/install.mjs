// Fetches peers on demand into the user's cache folder, which keeps them out of the project's dependencies.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { runStep } from '../../../js/scripts/shell.mjs';
import { cacheFolder, ensureEnvironment } from '../../../js/scripts/toolchain.mjs';

// TAM's build needs a newer R than mirt's.
const R_ENVIRONMENTS = { 'r-mirt': ['r-base=4.4', 'r-mirt', 'r-mirtcat'], 'r-tam': ['r-base=4.5', 'r-tam', 'r-mass'] };

/** The path of Rscript in one of the environments above. */
export const ensureRscript = (name) => join(ensureEnvironment(name, R_ENVIRONMENTS[name]), 'bin/Rscript');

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
