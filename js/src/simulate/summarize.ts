import { analysis } from '../analysis.js';
import type { BankIndex } from '../bank/bank.js';
import { load } from '../bank/load.js';
import type { Plan } from '../design/plan.js';
import { stopReasons } from '../design/stop.js';
import { finiteOrNull } from '../estimate/report.js';
import type { ExamineeResults, Simulation, Summary } from './types.js';

interface CoreSummary extends Record<'lengths' | 'stopShares' | 'exposure' | 'contentShares' | 'unused', Float64Array> {
  figures: Record<string, number>;
  classes: Record<string, number>[];
}

/** Array.from is ten times slower on a typed array. */
function toArray(values: Float64Array): number[] {
  const copy: number[] = [];
  for (let i = 0; i < values.length; i++) copy.push(values[i]);
  return copy;
}

const withNulls = (figures: Record<string, number>) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, finiteOrNull(value)]));

function toSummary({ items, groups }: BankIndex, summary: CoreSummary): Summary {
  const named = [...groups].filter(([name]) => name !== undefined);
  return {
    ...withNulls(summary.figures),
    classErrors: summary.classes.length > 0 ? summary.classes.map(withNulls) : null,
    lengthCounts: toArray(summary.lengths),
    stopReasons: Object.fromEntries(
      stopReasons.map((name, i) => [name, summary.stopShares[i]]).filter(([, share]) => share),
    ),
    exposure: toArray(summary.exposure),
    unusedItems: toArray(summary.unused).map((item) => items[item].id),
    contentShares: Object.fromEntries(named.map(([name, group]) => [name, summary.contentShares[group]])),
  } as unknown as Summary;
}

/** `itemCounts` has the times that each item was shown, band after band. */
export function summarize(
  index: BankIndex,
  plan: Plan,
  results: ExamineeResults,
  bandCuts: number[],
  itemCounts: Uint32Array,
): Pick<Simulation, 'summary' | 'bands'> {
  const summaries: CoreSummary[] = analysis().summarize(load(analysis(), index), plan, {
    ...results,
    bandCuts,
    itemCounts,
  });
  const summary = toSummary(index, summaries.pop() as CoreSummary);
  const bands = summaries.flatMap((band, i) =>
    band.figures.examinees > 0
      ? [{ from: bandCuts[i - 1] ?? null, to: bandCuts[i] ?? null, ...toSummary(index, band) }]
      : [],
  );
  return { summary, bands };
}
