import { type BatchScores, flagNames } from 'ogive';
import { type ResponseData, resultsToCsv } from 'ogive/io';
import { Chart } from '../charts/chart.js';
import { COLOURS, type Point } from '../charts/spec.js';
import { Figures } from '../ui/card.js';
import { download } from '../ui/download.js';
import { fileStem, fixed, whole } from '../ui/format.js';
import { Table } from '../ui/table.js';

/** Below this lz, a pattern is unlikely for anyone. */
const MISFIT = -2;

/** The share of people at or below each score, at up to 101 places: the curve that is called an ogive. */
function cumulative(thetas: Float64Array): Point[] {
  const sorted = thetas.toSorted();
  const places = Math.min(101, sorted.length);
  return Array.from({ length: places }, (_, i) => {
    const rank = Math.round((i * (sorted.length - 1)) / Math.max(1, places - 1));
    return { x: sorted[rank], y: (100 * (rank + 1)) / sorted.length };
  });
}

interface ScoresProps {
  fileName: string;
  data: ResponseData;
  scores: BatchScores;
  isStale: boolean;
}

export function Scores({ fileName, data: { personIds, occasions, covariates }, scores, isStale }: ScoresProps) {
  const { theta, se, score, answered, lz, infit, outfit, flags } = scores;
  const scored = theta.filter((_, i) => answered[i] > 0);
  const curve = cumulative(scored);
  const ifScored = (values: Float64Array | undefined, i: number) => (answered[i] > 0 ? values?.[i] : undefined);
  const markMisfit = (value = Number.NaN) =>
    value < MISFIT ? <strong class="warning">{fixed(value)}</strong> : fixed(value);
  const scaled = <T,>(cell: T) => (score ? [cell] : []);
  const row = (i: number) => [
    [personIds[i], ...(occasions ? [occasions[i]] : []), ...flagNames(flags[i])].join(' · '),
    fixed(ifScored(theta, i), 3),
    fixed(ifScored(se, i), 3),
    ...scaled(fixed(ifScored(score, i), 1)),
    answered[i],
    markMisfit(lz?.[i]),
    fixed(infit?.[i]),
    fixed(outfit?.[i]),
  ];
  // The file's own columns go beside the scores, under names that cannot replace one.
  const carried = Object.entries(covariates ?? {}).map(([name, values]) => [`file_${name}`, values]);
  const columns = { ...(occasions && { occasion: occasions }), ...scores, ...Object.fromEntries(carried) };
  const misfits = lz?.filter((value) => value < MISFIT).length ?? 0;
  return (
    <>
      <div class="spread">
        <Figures
          values={{
            'People scored': whole(scored.length),
            ...(scored.length < theta.length && { 'No answers': whole(theta.length - scored.length) }),
            'Unlikely patterns (lz < −2)': whole(misfits),
          }}
        />
        <button
          type="button"
          class="primary"
          disabled={isStale}
          onClick={() => download(`${fileStem(fileName)}-scores.csv`, resultsToCsv(columns, { personIds }))}
        >
          Download scores
        </button>
      </div>
      <div class="columns">
        <Table
          label="Scores"
          columns={['Person', 'θ', 'SE', ...scaled('Scaled'), 'Items', 'lz', 'Infit', 'Outfit']}
          count={personIds.length}
          row={row}
        />
        <Chart
          title="Distribution of scores"
          summary={`Scores run from ${fixed(curve[0]?.x)} to ${fixed(curve.at(-1)?.x)}.`}
          x={{ label: 'Estimate θ' }}
          y={{ label: '% of people at or below', digits: 1, domain: [0, 100] }}
          series={[
            { name: '% of people', colour: COLOURS.accent, style: curve.length > 20 ? 'area' : 'dots', points: curve },
          ]}
          height={340}
        />
      </div>
    </>
  );
}
