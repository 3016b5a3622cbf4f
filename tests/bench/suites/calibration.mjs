// Calibration: its speed, its memory, and with --peers its speed and results beside TAM and mirt.
import { fileURLToPath } from 'node:url';
import { calibrate } from 'ogive/calibrate';
import { capture, TaskError } from '../../../js/scripts/shell.mjs';
import { makeItems } from '../lib/banks.mjs';
import { fineLogLikelihood, guessingRows, pilotRows } from '../lib/pilots.mjs';
import { duration } from '../lib/report.mjs';
import { pilotOutcomes } from '../lib/small-pilots.mjs';
import { timeEach } from '../lib/timing.mjs';
import { errorsBesideMirt, MODELS, peerFit } from '../peers/calibrators.mjs';

const PILOT = { people: 5000, items: 40 };
const MOST_MEGABYTES = 500;

function inNewProcess(problem) {
  const script = fileURLToPath(new URL('../lib/first-calibration.mjs', import.meta.url));
  return JSON.parse(capture(process.execPath, [script, JSON.stringify(problem)]));
}

/** The peer's row, once our maximum-likelihood fit has proved to be at least as good. */
function peerRow(model, rows, bank) {
  const peer = peerFit(model, rows);
  const lead = fineLogLikelihood(bank, rows) - fineLogLikelihood(peer.bank, rows);
  if (!(lead > -1e-6)) throw new TaskError(`${peer.name}'s ${model} has a log-likelihood ${-lead} above Ogive's.`);
  return duration(peer.name, peer.seconds, 'ms', {
    note: `Its log-likelihood is ${lead.toPrecision(2)} below Ogive's`,
  });
}

function speed(model, peers) {
  const rows = pilotRows(model, PILOT.people, PILOT.items);
  const options = { model, standardErrors: false };
  const [estimates, both] = timeEach([() => calibrate(rows, options), () => calibrate(rows, { model })]);
  const first = Math.min(...[1, 2, 3].map(() => inNewProcess({ ...PILOT, ...options }).seconds));
  const { iterations } = calibrate(rows, options);
  const { bank } = calibrate(rows, { ...options, priors: null });
  const reference = peers ? peerRow(model, rows, bank) : undefined;
  return {
    title: `${model}: 5,000 people, 40 five-category items`,
    rows: [
      ...(reference ? [reference] : []),
      duration('Point estimates', estimates, 'ms', {
        reference,
        target: reference && 10,
        note: `${iterations} iterations`,
      }),
      duration('First call in a new process', first, 'ms', { reference, note: 'Also starts the wasm' }),
      duration('Standard errors', both - estimates, 'ms', { note: 'On top of the estimates' }),
    ],
  };
}

function scaling(model) {
  const rows = [25_000, 50_000, 100_000].map((people) => {
    const { seconds, megabytes } = inNewProcess({ model, people, items: 100 });
    const memory = `${megabytes.toFixed(0)} MB at peak, under ${MOST_MEGABYTES}: ${megabytes < MOST_MEGABYTES ? 'met' : '**missed**'}`;
    const note = `${((seconds / people) * 1e6).toFixed(0)} µs a person; ${memory}`;
    return duration(`${people.toLocaleString('en-US')} people`, seconds, 's', { note });
  });
  return { title: `${model}: 100 five-category items, from nested rows, with standard errors`, rows };
}

function standardErrors() {
  const rows = MODELS.map((model) => {
    const answers = model === '3PL' ? guessingRows(5000, 10) : pilotRows(model, 2000, 10);
    const note = `${answers.length.toLocaleString('en-US')} people`;
    return { name: model, value: 100 * errorsBesideMirt(model, answers), unit: '%', note };
  });
  return { title: "The largest difference from mirt's standard errors (Oakes), on 10 items", rows };
}

function smallPilots(people) {
  const rows = ['2PL', '3PL', 'GPCM', 'GRM'].map((model) => {
    const { usable, coverage } = pilotOutcomes(makeItems(model, 30), { people });
    return { name: model, value: 100 * coverage, unit: '%', note: `${usable} of 20 pilots gave a usable bank` };
  });
  return { title: `Coverage of 95% intervals, with 30 items calibrated on ${people} people`, rows };
}

export default function* calibration({ peers }) {
  for (const model of ['PCM', 'GPCM', 'GRM']) yield speed(model, peers);
  for (const model of ['GPCM', 'GRM']) yield scaling(model);
  for (const people of [100, 250]) yield smallPilots(people);
  if (peers) yield standardErrors();
}
