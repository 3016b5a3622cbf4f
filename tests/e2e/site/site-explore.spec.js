import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { bankFromMatrix, createBank, estimate, scoreTable } from 'ogive';
import {
  answer,
  button,
  downloadedText,
  fileOf,
  finish,
  fixed,
  MARKUP,
  markupBank,
  openBank,
  recordsOf,
  region,
  settled,
  start,
  test,
} from './support.js';

const five = bankFromMatrix(JSON.parse(readFileSync('web/samples/five.json', 'utf8')), { model: 'PCM' });

test.beforeEach(({ page }) => page.goto('./#/explore'));

test('every sample has its charts, which have tooltips and tables and follow the window', async ({ page }) => {
  for (const [sample, count] of [
    ['Synthetic 3PL', 300],
    ['Forty PCM items', 40],
    ['Five PCM items', 5],
  ]) {
    await page.getByLabel('Item bank').selectOption(sample);
    await expect(region(page, 'Current bank')).toContainText(`${count} items`);
    await settled(page);
    await expect(page.locator('.chart svg')).toHaveCount(7);
  }
  await page.getByLabel(/never-modal/).check();
  await button(page, five.items[2].id).click();
  await expect(page.getByText('Never modal (dashed): 1')).toBeVisible();
  const chart = page.getByRole('figure', { name: 'Category curves' });
  await expect(chart).toContainText('δ4');
  await chart.locator('svg').hover();
  await expect(chart.locator('.tooltip')).toContainText('Score 4: 0.');
  await chart.getByText('Show the numbers').click();
  await expect(chart.getByRole('row')).toHaveCount(11);
  await page.setViewportSize({ width: 375, height: 700 });
  await expect(chart.locator('svg')).toHaveAttribute('width', /^3\d\d$/);
});

test('a typed pattern and the raw scores follow D, the prior and the grid', async ({ page }) => {
  await page.getByLabel('Item bank').selectOption('Five PCM items');
  await page.getByLabel('Scaling constant D').fill('1.7');
  await page.getByLabel('Prior SD').fill('2');
  await page.getByLabel('Integration').selectOption('grid');
  await page.getByLabel('Grid points').fill('9');
  await page.getByLabel('Answers', { exact: true }).fill('4 3 - 2');
  const bank = createBank({ ...five, D: 1.7, prior: { type: 'normal', mean: 0, sd: 2 } });
  const quadrature = { lower: -4, upper: 4, points: 9 };
  const { theta } = estimate(bank, [4, 3, null, 2, null], { quadrature });
  await expect(page.getByRole('row', { name: /^EAP/ })).toContainText(fixed(theta, 3));
  await expect(region(page, 'Raw-score table')).toContainText(fixed(scoreTable(bank, { quadrature })[3].theta, 3));
  await page.getByLabel('Answers', { exact: true }).fill('9');
  await expect(page.getByRole('alert')).toContainText(five.items[0].id);
});

test('the raw-score table downloads with the scores of the bank’s scale', async ({ page }) => {
  const bank = createBank({ ...five, scale: { mean: 50, sd: 10 } });
  await openBank(page, 'scaled.json', JSON.stringify(bank));
  await expect(region(page, 'Raw-score table')).toContainText(fixed(scoreTable(bank)[0].score, 1));
  const rows = recordsOf(await downloadedText(page, 'Download the table'));
  expect(rows.map(({ rawScore, score }) => [Number(rawScore), Number(score)])).toEqual(
    scoreTable(bank).map(({ rawScore, score }) => [rawScore, score]),
  );
});

test('a bad file has its faults listed by row and column, and changes nothing', async ({ page }) => {
  await openBank(page, 'bad.csv', 'id,a,b\ncalm,1.2,\ntense,high,0');
  await expect(page.getByRole('alert')).toContainText(/Row 2, column "b".*Row 3, column "a"/);
  await expect(page.getByLabel('Item bank')).toHaveValue('Extraversion');
});

test('a file that needs a model and has attributes can be taken as a test, across a reload', async ({ page }) => {
  await openBank(page, 'mirt.csv', '"","a","b1","b2"\n"calm",1.5,-0.5,0.75\n"tense",0.8,0.25,1');
  await region(page, 'Questions about the file').getByRole('button', { name: /GRM/ }).click();
  await page.getByLabel('Second file').setInputFiles(fileOf('text.csv', 'id,text\ncalm,I feel calm.\ntense,'));
  await expect(region(page, 'Items')).toContainText('I feel calm.');
  await button(page, 'Take as a test').click();
  const items = [
    { id: 'calm', model: 'GRM', a: 1.5, thresholds: [-0.5, 0.75], text: 'I feel calm.' },
    { id: 'tense', model: 'GRM', a: 0.8, thresholds: [0.25, 1] },
  ];
  const twin = await start(page, createBank({ items }), {});
  await answer(page, twin, 1);
  await page.reload();
  await finish(page, twin);
});

test('markup in item text stays text', async ({ page }) => {
  await openBank(page, 'markup.json', JSON.stringify(markupBank));
  await expect(region(page, 'Items')).toContainText(MARKUP);
  await expect(page.locator('main img, main i')).toHaveCount(0);
  await button(page, 'Take as a test').click();
  await button(page, 'Show the workings').click();
  await finish(page, await start(page, createBank(markupBank), {}));
  await expect(region(page, 'Behind the questions')).toContainText(MARKUP);
  await expect(page.locator('main img, main i')).toHaveCount(0);
});

test('10,000 items are paged and searched', async ({ page }) => {
  const rows = Array.from(
    { length: 10_000 },
    (_, i) => `q${i},GPCM,${1 + (i % 7) / 10},${(i % 41) / 10 - 3},${(i % 37) / 10}`,
  );
  await openBank(page, 'large.csv', `id,model,a,step1,step2\n${rows.join('\n')}`);
  await expect(region(page, 'Items')).toContainText('1–12 of 10,000');
  await page.getByLabel('Search').fill('q9876');
  await button(page, 'q9876').click();
  await expect(page.getByRole('heading', { name: 'q9876' })).toBeVisible();
  await page.getByLabel('Items in the form').fill('5000');
  await expect(page.getByRole('alert')).toContainText('the limit is 2000');
});
