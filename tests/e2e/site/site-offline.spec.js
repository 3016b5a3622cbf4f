import { expect } from '@playwright/test';
import { hostSite } from './host.js';
import { answer, button, finish, openTab, region, test as siteTest, start } from './support.js';

const test = siteTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  site: async ({}, use) => {
    const site = await hostSite();
    await use(site);
    site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
});

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
});

test('under a sub-path, every view works after the server is gone @firefox', async ({ page, site }) => {
  site.stop();
  await page.goto(`${site.url}index.html`);
  await finish(page, await start(page));
  await openTab(page, 'Explore');
  await expect(page.getByRole('img', { name: /^Category curves/ })).toBeVisible();
  await openTab(page, 'Design');
  await expect(region(page, 'Design A')).toContainText('RMSE', { timeout: 30_000 });
  await openTab(page, 'Score');
  await button(page, 'Use simulated responses').click();
  await expect(button(page, 'Download scores')).toBeEnabled();
});

test('an update waits for a running test and for other tabs, and versions never mix', async ({
  page,
  context,
  site,
}) => {
  const html = page.locator('html');
  const version = await html.getAttribute('data-version');
  const twin = await start(page);
  await answer(page, twin, 2);
  site.publish('second');
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  });
  await answer(page, twin, 2);
  await expect(button(page, 'Update now')).toHaveCount(0);
  await page.reload();
  await finish(page, twin);
  await openTab(page, 'Explore');
  await expect(region(page, 'Items')).toBeVisible();

  const other = await context.newPage();
  await other.goto(site.url);
  await button(page, 'Update now').click();
  await expect(page.getByText('Close the other Ogive tabs')).toBeVisible();
  await expect(html).toHaveAttribute('data-version', version);
  await other.close();
  await expect(async () => {
    await button(page, 'Update now')
      .click({ timeout: 1000 })
      .catch(() => {});
    await expect(html).toHaveAttribute('data-version', 'second', { timeout: 2000 });
  }).toPass();
  await expect(region(page, 'Items')).toBeVisible();
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});
