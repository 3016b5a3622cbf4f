import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { createBank } from 'ogive';
import { defaultStrings } from 'ogive/element';
import { lackSimd, refuseSynchronousStart } from '../element/old-browsers.js';
import { answer, button, downloadedText, markupBank, openBank, recordsOf, saveDownload, start } from './support.js';

/** Downloads a one-file test, and returns its path. */
async function downloadTest(page, testInfo) {
  await page.goto('./#/design');
  await openBank(page, 'markup.json', JSON.stringify(markupBank));
  await expect(page.getByLabel('Item bank')).toHaveValue('markup.json');
  const path = testInfo.outputPath('quiz.html');
  await saveDownload(page, 'Download the test', path);
  return path;
}

test('the downloaded test starts asynchronously, and exports no score for no answers', async ({ page }, testInfo) => {
  const path = await downloadTest(page, testInfo);
  await page.addInitScript(refuseSynchronousStart);
  await page.goto(pathToFileURL(path).href);
  const bank = createBank(markupBank);
  await start(page, bank, {});
  await expect(page.getByText(defaultStrings.unsupported)).toBeHidden();
  await page.reload();
  await button(page, 'Start a new test').click();
  const twin = await start(page, bank, {});
  await answer(page, twin);

  await page.getByText('For the person giving this test').click();
  expect(recordsOf(await downloadedText(page, 'Export results'))).toMatchObject([
    { answered: '0', theta: '', se: '', lower: '', upper: '', percentile: '' },
    { answered: '3', theta: String(twin.estimate.theta) },
  ]);
});

test('the downloaded test gives an old browser a plain sentence', async ({ page }, testInfo) => {
  const path = await downloadTest(page, testInfo);
  await page.addInitScript(lackSimd);
  await page.goto(pathToFileURL(path).href);
  await expect(page.getByRole('alert')).toHaveText(defaultStrings.unsupported);

  writeFileSync(path, readFileSync(path, 'utf8').replace(/<script nonce="\d+">/, '$& newer syntax'));
  await page.reload();
  await expect(page.getByText(defaultStrings.unsupported)).toBeVisible();
  await expect(page.getByLabel('Name or code')).toBeHidden();
});

test('a browser that cannot read the site gets a plain sentence', async ({ page }) => {
  await page.route('**/loader-*.js', (route) =>
    route.fulfill({ body: 'newer syntax', contentType: 'text/javascript' }),
  );
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('Ogive could not start in this browser.');
});

test('every view of the site opens where WebAssembly must start asynchronously', async ({ page }) => {
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.addInitScript(refuseSynchronousStart);
  await page.goto('./');
  await answer(page, await start(page), 1);
  for (const path of ['explore', 'design', 'score', 'calibrate']) {
    await page.goto(`./#/${path}`);
    await page.reload();
    await expect(page.getByRole('region').first()).toBeVisible();
    await expect(page.getByText('could not start')).toHaveCount(0);
    await expect(page.getByText('cannot run')).toHaveCount(0);
  }
  expect(errors).toEqual([]);
});

test('a browser that cannot run the site gets a plain sentence', async ({ page }) => {
  await page.addInitScript(lackSimd);
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('Ogive could not start in this browser.');
});
