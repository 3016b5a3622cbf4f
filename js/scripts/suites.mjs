// Runs the test suites. Each leaves a JUnit report, so that `npm test` can close with one count.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { compile, configureNative } from './cmake.mjs';
import { ensureNpmPackages } from './npm-packages.mjs';
import { run } from './shell.mjs';
import { tally } from './tally.mjs';

const REPORTS = 'build/reports';
const report = (suite) => resolve(`${REPORTS}/${suite}.xml`);

async function playwright(suite, args) {
  (await import('./browsers.mjs')).ensureBrowsers();
  run('playwright', ['test', '--reporter=list,junit', ...args], {
    env: { PLAYWRIGHT_JUNIT_OUTPUT_FILE: report(suite) },
  });
}

export function testCpp(args) {
  const program = `${compile(configureNative())}/ogive_tests`;
  run(program, ['--gtest_brief=1', `--gtest_output=xml:${report('cpp')}`, ...args]);
}

export function testUnit(args) {
  run('vitest', ['run', '--reporter=default', '--reporter=junit', `--outputFile.junit=${report('unit')}`, ...args]);
}

export const testEndToEnd = (args) => playwright('e2e', args);

export function testInstall(args) {
  ensureNpmPackages('tests/install/tools');
  return playwright('install', ['--config=tests/install', ...args]);
}

// These two are run by hand: the first compiles everything again, and the second needs WebKitGTK.
export const testGit = () => run(process.execPath, ['--test', 'tests/install/from-git.js']);
export const testWebKit = () => run(process.execPath, ['--test', 'tests/e2e/same-bits/webkit.js']);

export async function testAll(args) {
  rmSync(REPORTS, { recursive: true, force: true });
  for (const suite of [testCpp, testUnit, testEndToEnd, testInstall]) await suite(args);
  console.log(`\n${tally(REPORTS)}`);
}
