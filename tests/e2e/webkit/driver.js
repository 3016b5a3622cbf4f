// Drives WebKitGTK, which Playwright cannot. Its tests are run by `npm run test:webkit`.
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { requireProgram } from '../../../js/scripts/shell.mjs';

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

/** Opens the browser until the test of this context ends. */
export async function openWebKit(context) {
  const advice = 'Install it with `apt-get install webkit2gtk-driver xvfb xauth`.';
  const [xvfb, driver] = ['xvfb-run', 'WebKitWebDriver'].map((name) => requireProgram([name], advice));
  // In a group of its own, so that the display, the driver and the browser end together.
  const { pid } = spawn(xvfb, ['-a', driver, `--port=${port}`], { detached: true, stdio: 'ignore' });
  context.after(() => process.kill(-pid));
  await untilListening();

  const alwaysMatch = { timeouts: { script: 180_000 } };
  const { sessionId, capabilities } = await command('POST', 'session', { capabilities: { alwaysMatch } });
  const inSession = (path, body = {}) => command('POST', `session/${sessionId}/${path}`, body);
  return {
    version: capabilities.browserVersion,
    execute: (script, ...args) => inSession('execute/sync', { script, args }),
    goTo: (url) => inSession('url', { url }),
    reload: () => inSession('refresh'),
  };
}
