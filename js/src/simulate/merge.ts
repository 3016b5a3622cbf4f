import * as v from 'valibot';
import { indexOf } from '../bank/bank.js';
import type { Bank } from '../bank/types.js';
import { between, cuts, isBetween, isList, isRecord, list, parse, whole } from '../check/schema.js';
import { planOf } from '../design/plan.js';
import { parseDesign } from '../design/schema.js';
import { stopReasons } from '../design/stop.js';
import { OgiveError } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import { fingerprintOf } from '../test/fingerprint.js';
import { emptyResults } from './simulate.js';
import { summarize } from './summarize.js';
import type { ExamineeResults, Simulation, TraceEntry } from './types.js';

const part = 'a result of simulate';
const schema = v.pipe(
  list(
    v.looseObject(
      {
        study: v.looseObject({ first: whole(0, 1e15), bandCuts: cuts }, part),
        summary: v.looseObject({ examinees: whole(1, limits.people) }, part),
        bands: list(v.looseObject({ examinees: whole(1, limits.people), exposure: list(between(0, 1)) }, part)),
      },
      part,
    ),
  ),
  v.check((parts) => parts.length > 0, 'expected at least one'),
);

const refuse = (problem: string) => new OgiveError('invalid-option', `The parts cannot be merged: ${problem}.`);

/** The same for equal data, whatever the order of its keys. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, inner) =>
    isRecord(inner) ? Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)) : inner,
  );

function checkSequence(parts: Simulation[]): void {
  const identity = ({ study, trueTheta, traces }: Simulation) =>
    canonical([{ ...study, first: 0 }, !trueTheta, !traces]);
  parts.forEach((current, i) => {
    if (identity(current) !== identity(parts[0])) throw refuse('they differ in bank, design, seed or options');
    const due = i === 0 ? current.study.first : parts[i - 1].study.first + parts[i - 1].summary.examinees;
    if (current.study.first !== due)
      throw refuse(`one starts at examinee ${current.study.first}, where ${due} is next`);
  });
}

function joinResults(parts: Simulation[], total: number): ExamineeResults {
  const results = emptyResults(total, Boolean(parts[0].trueTheta), Boolean(parts[0].class));
  for (const [name, joined] of Object.entries(results)) {
    for (const current of parts) {
      // JSON turns a typed array into an object.
      const column: unknown = current[name as keyof ExamineeResults];
      const values = isList(column) ? column : Object.values(column ?? {});
      if (values.length !== current.summary.examinees) throw refuse(`${name} is damaged`);
      const start = current.study.first - parts[0].study.first;
      for (let i = 0; i < values.length; i++) {
        joined[start + i] = values[i];
        // A typed array silently coerces what it cannot hold.
        if (!Number.isFinite(values[i]) || joined[start + i] !== values[i]) throw refuse(`${name} is damaged`);
      }
    }
  }
  if (!results.stopReason.every((reason) => isBetween(reason, 0, stopReasons.length - 1)))
    throw refuse('stopReason is damaged');
  return results;
}

/** The times that each item was shown, band after band, recovered from the bands' rates. */
function joinCounts(parts: Simulation[], width: number): Uint32Array {
  const { bandCuts } = parts[0].study;
  const edges = [null, ...bandCuts];
  const counts = new Uint32Array(edges.length * width);
  for (const { bands, summary } of parts) {
    const isSound =
      bands.every(({ from, exposure }) => edges.includes(from) && exposure.length === width) &&
      bands.reduce((sum, { examinees }) => sum + examinees, 0) === summary.examinees;
    if (!isSound) throw refuse('bands is damaged');
    for (const { from, exposure, examinees } of bands) {
      const start = edges.indexOf(from) * width;
      for (let item = 0; item < width; item++) counts[start + item] += Math.round(exposure[item] * examinees);
    }
  }
  return counts;
}

/** A part that has travelled holds copies of the items, which give way to the bank's own. */
function tracesOn({ items }: Bank, { traces, summary }: Simulation): TraceEntry[][] {
  const damaged = () => refuse('traces is damaged');
  if (!Array.isArray(traces) || traces.length !== summary.examinees || !traces.every(Array.isArray)) throw damaged();
  return traces.map((trace: TraceEntry[]) =>
    trace.map((entry) => {
      const item = items[entry?.item?.index];
      if (!item) throw damaged();
      return { ...entry, item };
    }),
  );
}

/**
 * Joins the parts of a study that was split with `first`, into exactly what one run would have given. They may have
 * travelled as JSON, and may come in any order.
 */
export function mergeSimulations(bank: Bank, parts: readonly Simulation[]): Simulation {
  const index = indexOf(bank);
  const ordered = (parse(schema, parts, 'parts') as unknown as Simulation[]).sort(
    (a, b) => a.study.first - b.study.first,
  );
  const [{ study, traces }] = ordered;
  if (study.bank !== fingerprintOf(index))
    throw new OgiveError('bank-mismatch', 'The parts were simulated on another bank.');
  checkSequence(ordered);
  const total = ordered.reduce((sum, { summary }) => sum + summary.examinees, 0);
  checkLimit(total, limits.people, 'people');
  const results = joinResults(ordered, total);
  const itemCounts = joinCounts(ordered, bank.items.length);
  return {
    ...summarize(index, planOf(index, parseDesign(study.design)), results, study.bandCuts, itemCounts),
    ...results,
    ...(traces && { traces: ordered.flatMap((current) => tracesOn(bank, current)) }),
    study,
  };
}
