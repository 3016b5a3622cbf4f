import { readFileSync, writeFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { createBank, startTest } from 'ogive';
import { downloadBy } from '../download.js';

export const extraversion = createBank(JSON.parse(readFileSync('web/samples/extraversion.json', 'utf8')));
export const demoDesign = { stop: { se: 0.18, minItems: 4, maxItems: 15 } };

export const MARKUP = '</script><!-- <script> <img src="x" onerror="document.title=1"> $& <b>bold</b>';
export const markupBank = {
  items: [-1, 0, 1].map((b, i) => ({
    id: `=item${i}`,
    model: '2PL',
    a: 1.2,
    b,
    text: `${i} ${MARKUP}`,
    options: [
      { label: '<i>No</i>', score: 0 },
      { label: '</script>Yes', score: 1 },
    ],
  })),
};

/** Every test fails on a console error, a policy violation or a request to another origin. */
export const test = base.extend({
  faults: [
    async ({ context, baseURL }, use) => {
      const faults = [];
      await context.addInitScript(() => {
        addEventListener('securitypolicyviolation', (event) => console.error(`Violated ${event.violatedDirective}`));
      });
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('weberror', (error) => faults.push(error.error().message));
      // Not against the frame's own address: Firefox can report a page's first requests before its navigation.
      context.on('request', (request) => {
        const url = new URL(request.url());
        if (url.protocol.startsWith('http') && url.origin !== new URL(baseURL).origin) faults.push(`Requested ${url}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
/** Design A's figure in the table of simulation results. */
export const cell = (page, measure) => page.getByRole('row', { name: measure }).getByRole('cell').nth(1);
export const question = (page) => page.locator('ogive-test [part~=text]');
export const openTab = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();
export const settled = (page) => expect(page.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 40_000 });
export const fixed = (value, digits) => value.toFixed(digits).replace('-', '−');
export const fileOf = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Presses Start, and returns the same test in Node. */
export async function start(page, bank = extraversion, design = demoDesign) {
  await page.locator('ogive-test [part~=start]').click();
  return startTest(bank, design);
}

/** Gives the page and its twin in Node the same answers, and checks that they ask the same items. */
export async function answer(page, twin, count = Infinity) {
  for (let left = count; left > 0 && twin.next(); left--) {
    const item = twin.next();
    const position = (item.index * 5) % item.categories;
    await expect(question(page)).toHaveText(item.text ?? item.id);
    await page.locator('ogive-test [part~=option]').nth(position).press('Enter');
    twin.answer(item.options?.[position].score ?? position);
  }
}

export async function finish(page, twin) {
  await answer(page, twin);
  const { theta, se } = twin.estimate;
  await expect(region(page, 'The test')).toContainText(`${fixed(theta, 3)} ± ${fixed(se, 3)}`);
}

export async function openBank(page, name, text) {
  await button(page, 'Open your own').click();
  await page.getByLabel('Bank file').setInputFiles(fileOf(name, text));
}

export const downloadFrom = (page, name) => downloadBy(page, () => button(page, name).click());
export const downloadedText = async (page, name) => (await downloadFrom(page, name)).text;

export async function saveDownload(page, name, path) {
  writeFileSync(path, await downloadedText(page, name));
}

/** The rows of a CSV that has no quoted commas. */
export function recordsOf(csv) {
  const [header, ...rows] = csv
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])));
}

/** No axe violation in either theme, and nothing wider than the screen. */
export async function expectAccessible(page) {
  await settled(page);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`)).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
