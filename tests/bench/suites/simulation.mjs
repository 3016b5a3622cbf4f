// Whole studies of 20-item tests, and batch scoring, with default settings. Every timing includes `createBank`.
import { fileURLToPath } from 'node:url';
import { createBank, scoreBatch, simulate } from 'ogive';
import { capture } from '../../../js/scripts/shell.mjs';
import { requireAgreement } from '../lib/agreement.mjs';
import { makeItems } from '../lib/banks.mjs';
import { responseRows } from '../lib/examinees.mjs';
import { describeAccuracy } from '../lib/live-tests.mjs';
import { rate } from '../lib/report.mjs';
import { timeEach } from '../lib/timing.mjs';
import { abortLatency, scaling } from '../lib/workers.mjs';
import { yardstick } from '../lib/yardstick.mjs';
import { jscatTests } from '../peers/jscat.mjs';
import { mirtScores } from '../peers/mirt.mjs';
import { mirtcatTests } from '../peers/mirtcat.mjs';

const PEOPLE = 100_000;
const CONTENT = { a: 4, b: 3, c: 2, d: 1 };

function study(items, design = {}) {
  let rmse;
  return {
    run: () => (rmse = simulate(createBank({ items }), design, { examinees: PEOPLE, seed: 1 }).summary.rmse),
    row: (name, seconds, extra) =>
      rate(name, seconds / PEOPLE, 'tests', { note: describeAccuracy(rmse, PEOPLE), ...extra }),
  };
}

function studies() {
  const pcm = makeItems('PCM', 1000);
  const grouped = pcm.map((item, i) => ({ ...item, group: Object.keys(CONTENT)[i % 4] }));
  const others = Object.entries({
    'PCM on 10,000 items': study(makeItems('PCM', 10_000)),
    GRM: study(makeItems('GRM', 1000)),
    '3PL': study(makeItems('3PL', 1000)),
    'All ten models mixed': study(makeItems('mixed', 1000)),
    'PCM, randomesque 5': study(pcm, { selection: { randomesque: 5 } }),
    'PCM, four content groups': study(grouped, { content: CONTENT }),
  });
  const [plain, main] = [yardstick(1000), study(pcm)];
  const [whole, setUp, seconds, ...rest] = timeEach([...plain.works, main.run, ...others.map(([, { run }]) => run)]);
  const first = plain.row(whole, setUp);
  const reference = main.row('PCM', seconds, { reference: first, target: 10 });
  const rows = others.map(([name, { row }], i) => row(name, rest[i], { reference, target: 0.5 }));
  return { title: '100,000 tests on 1,000 items, one thread', rows: [first, reference, ...rows] };
}

function batchScoring(peers) {
  const items = makeItems('PCM', 40);
  const nested = responseRows(items, PEOPLE);
  const works = [nested, Int8Array.from(nested.flat())].map((rows) => () => scoreBatch(createBank({ items }), rows));
  requireAgreement('the scores of nested and flat rows', works[0]().theta, works[1]().theta);
  const reference = peers && mirtScores(items, nested);
  // Without mirt, 50 times the 8,000 rows/s that it usually scores.
  const goal = reference ? { reference, target: 50 } : { atLeast: 400_000 };
  const rows = timeEach(works).map((seconds, i) =>
    rate(['Nested arrays', 'One Int8Array'][i], seconds / PEOPLE, 'rows', goal),
  );
  return { title: 'EAP scores of 100,000 × 40 PCM answers, one thread', rows: reference ? [reference, ...rows] : rows };
}

function newProcess() {
  const script = fileURLToPath(new URL('../lib/whole-study.mjs', import.meta.url));
  const run = (examinees) => JSON.parse(capture(process.execPath, [script, '1000', String(examinees)]));
  const seconds = Math.min(...[1, 2, 3].map(() => run(PEOPLE).seconds));
  return {
    title: 'PCM on 1,000 items, in a new process',
    rows: [
      rate('100,000 tests', seconds / PEOPLE, 'tests', { note: 'Also starts the wasm' }),
      { name: '1,000,000 tests', value: run(1e6).bytes / 1e6, unit: 'MB', atMost: 300, note: 'Peak resident memory' },
    ],
  };
}

export default async function* simulation({ peers }) {
  // First, because on Linux a child's peak memory starts from its parent's.
  yield newProcess();
  yield studies();
  const pcm = makeItems('PCM', 1000);
  yield {
    title: '100,000 PCM tests on workers',
    rows: [...(await scaling(pcm, PEOPLE)), ...(await abortLatency(pcm))],
  };
  yield batchScoring(peers);
  if (!peers) return;
  const timeOurs = (items) => timeEach([study(items).run], { rounds: 3 })[0] / PEOPLE;
  yield jscatTests(timeOurs);
  yield mirtcatTests(timeOurs);
}
