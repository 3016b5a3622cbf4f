// Serves the pages that the element's and the jsPsych node's tests write for themselves.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { createBank, startTest } from 'ogive';

export { expect };

const LABELS = ['No', 'Maybe', 'Yes'];

/** Every other item is reverse-keyed. */
export const bank = {
  scale: { mean: 50, sd: 10 },
  items: [-1.5, -0.9, -0.2, 0.1, 0.8, 1.4].map((b, i) => ({
    id: `q${i}`,
    model: 'GPCM',
    a: 1.2,
    steps: [b - 0.5, b + 0.5],
    text: `Statement ${i}`,
    options: LABELS.map((label, k) => ({ label, score: i % 2 ? 2 - k : k })),
  })),
};
export const design = { stop: { maxItems: 3 } };

/** The test that Node arrives at with these labels; "Skip" skips. */
export function inNode(labels, input = bank, rules = design) {
  const test = startTest(createBank(input), rules);
  for (const chosen of labels) {
    const { options } = test.next();
    if (chosen === 'Skip') test.skip();
    else test.answer(options.find(({ label }) => label === chosen).score);
  }
  return test;
}

export const samples = [...readFileSync('docs/element.md', 'utf8').matchAll(/```html\n(.*?)```/gs)].map(
  ([, html]) => html,
);

export const SCRIPT = '<script src="node_modules/ogive/dist/element.global.js"></script>';

export const tag = (attributes = '', input = bank) =>
  `<ogive-test design='${JSON.stringify(design)}' ${attributes}>
    <script type="application/json">${JSON.stringify(input).replaceAll('<', '\\u003c')}</script>
  </ogive-test>`;

export const documentOf = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark">
  <title>Test</title><main><h1>Test</h1>${body}</main></html>`;

const LIBRARIES = [
  'node_modules/ogive/dist/element.global.js',
  'node_modules/ogive/dist/jspsych.global.js',
  'node_modules/ogive/dist/ogive.global.js',
  'node_modules/prototype-js-core/prototype.js',
  'node_modules/jspsych/dist/index.browser.js',
  'node_modules/jspsych-7/dist/index.browser.js',
  'node_modules/@jspsych/plugin-html-button-response/dist/index.browser.js',
].map((path) => [`/${path}`, readFileSync(path.replace('node_modules/ogive/', ''))]);

const TYPES = { '': 'text/html', '.js': 'text/javascript', '.json': 'application/json' };

export const test = base.extend({
  /** `open(body, headers)` shows a page. Each test has its own origin, and fails on an uncaught error. */
  open: async ({ page }, use) => {
    const files = new Map([...LIBRARIES, ['/bank.json', JSON.stringify(bank)]]);
    let extraHeaders;
    const server = createServer(({ url }, response) => {
      const type = `${TYPES[extname(url)] ?? 'text/plain'}; charset=utf-8`;
      response.writeHead(files.has(url) ? 200 : 404, { 'content-type': type, ...extraHeaders }).end(files.get(url));
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    await use((body, headers) => {
      files.set('/', documentOf(body));
      extraHeaders = headers;
      return page.goto(`http://127.0.0.1:${server.address().port}/`);
    });
    server.close();
    server.closeAllConnections();
    expect(errors).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const part = (page, name) => page.locator(`[part~="${name}"]`);

/** Without the checks that wait for animation frames, which would be most of the suite's time. */
export async function press(page, ...names) {
  for (const name of names) await button(page, name).click({ force: true });
}

/** Runs `use(element, argument)` in the page. */
export const withElement = (page, use, argument) => page.locator('ogive-test').evaluate(use, argument);

export async function expectItemAfter(page, labels) {
  await expect(part(page, 'text')).toHaveText(inNode(labels).next().text);
  await expect(part(page, 'count')).toHaveText(`Question ${labels.length + 1}`);
}

export async function expectResultOf(page, labels, ...setup) {
  const { estimate } = inNode(labels, ...setup);
  await expect(part(page, 'score')).toContainText(
    Math.abs(estimate.score ?? estimate.theta).toFixed(estimate.score ? 1 : 2),
  );
  expect(await withElement(page, (element) => element.test.estimate)).toEqual(estimate);
}
