import { expect } from '@playwright/test';
import {
  answer,
  button,
  expectAccessible,
  finish,
  openBank,
  openTab,
  region,
  settled,
  start,
  test,
} from './support.js';

test.use({ viewport: { width: 375, height: 700 }, serviceWorkers: 'block' });

test('Take a test is accessible from start to result', async ({ page }) => {
  await page.goto('./');
  await expectAccessible(page);
  await button(page, 'Show the workings').click();
  const twin = await start(page);
  await answer(page, twin, 3);
  await expectAccessible(page);
  await finish(page, twin);
  await expectAccessible(page);
});

test('Explore is accessible, with an error on show, and so is its trial test', async ({ page }) => {
  await page.goto('./#/explore');
  await openBank(page, 'bad.csv', 'id,a,b\ncalm,1.2,\ntense,high,0');
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByText('Show the numbers').first().click();
  await expectAccessible(page);
  await button(page, 'Take as a test').click();
  await expect(region(page, 'The test')).toBeVisible();
  await expectAccessible(page);
});

test('Design is accessible', async ({ page }) => {
  await page.goto('./#/design');
  await expect(region(page, 'Design A')).toBeVisible();
  await expectAccessible(page);
});

test('Score is accessible', async ({ page }) => {
  await page.goto('./#/score');
  await button(page, 'Use simulated responses').click();
  await expect(button(page, 'Download scores')).toBeVisible();
  await expectAccessible(page);
});

test('on a phone, every select shows all of its choice', async ({ page }) => {
  await page.goto('./#/calibrate');
  await button(page, 'Use simulated answers').click();
  await expect(button(page, 'Download the bank')).toBeEnabled({ timeout: 30_000 });
  for (const view of ['Calibrate', 'Score', 'Design', 'Explore']) {
    await openTab(page, view);
    await expect(page.locator('select').first()).toBeVisible();
    await settled(page);
    const cutOff = await page.locator('select:visible').evaluateAll((selects) => {
      const ruler = document.createElement('canvas').getContext('2d');
      const ARROW_AND_PADDING = 28;
      return selects.flatMap((select) => {
        const { fontSize, fontFamily } = getComputedStyle(select);
        ruler.font = `${fontSize} ${fontFamily}`;
        const { text } = select.selectedOptions[0];
        const { width, right } = select.getBoundingClientRect();
        return ruler.measureText(text).width > width - ARROW_AND_PADDING || right > innerWidth ? [text] : [];
      });
    });
    expect(cutOff).toEqual([]);
  }
});
