// A user's project outside the checkout: the files of ./consumer, with Ogive installed into it.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const checkout = fileURLToPath(new URL('../..', import.meta.url));

/** What consumer/take.js must give: the items of most information, and the posterior by direct integration. */
export const EXPECTED_SE = '0.64370';
export const EXPECTED = `q3 q4 q2: 0.81104 (${EXPECTED_SE})`;

export function createProject() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ogive-consumer-')));
  cpSync(new URL('consumer', import.meta.url), folder, { recursive: true });
  return folder;
}

/** Runs a program without the settings that `npm test` passes down, which would point npm back at the checkout. */
export function attempt(cwd, command, args, settings = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|FORCE_COLOR$|NODE_TEST_CONTEXT$)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), NO_COLOR: '1', ...settings };
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  if (error) throw error;
  return { status, stdout: stdout.trim(), stderr: stderr.trim() };
}

/** As `attempt`, but a failure throws. */
export function execute(cwd, command, args, settings) {
  const result = attempt(cwd, command, args, settings);
  if (result.status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${result.stdout}\n${result.stderr}`);
  return result;
}

export const install = (folder, source, flags = []) =>
  execute(folder, 'npm', ['install', '--no-audit', '--no-fund', '--foreground-scripts', ...flags, source]);
