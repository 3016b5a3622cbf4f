// What the build scripts say on a machine that lacks something.
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { attempt, checkout } from './project.js';

/** Runs Node with empty caches, and with nothing on PATH but empty files by these names. */
function nodeWithOnly(programs, args) {
  const folder = test.info().outputPath('machine');
  mkdirSync(folder);
  for (const name of programs) writeFileSync(`${folder}/${name}`, '');
  const settings = { PATH: folder, OGIVE_CACHE: folder, PLAYWRIGHT_BROWSERS_PATH: folder, CXX: '' };
  return attempt(checkout, process.execPath, args, settings);
}

const asModule = (program) => ['--input-type=module', '--eval', program];

const CASES = [
  ['build', [], /^cmake is not on PATH\. .*CMake 4\.4.*brew install cmake.*$/],
  ['build', ['cmake'], /^ninja is not on PATH\. .*apt-get install ninja-build.*$/],
  ['build', ['cmake', 'make'], /^micromamba is not on PATH\. .*emscripten=.*brew install micromamba.*$/],
  ['test:cpp', ['cmake', 'make'], /^c\+\+ is not on PATH\. .*GCC 16.*$/],
];

for (const [task, programs, advice] of CASES) {
  test(`${task} with ${programs.join(' and ') || 'no tools'} says in one line what to install`, () => {
    const result = nodeWithOnly(programs, ['js/scripts/tasks.mjs', task]);
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(advice) });
  });
}

test('a browser that cannot be fetched is named, with the commands that install it', () => {
  const program = "(await import('./js/scripts/browsers.mjs')).ensureBrowsers(['chromium', 'firefox'])";
  expect(nodeWithOnly(['chromium'], asModule(program)).stderr).toContain(
    'The tests need firefox. Install it with `sudo apt-get install firefox-esr` or `npx playwright install firefox`.',
  );
});

test('an error after the wasm is compressed is not buried in minified code', () => {
  const program = `await (await import('./js/scripts/deflate.mjs')).deflate(Buffer.from('wasm'));
    throw new Error('The real fault');`;
  const { status, stderr } = nodeWithOnly([], asModule(program));
  expect(status).toBe(1);
  expect(stderr).toContain('Error: The real fault');
  expect(stderr.length).toBeLessThan(1000);
});
