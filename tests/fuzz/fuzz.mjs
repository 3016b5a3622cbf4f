// Runs cases in a child process with little memory, and starts another when one hangs or dies.
import { fork } from 'node:child_process';

/** Resolves with `{ cases, calls, refusals, findings }` after this many `cases` or `seconds`. */
export async function fuzz({ seed, cases = Infinity, seconds = Infinity, patience = 20, onFinding }) {
  const totals = { cases: 0, calls: 0, refusals: 0, findings: [] };
  const deadline = Date.now() + 1000 * seconds;
  const isOver = () => totals.cases >= cases || Date.now() >= deadline;
  const count = ({ calls = 0, refusals = 0, finding }) => {
    if (finding) totals.findings.push({ index: totals.cases, finding });
    if (finding) onFinding?.(totals.cases, finding);
    totals.cases++;
    totals.calls += calls;
    totals.refusals += refusals;
  };
  while (!isOver()) {
    const child = fork(new URL('worker.mjs', import.meta.url), [seed, totals.cases, cases].map(String), {
      execArgv: ['--max-old-space-size=256'],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    let ending = 'crashed or ran out of memory';
    const watchdog = setTimeout(() => {
      ending = `took over ${patience} s`;
      child.kill('SIGKILL');
    }, 1000 * patience);
    child.on('message', (message) => {
      watchdog.refresh();
      count(message);
      if (!isOver()) return;
      ending = undefined;
      child.kill('SIGKILL');
    });
    await new Promise((resolve) => child.on('close', resolve));
    clearTimeout(watchdog);
    if (ending) count({ finding: ending });
  }
  return totals;
}
