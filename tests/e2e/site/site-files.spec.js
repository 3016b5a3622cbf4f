// Files as people hold them, through the mapping that the site shows.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { parseBank } from 'ogive/io';
import {
  button,
  downloadedText,
  expectAccessible,
  fileOf,
  openBank,
  openTab,
  recordsOf,
  region,
  settled,
  test,
} from './support.js';

const fixture = (name) => readFileSync(`tests/fixtures/responses/${name}`, 'utf8');
const chooseAnswers = (page, name, text = fixture(name)) =>
  page.getByLabel('Response file').setInputFiles(fileOf(name, text));

test('a question list goes through a pilot to a bank with its options and key', async ({ page }) => {
  await page.goto('./#/score');
  await openBank(page, 'questions.csv', fixture('letters-key.csv'));
  await expect(region(page, 'Current bank')).toContainText('5 items, no parameters; ids from column A');
  await openTab(page, 'Calibrate');
  await chooseAnswers(page, 'letters.csv');
  await page.getByLabel('The items are').selectOption('refit');
  await page.getByLabel('Model').selectOption('2PL');
  await settled(page);
  const { items } = parseBank(await downloadedText(page, 'Download the bank'));
  expect(items.map(({ options }) => options)).toEqual(
    parseBank(fixture('letters-key.csv')).items.map(({ options }) => options),
  );
  expect(items[0].model).toBe('2PL');
});

test('labels are put in order on screen, at the width of a phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto('./#/calibrate');
  const labels = ['No, never', 'At times', 'Yes, a lot'];
  const rows = Array.from({ length: 90 }, (_, i) =>
    [0, 1, 2, 3].map((k) => `"${labels[(i % 7 === k ? i + 1 : i + 3) % 3]}"`),
  );
  await chooseAnswers(page, 'words.csv', ['calm,rest,smile,laugh', ...rows].join('\n'));
  await expect(region(page, 'Questions about the file')).toContainText('What is their order');
  await expectAccessible(page);
  const shown = () => page.getByRole('list', { name: 'Answers, the lowest first' }).locator('bdi').allTextContents();
  for (const [place, label] of labels.entries()) {
    while ((await shown()).indexOf(label) > place) await button(page, `Move ${label} up`).click();
  }
  await button(page, 'Use this order').click();
  await settled(page);
  const { items } = parseBank(await downloadedText(page, 'Download the bank'));
  expect(items[0].options.map(({ label }) => label)).toEqual(labels);
});

test('a total is asked about before anything is fitted', async ({ page }) => {
  await page.goto('./#/calibrate');
  await chooseAnswers(page, 'total-column.csv');
  await expect(region(page, 'Questions about the file')).toContainText('Is column "total" an item? It is the sum');
  await expect(region(page, 'The calibrated bank')).toContainText('appear here');
  await button(page, 'It is not an item').click();
  await expect(region(page, 'The calibrated bank')).toContainText(/Reliability0\.60SD of ability1\.3[67]/);
});

test('each event of a REDCap export has its score', async ({ page }) => {
  await page.goto('./#/score');
  await openBank(page, 'bank.csv', fixture('redcap-bank.csv'));
  await chooseAnswers(page, 'redcap-events.csv');
  await expect(region(page, 'Responses')).toContainText('Read as a file from REDCap');
  await settled(page);
  const records = recordsOf(await downloadedText(page, 'Download scores'));
  expect(records.map(({ person, occasion }) => `${person} ${occasion}`)).toEqual([
    '1 week_0_arm_1',
    '1 week_8_arm_1',
    '2 week_0_arm_1',
    '2 week_8_arm_1',
  ]);
});

test('a file in another encoding is read once that is chosen', async ({ page }) => {
  await page.goto('./#/score');
  await chooseAnswers(page, 'old.csv', Buffer.from('person;Q3A\nZoë;0', 'latin1'));
  await expect(page.getByRole('alert')).toContainText('Choose another below');
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await expect(region(page, 'Scores')).toContainText('Zoë');
});

test('a column of a bank that could be its slopes is asked about', async ({ page }) => {
  await page.goto('./#/explore');
  await openBank(page, 'bank.csv', 'id,steepness,b\nq1,2.5,0\nq2,0.5,1');
  await expect(region(page, 'Questions about the file')).toContainText('steepness');
  await page.getByLabel('Role of column B, steepness').selectOption('a');
  await expect(region(page, 'Current bank')).toContainText('2 items, 2PL');
});

test('a workbook gives the bank from one sheet and the answers from another @firefox', async ({ page }) => {
  await page.goto('./#/score');
  await button(page, 'Open your own').click();
  await page.getByLabel('Bank file').setInputFiles('tests/fixtures/banks/pilot.xlsx');
  await expect(page.getByLabel('Item bank')).toHaveValue('pilot.xlsx');
  await page.getByLabel('Response file').setInputFiles('tests/fixtures/banks/pilot.xlsx');
  await region(page, 'Responses').getByLabel('Sheet').selectOption('Answers');
  await expect(region(page, 'Responses')).toContainText('2 people, 2 items');
  await page.reload();
  await expect(region(page, 'Scores').getByRole('table', { name: 'Scores' }).getByRole('row')).toHaveCount(3);
});

test('repeated ids are pointed out, and the settings stay open for labels with commas', async ({ page }) => {
  await page.goto('./#/score');
  await openBank(page, 'two.csv', 'id,a,b\nq1,1,0\nq2,1,1');
  const answers = 'person;q1;q2\np1;No, never;Yes, often\np1;Yes, often;No, never\np2;No, never;No, never';
  await page.getByLabel('Response file').setInputFiles(fileOf('words.csv', answers));
  const card = region(page, 'Responses');
  await expect(card).toContainText('Ids such as "p1" repeat');
  await card.getByText('More about the file').click();
  const labels = card.getByRole('textbox', { name: /labels/i });
  await labels.pressSequentially('No, never\nYes, often', { delay: 20 });
  await expect(region(page, 'Scores')).toContainText('People scored3');
  await expect(labels).toBeFocused();
  await expect(labels).toHaveValue('No, never\nYes, often');
});
