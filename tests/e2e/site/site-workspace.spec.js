// Work is neither lost nor replaced.
import { expect } from '@playwright/test';
import { bankToJson } from 'ogive/io';
import {
  button,
  downloadedText,
  downloadFrom,
  expectAccessible,
  extraversion,
  fileOf,
  openBank,
  openTab,
  region,
  settled,
  test,
} from './support.js';

const BANK = 'id,a,b,topic\nq1,1,-1,x\nq2,1.5,0,y\nq3,2,1,x\nq4,1,0.5,y';
const ANSWERS = 'person,q1,q2,q3\np1,1,0,0\np2,1,1,0\np3,0,1,1';

const itemBank = (page) => page.getByLabel('Item bank');
const names = (page) => region(page, 'Your work').getByRole('textbox');
const namesIn = (page) => names(page).evaluateAll((inputs) => inputs.map(({ value }) => value));

async function enter(field, text) {
  // In Firefox, `fill` adds to what a number field holds.
  await field.press('ControlOrMeta+a');
  await field.pressSequentially(text);
  await field.blur();
}

async function withOwnBank(page, view) {
  await page.goto(`./#/${view}`);
  await openBank(page, 'mine.csv', BANK);
  await expect(itemBank(page)).toHaveValue('mine.csv');
}

test('both designs, the choice and the title survive a reload, a new tab and a trial @firefox', async ({
  page,
  context,
}) => {
  await withOwnBank(page, 'design');
  await enter(region(page, 'Design A').getByLabel('Target SE'), '0.61');
  await enter(region(page, 'Design B').getByLabel('Most items'), '3');
  await page.getByLabel('Design to use').selectOption('Design B');
  await enter(page.getByLabel('Title of the test'), 'Quiz v1.2');
  await button(page, 'Take as a test').click();
  expect(await page.locator('ogive-test').evaluate(({ design }) => design.stop)).toEqual({ maxItems: 3 });
  await page.goBack();
  await page.reload();
  const other = await context.newPage();
  await other.goto(page.url());
  await page.close();
  await expect(region(other, 'Design A').getByLabel('Target SE')).toHaveValue('0.61');
  expect((await downloadFrom(other, 'Download the test')).name).toBe('quiz-v1.2.html');
  expect(await downloadedText(other, 'Download the test')).toContain('"stop":{"maxItems":3}');
});

test('reading a bank again keeps its D and designs, and a second bank starts clean', async ({ page }) => {
  await withOwnBank(page, 'explore');
  await page.getByLabel('Second file').setInputFiles(fileOf('texts.csv', 'id,text\nq1,One\nq2,Two\nq3,Three\nq4,Four'));
  await enter(page.getByLabel('Scaling constant D'), '1.702');
  await openTab(page, 'Design');
  await enter(region(page, 'Design A').getByLabel('Target SE'), '0.61');
  await button(page, 'Open your own').click();
  await page.getByLabel('Role of column D, topic').selectOption('group');
  await expect(region(page, 'Design A').getByLabel('Balance groups')).toBeVisible();
  await expect(region(page, 'Design A').getByLabel('Target SE')).toHaveValue('0.61');
  const saved = async () => JSON.parse(await downloadedText(page, 'Download bank.json'));
  expect(await saved()).toMatchObject({ D: 1.702, items: { 0: { text: 'One', group: 'x' } } });

  await page.getByLabel('Bank file').setInputFiles(fileOf('mine.csv', BANK));
  await expect(itemBank(page)).toHaveValue('mine.csv (2)');
  expect((await saved()).items[0].text).toBeUndefined();
  await itemBank(page).selectOption('Five PCM items');
  await itemBank(page).selectOption('mine.csv');
  expect((await saved()).D).toBe(1.702);
});

test('a fit becomes the current bank, survives a reload, and replaces nothing @firefox', async ({ page }) => {
  await withOwnBank(page, 'score');
  await openTab(page, 'Calibrate');
  await button(page, 'Use simulated answers').click();
  await expect(button(page, 'Download the bank')).toBeEnabled({ timeout: 30_000 });
  const fitted = await downloadedText(page, 'Download the bank');
  await page.reload();
  expect(await downloadedText(page, 'Download the bank')).toBe(fitted);
  await openTab(page, 'Score');
  await expect(itemBank(page)).toHaveValue('simulated-pilot, calibrated');
  await page.getByLabel('Estimator').selectOption('ML');
  await openTab(page, 'Workspace');
  await expect.poll(() => namesIn(page)).toEqual(['mine.csv', 'simulated-pilot.csv', 'simulated-pilot, calibrated']);
  await openTab(page, 'Score');
  await expect(region(page, 'Scores')).toContainText('Scored by ML, with no prior');
});

test('a project opens whole elsewhere, and beside changed work as copies @firefox', async ({
  page,
  browser,
  baseURL,
}) => {
  await withOwnBank(page, 'score');
  await page.getByLabel('Response file').setInputFiles(fileOf('wave.csv', ANSWERS));
  await expect(region(page, 'Scores')).toContainText(
    /only 3 of the bank’s 4 items.*normal prior of mean 0.00 and SD 1.00/,
  );
  const scores = await downloadedText(page, 'Download scores');
  await openTab(page, 'Design');
  await enter(region(page, 'Design A').getByLabel('Target SE'), '0.61');
  await openTab(page, 'Workspace');
  const project = fileOf('project.json', await downloadedText(page, 'Save project'));
  await page.getByLabel('Open a project').setInputFiles(project);
  await expect(page.getByRole('main')).toContainText('here already');
  await enter(names(page).first(), 'Renamed');
  await page.getByLabel('Open a project').setInputFiles(project);
  await expect.poll(() => namesIn(page)).toEqual(['Renamed', 'wave.csv', 'Design A', 'mine.csv', 'Design A']);
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Delete Renamed').click();
  await page.reload();
  await expect.poll(() => namesIn(page)).toEqual(['wave.csv', 'mine.csv', 'Design A']);

  const elsewhere = await browser.newPage({ baseURL });
  await elsewhere.goto('./#/workspace');
  await elsewhere.getByLabel('Open a project').setInputFiles(project);
  await expect(names(elsewhere)).toHaveCount(3);
  await openTab(elsewhere, 'Design');
  await itemBank(elsewhere).selectOption('mine.csv');
  await expect(region(elsewhere, 'Design A').getByLabel('Target SE')).toHaveValue('0.61');
  await openTab(elsewhere, 'Score');
  await elsewhere.getByLabel('Answers in your workspace').selectOption({ label: 'wave.csv' });
  expect(await downloadedText(elsewhere, 'Download scores')).toBe(scores);
  await elsewhere.close();
});

test('another file, or a damaged project, is refused and adds nothing', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await withOwnBank(page, 'explore');
  await openTab(page, 'Workspace');
  await page.getByLabel('Open a project').setInputFiles(fileOf('bank.json', bankToJson(extraversion)));
  await expect(page.getByRole('alert')).toContainText('not a project file');
  const things = [{ kind: 'bank', id: '1', name: 'Sound', bank: extraversion }, { kind: 'design' }];
  const damaged = JSON.stringify({ format: 'ogive-project', version: 1, things });
  await page.getByLabel('Open a project').setInputFiles(fileOf('project.json', damaged));
  await expect(page.getByRole('alert')).toContainText('damaged at things.1');
  await expect(names(page)).toHaveCount(1);
  await expectAccessible(page);
});

test('a second tab sees new work, and keeps its own bank', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('./#/explore');
  await expect(itemBank(other)).toHaveValue('Extraversion');
  await withOwnBank(page, 'explore');
  await expect(itemBank(other)).toContainText('mine.csv');
  await other.reload();
  await expect(itemBank(other)).toHaveValue('Extraversion');
  await expect(other.getByRole('contentinfo')).toContainText('ready for offline use');
});

test('where storage is blocked, the site says so and work can be saved as a file', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('No', 'SecurityError');
    };
  });
  await withOwnBank(page, 'explore');
  await settled(page);
  await page.getByRole('link', { name: 'save it as a project file' }).click();
  expect(JSON.parse(await downloadedText(page, 'Save project')).things).toMatchObject([{ name: 'mine.csv' }]);
});

test('a bank and an unfinished test on it outlast the browser @stress', async ({
  playwright,
  launchOptions,
  baseURL,
}, testInfo) => {
  const launch = () =>
    playwright.chromium.launchPersistentContext(testInfo.outputPath('profile'), { ...launchOptions, baseURL });
  const before = await launch();
  const page = await before.newPage();
  await withOwnBank(page, 'explore');
  await button(page, 'Take as a test').click();
  await page.getByLabel('Name or code').fill('p1');
  await button(page, 'Start').click();
  await button(page, '1').click();
  await before.close();

  const after = await launch();
  const reopened = await after.newPage();
  await reopened.goto('./#/try');
  await button(reopened, 'Continue').click();
  await expect(reopened.locator('ogive-test [part=screen]')).toContainText(/Test of p1.*Question 2/);
  await after.close();
});
