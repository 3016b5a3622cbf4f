import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertSameBits } from '../same-bits/compare.js';
import { openWebKit } from './driver.js';

const SITE_PORT = '8083';
const SITE = `http://127.0.0.1:${SITE_PORT}/`;

/** Defines `all(selector)`, which also looks inside the test element. */
const ALL = `const all = (selector) => [document, document.querySelector('ogive-test')?.shadowRoot]
  .flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])]);`;

function actionsIn({ execute }) {
  async function until(expression, ...args) {
    for (let tries = 0; tries < 150; tries++) {
      const value = await execute(`${ALL} return ${expression}`, ...args);
      if (value) return value;
      await sleep(200);
    }
    assert.fail(
      `Never true: ${expression} for ${args}. The page says: ${await execute('return document.body.innerText')}`,
    );
  }
  const pressing = `all('button').filter((each) => each.textContent === arguments[0] && !each.disabled)
    .slice(0, 1).map((each) => each.click()).length`;
  const showing = `all('p, dt, span').some((each) => each.textContent.includes(arguments[0]))`;
  return { until, press: (label) => until(pressing, label), expectText: (text) => until(showing, text) };
}

test('WebKit', async (context) => {
  const server = spawn(process.execPath, ['js/scripts/serve.mjs'], { env: { ...process.env, PORT: SITE_PORT } });
  context.after(() => server.kill());
  await once(server.stdout, 'data');
  const browser = await openWebKit(context);
  const { until, press, expectText } = actionsIn(browser);

  await context.test("gives Node's items and scores, bit for bit", async () => {
    context.diagnostic(`${await assertSameBits(browser.execute)} results agree in WebKitGTK ${browser.version}`);
  });

  await context.test('keeps a test through a reload and a pause', async () => {
    await browser.goTo(SITE);
    await press('Start');
    await press('Agree');
    await browser.reload();
    await expectText('Question 2');
    await press('Pause');
    await browser.reload();
    await press('Continue');
    await expectText('Question 2');
  });

  await context.test('calibrates in a worker, and keeps the file and the fit', async () => {
    await browser.goTo(`${SITE}#/calibrate`);
    await press('Use simulated answers');
    await expectText('Log-likelihood');
    assert.equal(await browser.execute(`return document.querySelector('main > [role=alert]')?.textContent`), null);
    await browser.reload();
    await press('Design a test');
    await expectText('RMSE');
    assert.equal(await until(`all('select')[0].value`), 'simulated-pilot, calibrated');
  });
});
