// PCM tests, and one MEPV choice, beside mirtCAT.
import { fileURLToPath } from 'node:url';
import { createBank, rankItems } from 'ogive';
import { capture } from '../../../js/scripts/shell.mjs';
import { requireAgreement } from '../lib/agreement.mjs';
import { makeItems } from '../lib/banks.mjs';
import { responseRows } from '../lib/examinees.mjs';
import { liveTests } from '../lib/live-tests.mjs';
import { duration, rate } from '../lib/report.mjs';
import { timeEach } from '../lib/timing.mjs';
import { runR } from './r.mjs';
import { requireSameTests } from './same-tests.mjs';

const GRID = { lower: -6, upper: 6, points: 61 };

/** The seconds that a script reports, once `check` has passed the results of an untimed run. */
function timeMirtcat(script, items, inputs, check) {
  const run = (rounds) => runR('r-mirt', script, { steps: items.map(({ steps }) => steps), ...inputs, rounds });
  check(run(0));
  return run(3).seconds[0];
}

/** `timeOurs(items)` gives Ogive's seconds per test. */
export function mirtcatTests(timeOurs) {
  const items = makeItems('PCM', 1000);
  const rows = responseRows(items, 20);
  const check = (results) => requireSameTests('mirtCAT', items, rows, GRID, results);
  const theirs = timeMirtcat('mirtcat-tests.R', items, { rows }, check);
  const ours = timeOurs(items);
  const reference = rate('mirtCAT', theirs, 'tests', { note: 'Same items and scores' });
  return {
    title: 'PCM with EAP on 1,000 items, beside mirtCAT',
    rows: [reference, rate('Ogive', ours, 'tests', { reference })],
  };
}

function timeFirstRanking(problem) {
  const script = fileURLToPath(new URL('../lib/first-ranking.mjs', import.meta.url));
  return Math.min(...[1, 2, 3].map(() => Number(capture(process.execPath, [script, JSON.stringify(problem)]))));
}

export function mirtcatChoice() {
  const count = 300;
  const items = makeItems('PCM', count);
  const bank = createBank({ items });
  const answers = responseRows(items, 1)[0].slice(0, 5);
  const responses = { ...answers };
  const options = { criterion: 'MEPV' };

  const theirs = timeMirtcat('mirtcat-choice.R', items, { answers: [answers] }, ({ item, variances }) => {
    // mirtCAT weighs the answers by their probabilities at the estimate.
    const ranked = rankItems(bank, responses, { ...options, weights: 'plugin', quadrature: GRID });
    const values = ranked.toSorted((x, y) => x.item.index - y.item.index).map(({ value }) => value);
    requireAgreement('the MEPV choice (mirtCAT)', [ranked[0].item.index], item);
    requireAgreement('the MEPV values (mirtCAT)', values, variances, 1e-6);
  });

  const [all, plugin, best, test, newBank] = timeEach([
    () => rankItems(bank, responses, options),
    () => rankItems(bank, responses, { ...options, weights: 'plugin' }),
    () => rankItems(bank, responses, { ...options, limit: 1 }),
    liveTests(items, { selection: options }).run,
    () => rankItems(createBank({ items }), responses, options),
  ]);
  const first = timeFirstRanking({ count, responses, options });
  const reference = duration('mirtCAT', theirs, 'ms', { note: 'Same choice and values, with plug-in weights' });
  return {
    title: `One MEPV choice among ${count} five-category items, beside mirtCAT`,
    rows: [
      reference,
      duration('`rankItems`', all, 'µs', { reference, target: 2000 }),
      duration('`rankItems`, plug-in weights', plugin, 'µs', { reference, target: 2000 }),
      duration('`rankItems`, `limit: 1`', best, 'µs', { reference }),
      duration('A step of a live test', test / 20, 'µs', { reference, note: 'With the answer and the estimate' }),
      duration('First call on a new bank', newBank, 'ms', { reference, note: 'With `createBank`' }),
      duration('First call in a new process', first, 'ms', { reference, note: 'Also starts the wasm' }),
    ],
  };
}
