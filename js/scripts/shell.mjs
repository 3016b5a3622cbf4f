// Finds and runs programs. Only Node built-ins here: this runs before `npm ci`.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A failure that the message explains in full, so no stack trace is shown. */
export class TaskError extends Error {}

/** The path of the first of these programs that is on PATH, if any is. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function requireProgram(names, advice) {
  const path = findProgram(...names);
  if (!path) throw new TaskError(`${names[0]} is not on PATH. ${advice}`);
  return path;
}

/** Runs a program to its end, and returns its output if `stdio` pipes it. */
export function run(command, args, { env, stdio = 'inherit', advice = '' } = {}) {
  const result = spawnSync(command, args, { env: { ...process.env, ...env }, stdio, encoding: 'utf8' });
  if (result.status === 0) return result.stdout?.trim();
  const reason = result.error?.message ?? result.signal ?? `exit code ${result.status}`;
  throw new TaskError(`${result.stdout ?? ''}${command} failed (${reason}). ${advice}`.trim());
}

export const capture = (command, args, options) => run(command, args, { stdio: ['ignore', 'pipe', 2], ...options });

/** Runs a set-up step. It reports on stderr, which leaves stdout to `npm pack --json` and the benchmark. */
export const runStep = (command, args, options) => run(command, args, { stdio: ['ignore', 2, 2], ...options });
