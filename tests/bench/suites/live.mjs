// Tests of 20 items driven by next() and answer(), on a bank that is already in use. Drawing the answers is included.
import { MODELS, makeItems } from '../lib/banks.mjs';
import { liveTests } from '../lib/live-tests.mjs';
import { rate } from '../lib/report.mjs';
import { timeEach } from '../lib/timing.mjs';
import { yardstick } from '../lib/yardstick.mjs';
import { jscatTests } from '../peers/jscat.mjs';
import { mirtcatChoice, mirtcatTests } from '../peers/mirtcat.mjs';

const ESTIMATORS = ['EAP', 'MAP', 'ML', 'WL'];
const CRITERIA = ['MFI', 'MLWI', 'MPWI', 'MEI', 'MEPV', 'KL', 'KLP', 'progressive', 'proportional', 'random', 'order'];
const RIGHT_WRONG_CRITERIA = ['MFI', 'GDI', 'GDIP', 'bOpt', 'thOpt'];
// For the many cases that have no target.
const BRIEF = { rounds: 3, warmUp: 0.15 };

const rowOf = (name, tests, seconds, extra) => rate(name, seconds, 'tests', { note: tests.accuracy(), ...extra });

function besideYardstick(count, target) {
  const plain = yardstick(count);
  const tests = liveTests(makeItems('PCM', count));
  const [seconds, ...plainSeconds] = timeEach([tests.run, ...plain.works], { warmUp: 0.3 });
  const reference = plain.row(...plainSeconds);
  const rows = [reference, rowOf('Ogive', tests, seconds, { reference, target })];
  return { title: `PCM on ${count.toLocaleString('en-US')} items, beside the yardstick`, rows };
}

/** A row for each `{ name, model, design, target }`, relative to the first. */
function compare(title, cases, timing) {
  const tests = cases.map(({ model, design }) => liveTests(makeItems(model, 1000), design));
  const seconds = timeEach(
    tests.map(({ run }) => run),
    timing,
  );
  const [reference, ...others] = cases.map(({ name, target }, i) => rowOf(name, tests[i], seconds[i], { target }));
  return { title: `${title}, on 1,000 items`, rows: [reference, ...others.map((row) => ({ ...row, reference }))] };
}

function models() {
  const targets = { GRM: 0.5, '3PL': 0.5 };
  const cases = [...MODELS, 'mixed'].map((model) => ({ name: model, model, target: targets[model] }));
  return compare('Models, with EAP and MFI', cases);
}

function estimators(model, methods) {
  const cases = methods.map((method) => ({ name: method, model, design: { estimator: { method } } }));
  return compare(`Estimators, with ${model} and MFI`, cases, BRIEF);
}

function criteria(model, names) {
  const cases = names.map((criterion) => ({ name: criterion, model, design: { selection: { criterion } } }));
  return compare(`Criteria, with ${model} and EAP`, cases, BRIEF);
}

export default function* live({ peers }) {
  yield besideYardstick(1000, 2);
  yield besideYardstick(10_000);
  yield models();
  yield estimators('GRM', ESTIMATORS);
  yield estimators('3PL', [...ESTIMATORS, 'robust']);
  yield criteria('PCM', CRITERIA);
  yield criteria('3PL', RIGHT_WRONG_CRITERIA);
  if (!peers) return;
  const timeOurs = (items) => timeEach([liveTests(items).run])[0];
  yield jscatTests(timeOurs, 2000);
  yield mirtcatTests(timeOurs);
  yield mirtcatChoice();
}
