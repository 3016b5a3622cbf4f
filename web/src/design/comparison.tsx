import type { Summary } from 'ogive';
import { Chart } from '../charts/chart.js';
import type { Point, Series } from '../charts/spec.js';
import { fixed, percent, whole } from '../ui/format.js';
import { Table } from '../ui/table.js';
import type { Study } from './study.js';

type NamedStudy = Study & { name: string; colour: string };
type Measure = [name: string, read: (summary: Summary, study: Study) => string];

const MEASURES: Measure[] = [
  ['Mean length (range)', (summary) => `${fixed(summary.meanLength, 1)} (${summary.minLength}–${summary.maxLength})`],
  ['RMSE', ({ rmse }) => fixed(rmse, 3)],
  ['Bias', ({ bias }) => fixed(bias, 3)],
  ['Reliability', ({ reliability }) => fixed(reliability, 3)],
  ['95% interval coverage', ({ coverage }) => percent(coverage, 1)],
  ['Reached the target SE', (_, { precise }) => percent(precise, 1)],
  ['Classified correctly', ({ classificationAccuracy }) => percent(classificationAccuracy, 1)],
  ['Clear fails decided as passes', ({ classErrors }) => percent(classErrors?.[0].falseAbove, 1)],
  ['Clear passes decided as fails', ({ classErrors }) => percent(classErrors?.[1].falseBelow, 1)],
  ['Fails left undecided', ({ classErrors }) => percent(classErrors?.[0].undecided, 1)],
  ['Passes left undecided', ({ classErrors }) => percent(classErrors?.[1].undecided, 1)],
  ['Highest exposure', ({ maxExposure }) => percent(maxExposure, 1)],
  ['Overlap between tests', ({ overlap }) => percent(overlap, 1)],
  ['Unused items', ({ unusedItems }) => whole(unusedItems.length)],
];

function measuresOf(studies: Study[]): Measure[] {
  const groups = studies.some(({ design }) => design.content) ? Object.keys(studies[0].summary.contentShares) : [];
  const shares = groups.map(
    (group): Measure => [`Share of ${group}`, ({ contentShares }) => percent(contentShares[group], 1)],
  );
  return [...MEASURES, ...shares].filter(([, read]) =>
    studies.some((study) => read(study.summary, study) !== percent(null)),
  );
}

const lengths = ({ summary }: Study): Point[] =>
  summary.lengthCounts.flatMap((count, x) => (count > 0 ? [{ x, y: (100 * count) / summary.examinees }] : []));

const errors = ({ bands }: Study): Point[] =>
  bands.flatMap(({ from, to, rmse, bias }) =>
    from === null || to === null ? [] : [{ x: (from + to) / 2, y: rmse, note: `bias ${fixed(bias, 3)}` }],
  );

/** Up to the first item that nobody saw: in a large bank, the rest would be a flat line that hides the curve. */
const exposures = ({ summary }: Study): Point[] =>
  summary.exposure
    .toSorted((a, b) => b - a)
    .filter((_, i, rates) => i === 0 || rates[i - 1] > 0)
    .map((rate, i) => ({ x: i + 1, y: 100 * rate }));

export function Comparison({ studies }: { studies: NamedStudy[] }) {
  const measures = measuresOf(studies);
  const series = (points: (study: Study) => Point[], style?: Series['style']) =>
    studies.map((study) => ({ name: study.name, colour: study.colour, style, points: points(study) }));
  const inWords = (measure: string) => {
    const [, read] = MEASURES.find(([name]) => name.startsWith(measure)) as Measure;
    return `${measure}: ${studies.map((study) => `${study.name} ${read(study.summary, study)}`).join('; ')}.`;
  };
  return (
    <>
      <div class="columns tight">
        <Chart
          title="Error by ability"
          summary={inWords('RMSE')}
          x={{ label: 'True ability θ' }}
          y={{ label: 'RMSE' }}
          series={series(errors, 'dots')}
          height={200}
        />
        <Chart
          title="Test length"
          summary={inWords('Mean length')}
          x={{ label: 'Items', digits: 0 }}
          y={{ label: '% of examinees', digits: 1 }}
          series={series(lengths, 'bars')}
          height={200}
        />
      </div>
      <Table
        label="Simulation results"
        columns={['Measure', ...studies.map(({ name }) => name)]}
        count={measures.length}
        row={(i) => [measures[i][0], ...studies.map((study) => measures[i][1](study.summary, study))]}
        pageSize={20}
      />
      <Chart
        title="Item exposure"
        summary={inWords('Highest exposure')}
        x={{ label: 'Items, most used first', digits: 0 }}
        y={{ label: '% of examinees', digits: 1 }}
        series={series(exposures)}
        height={190}
      />
    </>
  );
}
