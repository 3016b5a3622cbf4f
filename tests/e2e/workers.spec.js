import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import * as ogive from 'ogive';
import { bundle } from '../../js/scripts/bundle.mjs';
import { sampleItems } from '../unit/support/banks.js';

const items = sampleItems('mixed', 40).map((item, id) => ({ id, ...item }));
const STRICT_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
const HTML = '<!doctype html><meta charset="utf-8"><title>Workers</title><script src="app.js"></script>';
let folder;

// As an application would be: bundled and minified, with no setting about workers.
test.beforeAll(async () => {
  folder = join(test.info().project.outputDir, `workers-page-${test.info().workerIndex}`);
  mkdirSync(folder, { recursive: true });
  const entry = join(folder, 'entry.js');
  writeFileSync(entry, "export { createBank } from 'ogive';\nexport * from 'ogive/workers';\n");
  const [{ code }] = await bundle(entry, { format: 'iife', name: 'app', minify: true });
  writeFileSync(join(folder, 'app.js'), code);
  writeFileSync(join(folder, 'index.html'), HTML);
});

async function serve(page, policy) {
  await page.route('**/workers/*', (route) => {
    const path = join(folder, route.request().url().split('/').at(-1));
    return route.fulfill({ path, headers: { 'content-security-policy': policy } });
  });
  await page.goto('workers/index.html');
}

/** Runs in Node and in the page. JSON writes each double exactly. */
async function everyJob([items, extra], api = globalThis.app) {
  const bank = api.createBank({ items });
  const design = { selection: { randomesque: 3 }, stop: { se: 0.3, maxItems: 10 } };
  const { rows } = await api.generateResponses(bank, { examinees: 300, missing: 0.1, seed: 1, ...extra });
  const results = await Promise.all([
    api.simulate(bank, design, { examinees: 1000, seed: 1, ...extra }),
    api.scoreBatch(bank, rows, { method: 'WL', ...extra }),
    api.tuneExposure(bank, design, { ceiling: 0.4, examinees: 500, seed: 1, ...extra }),
  ]);
  return JSON.stringify([rows, ...results]);
}

function abortOnProgress(items) {
  const { createBank, simulate } = globalThis.app;
  const controller = new AbortController();
  const options = { examinees: 1e6, workers: 2, signal: controller.signal, onProgress: () => controller.abort() };
  return simulate(createBank({ items }), { selection: { criterion: 'MEI' } }, options).catch(({ name }) => name);
}

const ways = {
  'under a strict policy': (page) => serve(page, `${STRICT_POLICY}; worker-src blob:`),
  'from a file': (page) => page.goto(pathToFileURL(join(folder, 'index.html')).href),
};

for (const [way, open] of Object.entries(ways)) {
  test(`workers give Node's bits before and after an abort, ${way} @firefox`, async ({ page }) => {
    const expected = await everyJob([items, {}], ogive);
    await open(page);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
    expect(await page.evaluate(everyJob, [items, { workers: 2 }])).toBe(expected);
    expect(await page.evaluate(abortOnProgress, items)).toBe('AbortError');
    expect(await page.evaluate(everyJob, [items, { workers: 3 }])).toBe(expected);
  });
}

test('a policy that forbids workers gives an error that says what to allow @firefox', async ({ page }) => {
  await serve(page, STRICT_POLICY);
  await expect(page.evaluate(everyJob, [items, { workers: 2 }])).rejects.toThrow('worker-src blob:');
});
