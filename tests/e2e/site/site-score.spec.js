import { expect } from '@playwright/test';
import { scoreBatch } from 'ogive';
import { parseResponses } from 'ogive/io';
import { button, downloadedText, extraversion, fileOf, recordsOf, region, settled, test } from './support.js';

test.beforeEach(({ page }) => page.goto('./#/score'));

test('a file that could mean several things is scored once the controls settle it', async ({ page }) => {
  const { id } = extraversion.items.find(({ options }) => options[0].score > 0);
  const text = `person,Q3A,${id},note\np1,2,5,late\np2,-9,3,\n`;
  await page.getByLabel('Response file').setInputFiles(fileOf('pilot.csv', text));
  const questions = region(page, 'Questions about the file');
  await expect(questions).toContainText('3 questions');
  await expect(questions).toContainText('Row 3, column "Q3A"');
  await expect(questions).not.toContainText(/countFrom|option coding|missing/);
  await expect(region(page, 'Scores')).toContainText('Scores appear here');
  for (const choice of ['-9: not answered', 'Which option was chosen', 'The lowest possible answer is 1']) {
    await button(page, choice).click();
  }
  await page.getByLabel('Estimator').selectOption('WL');
  await expect(region(page, 'Responses')).toContainText(
    '2 people, 2 items, answers 2 to 5, 25% missing; ids from column A',
  );
  await settled(page);

  const { rows } = parseResponses(text, { bank: extraversion, missing: [-9], coding: 'positions', countFrom: 1 });
  const expected = scoreBatch(extraversion, rows, { method: 'WL', personFit: true });
  const records = recordsOf(await downloadedText(page, 'Download scores'));
  for (const name of ['theta', 'se', 'lz'])
    expect(records.map((record) => Number(record[name]))).toEqual([...expected[name]]);
});

test('the simulated responses can be scored, and downloaded as an example', async ({ page }) => {
  await button(page, 'Use simulated responses').click();
  await expect(region(page, 'Scores')).toContainText('1–10 of 200');
  expect(recordsOf(await downloadedText(page, 'Download them as an example'))).toHaveLength(200);
});
