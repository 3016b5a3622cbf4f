import * as v from 'valibot';
import { indexOf } from '../bank/bank.js';
import type { Bank } from '../bank/types.js';
import { cuts, isBetween, isList, isRecord, list, parse, whole } from '../check/schema.js';
import { planOf } from '../design/plan.js';
import { parseDesign } from '../design/schema.js';
import { stopReasons } from '../design/stop.js';
import { OgiveError } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import { fingerprintOf } from '../test/fingerprint.js';
import { emptyResults } from './simulate.js';
import { summarize } from './summarize.js';
import type { ExamineeResults, Simulation } from './types.js';

const part = 'a result of simulate';
const schema = v.pipe(
  list(
    v.looseObject(
      {
        study: v.looseObject({ first: whole(0, 1e15), bandCuts: cuts }, part),
        summary: v.looseObject({ examinees: whole(1, limits.people) }, part),
        bands: list(v.looseObject({ examinees: whole(1, limits.people), exposure: list(v.number('a rate')) }, part)),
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
      const isSound =
        values.length === current.summary.examinees && Array.prototype.every.call(values, Number.isFinite);
      if (!isSound) throw refuse(`${name} is damaged`);
      joined.set(values, current.study.first - parts[0].study.first);
    }
  }
  if (!results.stopReason.every((reason) => isBetween(reason, 0, stopReasons.length - 1)))
    throw refuse('stopReason is damaged');
  return results;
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

  const width = bank.items.length;
  const itemCounts = new Uint32Array((study.bandCuts.length + 1) * width);
  for (const { from, exposure, examinees } of ordered.flatMap(({ bands }) => bands)) {
    const start = (study.bandCuts.indexOf(from as number) + 1) * width;
    for (let item = 0; item < width; item++) itemCounts[start + item] += Math.round(exposure[item] * examinees);
  }
  return {
    ...summarize(index, planOf(index, parseDesign(study.design)), results, study.bandCuts, itemCounts),
    ...results,
    ...(traces && { traces: ordered.flatMap((current) => current.traces ?? []) }),
    study,
  };
}
