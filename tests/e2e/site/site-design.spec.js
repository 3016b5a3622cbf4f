import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { createBank, simulate, startTest } from 'ogive';
import {
  answer,
  button,
  cell,
  demoDesign,
  downloadedText,
  expectAccessible,
  extraversion,
  MARKUP,
  markupBank,
  openBank,
  recordsOf,
  region,
  saveDownload,
  settled,
  start,
  test,
} from './support.js';

const rmseOf = (design) => simulate(extraversion, design, { examinees: 10_000, seed: 1 }).summary.rmse.toFixed(3);

test.beforeEach(({ page }) => page.goto('./#/design'));

test('the simulation follows the rules as they are typed, and gives the figures that Node gives', async ({
  page,
  context,
}) => {
  const form = region(page, 'Design A');
  await expect(cell(page, /^RMSE/)).toHaveText(rmseOf(demoDesign), { timeout: 30_000 });
  // A slow study, which must not land after the quick one that replaces it.
  await form.getByLabel('Criterion').selectOption('MEI');
  await form.getByLabel('Criterion').selectOption('MFI');
  await form.getByLabel('Target SE').fill('0.3');
  await expect(cell(page, /^RMSE/)).toHaveText(rmseOf({ stop: { ...demoDesign.stop, se: 0.3 } }), { timeout: 30_000 });
  await settled(page);

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy as code').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('"se": 0.3');

  await form.getByLabel('Fewest items').fill('20');
  await expect(page.getByRole('alert')).toContainText('minItems must not be above maxItems');
  await expect(button(page, 'Download the test')).toBeDisabled();
});

test('content weights and an exposure ceiling are held', async ({ page }) => {
  await page.getByLabel('Item bank').selectOption('Synthetic 3PL');
  const form = region(page, 'Design A');
  await form.getByLabel('Balance groups').check();
  await form.getByLabel('Algebra weight').fill('0');
  await form.getByLabel('Ceiling').fill('0.3');
  await expect(page.getByLabel('The design as code')).toHaveValue(/exposure/, { timeout: 40_000 });
  await expect(cell(page, /Share of Algebra/)).toHaveText('0.0%');
  expect(Number.parseFloat(await cell(page, /Highest exposure/).textContent())).toBeLessThan(33);
});

test('the downloaded test runs on its own, shows markup as text, and exports every result', async ({
  page,
  context,
}, testInfo) => {
  await openBank(page, 'markup.json', JSON.stringify(markupBank));
  await expect(page.getByLabel('Item bank')).toHaveValue('markup.json');
  await page.getByLabel('Title of the test').fill('</title><i>Quiz</i>');
  await page.getByLabel('Title of the test').blur();
  const path = testInfo.outputPath('quiz.html');
  await saveDownload(page, 'Download the test', path);

  await context.setOffline(true);
  const requests = new Set();
  page.on('request', (request) => request.url().startsWith('blob:') || requests.add(request.url()));
  await page.goto(pathToFileURL(path).href);
  await expect(page).toHaveTitle('</title><i>Quiz</i>');
  await expectAccessible(page);
  const bank = createBank(markupBank);
  await page.getByLabel('Name or code').fill('=1+1');
  const first = await start(page, bank, {});
  await expect(page.getByRole('heading', { level: 2 })).toContainText(MARKUP);
  await expect(page.locator('img, i, b')).toHaveCount(0);
  await answer(page, first, 1);
  await page.reload();
  await answer(page, first);
  await page.locator('ogive-test [part~=finish]').press('Enter');
  await answer(page, await start(page, bank, {}));

  await page.getByText('For the person giving this test').click();
  const results = recordsOf(await downloadedText(page, 'Export results'));
  expect(results.map(({ name, theta }) => [name, Number(theta)])).toEqual([
    [`"'=1+1"`, first.estimate.theta],
    ['', first.estimate.theta],
  ]);
  const answers = recordsOf(await downloadedText(page, 'Export answers'));
  expect(answers.map(Object.values)).toEqual(results.map(({ person, name }) => [person, name, '0', '1', '0']));
  expect(Object.keys(answers[0])[2]).toBe(`"'=item0"`);
  await page.evaluate(() => localStorage.setItem(document.querySelector('ogive-test').storedTests()[0].id, '{'));
  expect(recordsOf(await downloadedText(page, 'Export results')).map(({ person }) => person)).toEqual([
    results[1].person,
  ]);
  await expect(page.locator('#outcome')).toContainText('The export leaves out 1 test, damaged');
  expect([...requests]).toEqual([pathToFileURL(path).href]);
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Delete all').click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('the downloaded test exports the result on show when storage is full', async ({ page }, testInfo) => {
  await openBank(page, 'markup.json', JSON.stringify(markupBank));
  await expect(page.getByLabel('Item bank')).toHaveValue('markup.json');
  const path = testInfo.outputPath('quiz.html');
  await saveDownload(page, 'Download the test', path);
  await page.goto(pathToFileURL(path).href);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.getByLabel('Name or code').fill('p7');
  await page.getByLabel('Name or code').press('Enter');
  const twin = startTest(createBank(markupBank));
  await answer(page, twin);
  await page.getByText('For the person giving this test').click();
  expect(recordsOf(await downloadedText(page, 'Export results'))).toMatchObject([
    { name: 'p7', answered: '3', theta: String(twin.estimate.theta) },
  ]);
});

test('trying a second design does not continue the first', async ({ page }) => {
  await button(page, 'Try it here').click();
  await answer(page, await start(page), 1);
  await page.goBack();
  await page.getByLabel('Design to use').selectOption('Design B');
  await button(page, 'Try it here').click();
  await expect(button(page, 'Continue')).toBeVisible();
  await start(page);
  await expect(page.getByText('Question 1', { exact: true })).toBeVisible();
  expect(await page.locator('ogive-test').evaluate(({ test }) => test.design.stop)).toEqual({ maxItems: 8 });
});
