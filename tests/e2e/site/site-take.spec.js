import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { percentile } from 'ogive';
import {
  answer,
  button,
  downloadedText,
  extraversion,
  finish,
  openTab,
  question,
  recordsOf,
  region,
  start,
  test,
} from './support.js';

test('the demo gives the score that Node gives, with the network off @firefox', async ({ page, context }) => {
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await finish(page, await start(page));
});

test('a reload in mid-test loses nothing, and Back takes an answer back @firefox', async ({ page }) => {
  await page.goto('./');
  const twin = await start(page);
  await answer(page, twin, 3);
  await page.reload();
  await button(page, 'Back').click();
  twin.undo();
  await finish(page, twin);
});

test('from disk, the test, the charts and the workers all run @firefox', async ({ page }) => {
  await page.goto(pathToFileURL('web/dist/index.html').href);
  await finish(page, await start(page));
  await openTab(page, 'Design');
  await expect(region(page, 'Design B')).toContainText('RMSE', { timeout: 30_000 });
  await expect(page.getByRole('img', { name: /^Error by ability/ }).locator('svg')).toBeVisible();
});

test('the result is in plain words, downloads, stays hidden from the next person and can be cleared', async ({
  page,
}) => {
  await page.goto('./');
  await expect(page.getByRole('main')).toContainText(
    /not a validated scale.*model-selected.*Open-Source Psychometrics/,
  );
  await button(page, 'Show the workings').click();
  const workings = region(page, 'Behind the questions');
  const twin = await start(page);
  await finish(page, twin);
  const rank = percentile(extraversion, twin.estimate.theta);
  await expect(region(page, 'The test')).toContainText(`about ${Math.round(rank)}%`);
  await expect(workings.getByText(/^The most telling/)).toHaveCount(twin.history.length);
  const [result] = recordsOf(await downloadedText(page, 'Download result'));
  expect([Number(result.theta), Number(result.percentile)]).toEqual([twin.estimate.theta, rank]);
  expect(await downloadedText(page, 'Download answers')).toContain(twin.history[0].item.text);

  await page.reload();
  await button(page, 'Show the workings').click();
  await expect(workings.getByRole('img')).toHaveAccessibleName(/before any answer/);
  await expect(page.getByText(/In numbers|most telling/)).toHaveCount(0);
  await button(page, 'Clear kept results').dblclick();
  await button(page, 'Yes, delete').click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('views have addresses, titles and focus, and the back button works', async ({ page }) => {
  await page.goto('./');
  const twin = await start(page);
  await answer(page, twin, 1);
  await openTab(page, 'Score');
  await expect(page).toHaveTitle('Score a file · Ogive');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await page.goBack();
  await expect(page).toHaveTitle(/extraverted/);
  await expect(question(page)).toHaveText(twin.next().text);
});

test('answers that storage refuses survive a visit to another view', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto('./');
  const twin = await start(page);
  await answer(page, twin, 2);
  await expect(page.getByRole('alert')).toContainText('cannot be saved');
  await openTab(page, 'Score');
  await expect(region(page, 'Responses')).toBeVisible();
  await openTab(page, 'Take');
  await finish(page, twin);
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('at most 120 KB gzipped load before the first item', async ({ page }) => {
    const names = new Set(['icon.svg']);
    page.on('request', (request) => names.add(new URL(request.url()).pathname.slice(1) || 'index.html'));
    await page.goto('./');
    await start(page);
    await expect(question(page)).toBeVisible();
    const size = [...names].reduce((sum, name) => sum + gzipSync(readFileSync(`web/dist/${name}`)).length, 0);
    expect(size).toBeLessThanOrEqual(120_000);
  });

  test('a view that fails to load says so, and can be tried again', async ({ page, context, faults }) => {
    await page.goto('./');
    await context.setOffline(true);
    await openTab(page, 'Explore');
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await context.setOffline(false);
    await button(page, 'Try again').click();
    await expect(region(page, 'Items')).toBeVisible();
    expect(faults.splice(0).join()).toContain('ERR_INTERNET_DISCONNECTED');
  });
});

test('a paused test is kept, exported and continued, and the browser is asked to keep it', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
  });
  await page.goto('./');
  const twin = await start(page);
  await answer(page, twin, 2);
  await button(page, 'Pause').click();
  expect(recordsOf(await downloadedText(page, 'Export results'))).toMatchObject([{ stopReason: 'unfinished' }]);
  await expect(region(page, 'The test')).toContainText('1 test kept on this device, 0 not exported');
  await button(page, 'Continue').click();
  await finish(page, twin);
  await expect(region(page, 'The test')).toContainText('1 not exported');
  expect(await page.evaluate('askedToPersist')).toBe(true);
});
