// Adds up the JUnit reports of GoogleTest, Vitest and Playwright.
import { listFiles, readText } from './files.mjs';

/** One line for the reports in a folder. The runners' own totals differ in form, so cases are counted. */
export function tally(folder) {
  const cases = listFiles(folder).flatMap((name) => readText(`${folder}/${name}`).split('<testcase ').slice(1));
  const failed = cases.filter((text) => /<(failure|error)\b/.test(text)).length;
  const skipped = cases.filter((text) => /<skipped\b|status="notrun"/.test(text)).length;
  return `${cases.length - failed - skipped} passed, ${failed} failed, ${skipped} skipped`;
}
