// What the screen says is true, and current.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { bankFromMatrix, createBank, estimate, generateResponses, simulate } from 'ogive';
import { bankToJson, parseBank } from 'ogive/io';
import {
  answer,
  button,
  cell,
  demoDesign,
  downloadedText,
  extraversion,
  fileOf,
  fixed,
  openBank,
  openTab,
  recordsOf,
  region,
  saveDownload,
  settled,
  start,
  test,
} from './support.js';

const csvOf = (ids, rows) => [ids, ...rows].map((row) => row.join(',')).join('\n');

test('with a cut, precision is counted by SE, and the copied code gives the table', async ({ page }, testInfo) => {
  await page.goto('./#/design');
  const form = region(page, 'Design A');
  await form.getByText('More rules').click();
  await form.getByLabel('Pass/fail cut at θ').fill('0');
  const design = { stop: { ...demoDesign.stop, classification: { cuts: [0] } } };
  const { se } = simulate(extraversion, design, { examinees: 10_000, seed: 1 });
  const share = se.filter((value) => value <= design.stop.se).length / se.length;
  await expect(page.getByLabel('The design as code')).toHaveValue(/cuts/, { timeout: 30_000 });
  await expect(cell(page, /Reached the target SE/)).toHaveText(`${fixed(100 * share, 1)}%`);

  await saveDownload(page, 'Download bank.json', testInfo.outputPath('bank.json'));
  const code = await page.getByLabel('The design as code').inputValue();
  writeFileSync(testInfo.outputPath('study.mjs'), code);
  const printed = execFileSync(process.execPath, [testInfo.outputPath('study.mjs')], { encoding: 'utf8', env: {} });
  await expect(cell(page, /^RMSE/)).toHaveText(Number(/rmse: ([\d.]+)/.exec(printed)[1]).toFixed(3));
  await expect(cell(page, /^Mean length/)).toContainText(Number(/meanLength: ([\d.]+)/.exec(printed)[1]).toFixed(1));
});

test('a design loads from JSON with all its rules, and a corrected error goes at once', async ({ page }) => {
  await page.goto('./#/design');
  const [first, second, third] = extraversion.items.map(({ id }) => id);
  const design = {
    estimator: { method: 'MAP', prior: { type: 'normal', mean: 0, sd: 2 } },
    finalEstimator: { method: 'WL' },
    start: { items: [first] },
    enemies: [[second, third]],
    stop: { maxItems: 5, maxSeconds: 600 },
  };
  const form = region(page, 'Design A');
  await form.getByText('Use another design').click();
  await form.getByLabel('Design file').setInputFiles(fileOf('short.json', JSON.stringify(design)));
  await form.getByText('More rules').click();
  await expect(form.getByLabel('Enemies')).toHaveValue(`${second}|${third}`);
  await expect(form.getByLabel('Prior SD')).toHaveValue('2');
  await form.getByLabel('Estimator').selectOption('ML');
  await form.getByLabel('Fewest items').fill('9');
  await expect(page.getByRole('alert')).toBeVisible();
  await form.getByLabel('Fewest items').fill('');
  await form.getByLabel('Fewest items').blur();
  expect(await page.getByRole('alert').count()).toBe(0);
  const saved = JSON.parse(await downloadedText(page, 'Download design.json'));
  expect(saved).toEqual({ ...design, estimator: { method: 'ML' } });
});

test('a pattern keeps its places, takes ids with spaces, and refuses an item twice', async ({ page }) => {
  const steps = [-1, 0, 1];
  const bank = createBank({
    items: ['a', 'b', 'my item', 'd'].map((id, i) => ({ id, model: 'GPCM', a: 3 + i, steps })),
  });
  await page.goto('./#/explore');
  await openBank(page, 'four.json', bankToJson(bank));
  await expect(page.getByLabel('Item bank')).toHaveValue('four.json');
  const card = region(page, 'A pattern of answers');
  for (const [text, responses] of [
    ['1,,3,0', [1, null, 3, 0]],
    ['my item=2 a=3', [3, null, 2, null]],
  ]) {
    await card.getByLabel('Answers', { exact: true }).fill(text);
    await expect(card.getByRole('row', { name: /EAP/ })).toContainText(fixed(estimate(bank, responses).theta, 3));
  }
  await card.getByLabel('Answers', { exact: true }).fill('1 a=2');
  await expect(card.getByRole('alert')).toContainText('answered twice');
  // These slopes give an SE of over 20 at the ends of the axis.
  const ticks = await page
    .getByRole('img', { name: /^Standard error/ })
    .locator('svg text')
    .allTextContents();
  expect(Math.max(...ticks.map(Number).filter(Number.isFinite))).toBeLessThanOrEqual(4);
});

test.describe('calibrating with a bank', () => {
  const truth = bankFromMatrix(
    Array.from({ length: 7 }, (_, i) => [-1 + i / 5, i / 5]),
    { model: 'PCM' },
  );
  const { rows } = generateResponses(truth, { examinees: 500, seed: 2 });
  const ids = truth.items.map(({ id }) => id);

  async function calibrateWith(page, bank, csv, basis) {
    await page.goto('./#/explore');
    await openBank(page, 'known.json', bankToJson(bank));
    await expect(page.getByLabel('Item bank')).toHaveValue('known.json');
    await openTab(page, 'Calibrate');
    await page.getByLabel('Response file').setInputFiles(fileOf('pilot.csv', csv));
    await page.getByLabel('The items are').selectOption(basis);
  }

  test('on its scale keeps its other items and reporting scale, and adds the new columns', async ({ page }) => {
    const bank = createBank({ items: truth.items.slice(0, 5), scale: { mean: 50, sd: 10 } });
    await calibrateWith(
      page,
      bank,
      csvOf(
        ids.slice(1),
        rows.map((row) => row.slice(1)),
      ),
      'anchor',
    );
    await expect(region(page, 'The calibrated bank')).toContainText(/2 new items.*Kept as they were: 1 item/);
    const result = parseBank(await downloadedText(page, 'Download the bank'));
    expect(result.scale).toEqual(bank.scale);
    expect(result.items.slice(0, 5)).toEqual(bank.items);
    expect(result.items[6].steps[1]).toBeCloseTo(truth.items[6].steps[1], 0);
  });

  test('reversing an item that is already keyed leaves its key right', async ({ page }) => {
    const optionsOf = (i) => ['No', 'Maybe', 'Yes'].map((label, k) => ({ label, score: i === 2 ? 2 - k : k }));
    const bank = createBank({ items: truth.items.map((item, i) => ({ ...item, options: optionsOf(i) })) });
    await calibrateWith(
      page,
      bank,
      csvOf(
        ids,
        rows.map((row) => row.with(2, 2 - row[2])),
      ),
      'refit',
    );
    await region(page, 'Questions about the file').getByRole('button', { name: /score/i }).first().click();
    await settled(page);
    await button(page, 'Reverse item3').click();
    await expect(button(page, 'Reverse item3')).toHaveCount(0);
    expect(parseBank(await downloadedText(page, 'Download the bank')).items[2].options).toEqual(optionsOf(2));
  });
});

test('with storage blocked, the one-file test exports the result on show, and counts exports @firefox', async ({
  page,
}, testInfo) => {
  await page.goto('./#/design');
  const path = testInfo.outputPath('test.html');
  await saveDownload(page, 'Download the test', path);
  await page.goto(pathToFileURL(path).href);
  await answer(page, await start(page), 1);
  await button(page, 'Pause').click();
  await page.getByText('1 test kept on this device, 1 not exported').click();
  await downloadedText(page, 'Export answers');
  await expect(page.getByText('0 not exported')).toBeVisible();

  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('No', 'SecurityError');
      },
    });
  });
  await page.reload();
  await page.getByLabel('Name or code').fill('p1');
  const twin = await start(page);
  await answer(page, twin);
  await page.getByText('For the person giving this test').click();
  const results = recordsOf(await downloadedText(page, 'Export results'));
  expect(results).toMatchObject([{ name: 'p1', theta: String(twin.estimate.theta) }]);
});

test('old figures are marked while a study runs, its code is copied, and its test shows the decision @firefox', async ({
  page,
}) => {
  await page.goto('./#/design');
  await expect(button(page, 'Copy as code')).toBeEnabled({ timeout: 30_000 });
  await settled(page);
  const form = region(page, 'Design A');
  await form.getByText('More rules').click();
  const isMarked = await form.getByLabel('Pass/fail cut at θ').evaluate(async (input) => {
    const nextTask = () => new Promise((resolve) => setTimeout(resolve));
    Object.assign(input, { value: '-2' }).dispatchEvent(new Event('input'));
    await nextTask();
    input.dispatchEvent(new Event('blur'));
    await nextTask();
    return document.querySelector('.outcome').getAttribute('aria-busy');
  });
  expect(isMarked).toBe('true');
  await button(page, 'Copy as code').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await button(page, 'Try it here').click();
  const design = { stop: { ...demoDesign.stop, classification: { cuts: [-2] } } };
  await answer(page, await start(page, extraversion, design));
  await expect(region(page, 'The test')).toContainText('Pass.');
});
