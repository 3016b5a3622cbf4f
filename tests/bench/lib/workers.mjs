// What a second worker gains, and how soon an abort takes effect.
import { setTimeout as sleep } from 'node:timers/promises';
import { createBank } from 'ogive';
import { simulate } from 'ogive/workers';
import { requireAgreement } from './agreement.mjs';
import { duration, rate } from './report.mjs';
import { timeEachAsync } from './timing.mjs';

export async function scaling(items, examinees) {
  const study = (workers) => () => simulate(createBank({ items }), {}, { examinees, seed: 1, workers });
  requireAgreement('the scores of one worker and of two', (await study(1)()).theta, (await study(2)()).theta);
  const [one, two] = await timeEachAsync([study(1), study(2)]);
  const reference = rate('one worker', one / examinees, 'tests');
  return [reference, rate('Two workers', two / examinees, 'tests', { reference, target: 1.7, note: 'Same bits' })];
}

/** The seconds until the promise is rejected, and the processor time that is used from the abort on. */
async function abortOnce(bank) {
  const controller = new AbortController();
  const running = simulate(bank, {}, { examinees: 5e6, workers: 2, signal: controller.signal });
  await sleep(300);
  const [start, usage] = [performance.now(), process.cpuUsage()];
  controller.abort();
  await running.catch((error) => {
    if (error !== controller.signal.reason) throw error;
  });
  const rejected = (performance.now() - start) / 1000;
  // A rejection alone would not show that the workers have stopped.
  await sleep(300);
  const { user, system } = process.cpuUsage(usage);
  return { rejected, busy: (user + system) / 1e6 };
}

export async function abortLatency(items) {
  const bank = createBank({ items });
  const trials = [];
  while (trials.length < 5) trials.push(await abortOnce(bank));
  const worst = (name, key) =>
    duration(name, Math.max(...trials.map((trial) => trial[key])), 'ms', { atMost: 100, note: 'The worst of five' });
  return [worst('From abort to rejection', 'rejected'), worst('Processor time after an abort', 'busy')];
}
