// The same comparison in WebKitGTK, which Playwright cannot drive. Run by `npm run test:webkit`.
import { spawn } from 'node:child_process';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { requireProgram } from '../../../js/scripts/shell.mjs';
import { assertSameBits } from './compare.js';

const port = process.env.PORT || '8082';

async function command(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

async function untilListening(tries = 100) {
  try {
    await command('GET', 'status');
  } catch (error) {
    if (tries === 0) throw error;
    await sleep(200);
    await untilListening(tries - 1);
  }
}

test("WebKit gives Node's items and scores, bit for bit", async (context) => {
  const advice = 'Install it with `apt-get install webkit2gtk-driver xvfb xauth`.';
  const [xvfb, driver] = ['xvfb-run', 'WebKitWebDriver'].map((name) => requireProgram([name], advice));
  // In a group of its own, so that the display, the driver and the browser end together.
  const { pid } = spawn(xvfb, ['-a', driver, `--port=${port}`], { detached: true, stdio: 'ignore' });
  context.after(() => process.kill(-pid));
  await untilListening();

  const alwaysMatch = { timeouts: { script: 180_000 } };
  const { sessionId, capabilities } = await command('POST', 'session', { capabilities: { alwaysMatch } });
  const execute = (script) => command('POST', `session/${sessionId}/execute/sync`, { script, args: [] });
  context.diagnostic(`${await assertSameBits(execute)} results agree in WebKitGTK ${capabilities.browserVersion}`);
  await command('DELETE', `session/${sessionId}`);
});
