// Usage: node tests/bench/run.mjs [suite ...] [--peers]
// A suite is a file in suites/ whose default export takes { peers } and yields tables, { title, rows }.
import { readdirSync } from 'node:fs';
import { TaskError } from '../../js/scripts/shell.mjs';
import { describeMachine, formatTable } from './lib/report.mjs';

const folder = new URL('suites/', import.meta.url);
const suites = readdirSync(folder).flatMap((file) => file.match(/^(.+)\.mjs$/)?.[1] ?? []);
const args = process.argv.slice(2);
const names = args.filter((arg) => arg !== '--peers');

try {
  const unknown = names.find((name) => !suites.includes(name));
  if (unknown) throw new TaskError(`Got ${unknown}; expected --peers or a suite: ${suites.join(', ')}.`);
  console.log(`${describeMachine()}\n`);
  for (const name of names.length ? names : suites) {
    const { default: suite } = await import(new URL(`${name}.mjs`, folder));
    console.log(`## ${name}\n`);
    for await (const table of suite({ peers: args.includes('--peers') })) console.log(formatTable(table));
  }
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
