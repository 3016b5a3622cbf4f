import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundlers, viteIn } from './bundlers.js';
import { expect, test } from './fixtures.js';
import { EXPECTED, EXPECTED_SE } from './project.js';

function writePage(project, name, html) {
  writeFileSync(project.path(name), `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${html}`);
  return name;
}

/** Clicks through the page's `<ogive-test>` and returns the outcome. */
async function takeInElement(page) {
  const element = page.locator('ogive-test');
  await element.getByRole('button', { name: 'Start' }).click();
  const answer = () => element.evaluate(({ test }) => test.next() && String(sample.answers[test.next().id]));
  for (let name = await answer(); name; name = await answer())
    await element.getByRole('button', { name, exact: true }).click();
  return element.evaluate(({ test }) => sample.outcome(test));
}

async function expectApplication(page, url) {
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => ['warning', 'error'].includes(message.type()) && complaints.push(message.text()));
  await page.goto(url);
  expect(await page.evaluate(() => result)).toEqual({ page: EXPECTED, worker: EXPECTED, pool: EXPECTED_SE });
  expect(await takeInElement(page)).toBe(EXPECTED);
  expect(complaints).toEqual([]);
}

for (const [name, bundle] of Object.entries(bundlers)) {
  test(`${name} builds an application with a module worker, ogive/workers and the element`, async ({
    page,
    project,
    site,
  }) => {
    expect(await bundle(project.folder, ['src/index.js', 'src/worker.js'], name)).toEqual([]);
    const path = writePage(project, `${name}/index.html`, '<script type="module" src="index.js"></script>');
    await expectApplication(page, site + path);
  });
}

test("Vite's development server runs that application", async ({ page, project }) => {
  const warnings = [];
  const [vite, settings] = viteIn(project.folder, warnings);
  // Else Vite would also scan the pages that other tests have written.
  const optimizeDeps = { entries: 'index.html' };
  const server = await vite.createServer({ ...settings, optimizeDeps, server: { host: '127.0.0.1', port: 0 } });
  try {
    await server.listen();
    await expectApplication(page, server.resolvedUrls.local[0]);
    expect(warnings).toEqual([]);
  } finally {
    await server.close();
  }
});

test('a module worker imports it with no bundler', async ({ page, project, site }) => {
  await page.goto(site + writePage(project, 'blank.html', ''));
  const start = () =>
    new Promise((resolve, reject) => {
      const handlers = { onmessage: ({ data }) => resolve(data), onerror: reject };
      Object.assign(new Worker('unbundled-worker.js', { type: 'module' }), handlers);
    });
  expect(await page.evaluate(start)).toBe(EXPECTED);
});

const ADDED_BY_SCRIPT = { ogive: 'simulate', element: 'OgiveTestElement', jspsych: 'adaptiveTimeline' };

for (const [name, addition] of Object.entries(ADDED_BY_SCRIPT)) {
  test(`${name}.global.js is exported, and runs from a script tag on file://`, async ({ page, project }) => {
    const script = project.node('--print', `require.resolve('ogive/dist/${name}.global.js')`).stdout;
    const tags = `<script src="take.js"></script><script src="${pathToFileURL(script)}"></script>`;
    await page.goto(pathToFileURL(project.path(writePage(project, `${basename(script)}.html`, tags))).href);
    expect(await page.evaluate(() => sample.take(Ogive))).toBe(EXPECTED);
    expect(await page.evaluate(() => Object.keys(Ogive))).toContain(addition);
  });
}
