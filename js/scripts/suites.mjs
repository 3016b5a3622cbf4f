// Runs the test suites. Each leaves a JUnit report, so that `npm test` can close with one count.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { compile, configureNative } from './cmake.mjs';
import { ensureNpmPackages } from './npm-packages.mjs';
import { run } from './shell.mjs';
import { tally } from './tally.mjs';

const REPORTS = 'build/reports';
const report = (suite) => resolve(`${REPORTS}/${suite}.xml`);

async function playwright(suite, args, browsers = ['chromium']) {
  (await import('./browsers.mjs')).ensureBrowsers(browsers);
  run('playwright', ['test', '--reporter=list,junit', ...args], {
    env: { PLAYWRIGHT_JUNIT_OUTPUT_FILE: report(suite) },
  });
}

export function testCpp(args) {
  const program = `${compile(configureNative())}/ogive_tests`;
  run(program, ['--gtest_brief=1', `--gtest_output=xml:${report('cpp')}`, ...args]);
}

function vitest(project, args) {
  const reporters = ['--reporter=default', '--reporter=junit', `--outputFile.junit=${report(project)}`];
  run('vitest', ['run', `--project=${project}`, ...reporters, ...args]);
}

export const testUnit = (args) => vitest('unit', args);
export const testStress = (args) => vitest('stress', args);
export const testEndToEnd = (args) => playwright('e2e', ['--project=chromium', '--grep-invert=@stress', ...args]);
const testBrowserStress = (args) => playwright('e2e-stress', ['--project=chromium', '--grep=@stress', ...args]);
export const testFirefox = (args) => playwright('firefox', ['--project=firefox', ...args], ['firefox']);

export function testInstall(args) {
  ensureNpmPackages('tests/install/tools');
  return playwright('install', ['--config=tests/install', ...args]);
}

// These two are run by hand: the first builds everything again, and the second needs WebKitGTK.
export const testGit = () => run(process.execPath, ['--test', 'tests/install/from-git.js']);
export const testWebKit = () => run(process.execPath, ['--test', 'tests/e2e/webkit/webkit.js']);

const inTurn = (suites) => async (args) => {
  rmSync(REPORTS, { recursive: true, force: true });
  for (const suite of suites) await suite(args);
  console.log(`\n${tally(REPORTS)}`);
};

export const testQuickSuites = inTurn([testCpp, testUnit, testEndToEnd]);
export const testSlowSuites = inTurn([testStress, testBrowserStress, testFirefox, testInstall]);
