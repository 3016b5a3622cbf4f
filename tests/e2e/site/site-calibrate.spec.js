import { expect } from '@playwright/test';
import { bankFromMatrix, generateResponses } from 'ogive';
import { calibrate } from 'ogive/calibrate';
import { parseBank } from 'ogive/io';
import { button, downloadedText, expectAccessible, fileOf, finish, region, settled, start, test } from './support.js';

const truth = bankFromMatrix(
  Array.from({ length: 8 }, (_, i) => [1.2 + i / 10, -1.5 + i / 5, i / 5 - 0.4, 0.6 + i / 5]),
  { model: 'GRM' },
);
const { rows } = generateResponses(truth, { examinees: 600, seed: 3 });
const ids = truth.items.map(({ id }) => id);
const pilotFile = (answers) => fileOf('pilot.csv', [ids, ...answers].map((row) => row.join(',')).join('\n'));
const parametersOf = ({ items }) => items.map(({ a, thresholds }) => [a, ...thresholds]);

test.beforeEach(({ page }) => page.goto('./#/calibrate'));

test('a response file becomes a bank, and then a finished adaptive test', async ({ page }) => {
  await page.getByLabel('Response file').setInputFiles(pilotFile(rows.map((row) => row.map((score) => score + 1))));
  await expect(page.getByRole('alert')).toContainText('countFrom');
  await page.getByLabel('Model').selectOption('GRM');
  await page.getByLabel('Lowest answer').selectOption('1');
  await settled(page);

  const { bank } = calibrate(rows, { model: 'GRM' });
  expect(parametersOf(parseBank(await downloadedText(page, 'Download the bank')))).toEqual(parametersOf(bank));
  await button(page, 'Take as a test').click();
  await finish(page, await start(page, bank, await page.locator('ogive-test').evaluate(({ design }) => design)));
});

test('a reverse-keyed item is named, and reversing it keys its options too', async ({ page }) => {
  await page.getByLabel('Response file').setInputFiles(pilotFile(rows.map((row) => row.with(2, 3 - row[2]))));
  await page.getByLabel('Model').selectOption('GRM');
  await button(page, 'Reverse item3').click();
  await expect(button(page, 'Reverse item3')).toHaveCount(0);
  await settled(page);

  const bank = parseBank(await downloadedText(page, 'Download the bank'));
  expect(parametersOf(bank)).toEqual(parametersOf(calibrate(rows, { model: 'GRM' }).bank));
  expect(bank.items[2].options.map(({ score }) => score)).toEqual([3, 2, 1, 0]);
});

test('an item that cannot be fitted is named, and can be passed over', async ({ page }) => {
  await page.getByLabel('Response file').setInputFiles(pilotFile(rows.map((row) => row.with(4, 1))));
  await expect(page.getByRole('alert')).toContainText('Item "item5"');
  await page.getByText('More about the file').click();
  await page.getByLabel('Columns to pass over').fill('item5');
  await expect(region(page, 'The calibrated bank').getByRole('row')).toHaveCount(8);
});

test('simulated answers keep their wording on to Design, and the view is accessible', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await button(page, 'Use simulated answers').click();
  await expect(region(page, 'The calibrated bank')).toContainText('1,000');
  await expectAccessible(page);
  await button(page, 'Design a test').click();
  await expect(page.getByLabel('Item bank')).toHaveValue('simulated-pilot, calibrated');
  expect(await downloadedText(page, 'Download the test')).toContain('I take charge.');
});
