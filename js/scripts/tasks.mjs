// The commands of package.json. Modules that need npm packages are imported late, once those are installed.
import { delimiter, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compile, configureWasm } from './cmake.mjs';
import { format, lint } from './lint.mjs';
import { ensureNpmPackages } from './npm-packages.mjs';
import { run, TaskError } from './shell.mjs';
import * as suites from './suites.mjs';

const buildWasm = async () => (await import('./embed-wasm.mjs')).embedWasm(`${compile(configureWasm())}/modules`);
const buildPackage = async () => (await import('./build-package.mjs')).buildPackage();
const buildSite = async () => (await import('./build-site.mjs')).buildSite();
const serve = () => import('./serve.mjs');
const bench = (args) => run(process.execPath, ['tests/bench/run.mjs', ...args]);

const build = [buildWasm, buildPackage, buildSite];
const tasks = {
  start: [...build, serve],
  build,
  'build:js': [buildPackage, buildSite],
  'build:package': [buildWasm, buildPackage],
  test: [...build, suites.testQuickSuites],
  'test:full': [...build, suites.testSlowSuites],
  'test:cpp': [suites.testCpp],
  'test:unit': [buildWasm, buildPackage, suites.testUnit],
  'test:stress': [buildWasm, buildPackage, suites.testStress],
  'test:e2e': [...build, suites.testEndToEnd],
  'test:firefox': [...build, suites.testFirefox],
  'test:install': [buildWasm, buildPackage, suites.testInstall],
  'test:git': [suites.testGit],
  'test:webkit': [...build, suites.testWebKit],
  bench: [buildWasm, buildPackage, bench],
  // The type check needs the generated types and the built package.
  lint: [buildWasm, buildPackage, lint],
  format: [format],
};

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
process.env.PATH = resolve('node_modules/.bin') + delimiter + process.env.PATH;
const [name, ...args] = process.argv.slice(2);
try {
  if (!tasks[name]) throw new TaskError(`Expected one of: ${Object.keys(tasks).join(', ')}.`);
  ensureNpmPackages();
  for (const step of tasks[name]) await step(args);
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
