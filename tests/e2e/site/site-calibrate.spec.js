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
  await expect(region(page, 'Pilot answers')).toContainText('600 people, 8 items, answers 1 to 4, 0% missing');
  await page.getByLabel('Model').selectOption('GRM');
  await button(page, 'The lowest possible answer is 1').click();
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

test('a fit ruined by reverse-keyed items is not offered, and one click mends it', async ({ page }) => {
  const halfReversed = rows.map((row) => row.map((score, item) => (item % 2 ? 3 - score : score)));
  await page.getByLabel('Response file').setInputFiles(pilotFile(halfReversed));
  await expect(region(page, 'The calibrated bank')).toContainText('cannot tell which way the scale points');
  await expect(button(page, 'Take as a test')).toBeDisabled();
  await button(page, 'Reverse item2, item4, item6, item8').click();
  await expect(button(page, 'Take as a test')).toBeEnabled();

  const steps = ({ items }) => items.map((item) => item.steps);
  const bank = parseBank(await downloadedText(page, 'Download the bank'));
  expect(steps(bank)).toEqual(steps(calibrate(rows, { model: 'PCM' }).bank));
});

test('forms whose takers differ are refused until their column is named', async ({ page }) => {
  const population = { type: 'normal', mean: 1, sd: 1 };
  const abler = generateResponses(truth, { examinees: 600, seed: 4, population }).rows;
  const lines = [
    ['Form', ...ids],
    ...rows.map((row) => ['spring', ...row.slice(0, 6), '', '']),
    ...abler.map((row) => ['autumn', '', '', ...row.slice(2)]),
  ];
  const withForm = fileOf('forms.csv', lines.map((line, i) => [i ? `p${i}` : 'id', ...line].join(',')).join('\n'));
  await page.getByLabel('Response file').setInputFiles(withForm);
  await expect(page.getByRole('alert')).toContainText('Pass groups');
  await page.getByLabel('Groups').selectOption('Form');
  await expect(region(page, 'The calibrated bank').getByRole('row', { name: /autumn/ })).toContainText('600');
  await expect(button(page, 'Take as a test')).toBeEnabled();
});

test('an item that cannot be fitted is named, and can be passed over', async ({ page }) => {
  await page.getByLabel('Response file').setInputFiles(pilotFile(rows.map((row) => row.with(4, 1))));
  await expect(page.getByRole('alert')).toContainText('Item "item5"');
  await page.getByLabel('Role of column E, item5').selectOption('ignore');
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
