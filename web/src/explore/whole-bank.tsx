import { type Bank, marginalReliability, type TestPoint, testCurves } from 'ogive';
import { bankToCsv, bankToJson } from 'ogive/io';
import { abilityAxis, metricOf } from '../banks/defaults.js';
import { Chart } from '../charts/chart.js';
import { ABILITY, byAbility, COLOURS } from '../charts/spec.js';
import { Card, Figures } from '../ui/card.js';
import { download } from '../ui/download.js';
import { fileStem, fixed } from '../ui/format.js';
import { Outcome } from '../ui/outcome.js';
import { useJob } from '../ui/use-job.js';

const CURVES = [
  ['information', 'Test information', 'Information'],
  ['se', 'Standard error', 'SE'],
  ['expectedScore', 'Expected raw score', 'Raw score'],
] as const;

function Curves({ bank, curves, reliability }: { bank: Bank; curves: TestPoint[]; reliability: number | undefined }) {
  const peak = curves.reduce((best, point) => (point.information > best.information ? point : best));
  // Far from the items the SE grows without bound, and would flatten the part that matters.
  const highestSe = Math.max(metricOf(bank).unit, 3 * (peak.se ?? 0));
  const drawn = curves.map((point) => ((point.se ?? 0) > highestSe ? { ...point, se: null } : point));
  return (
    <>
      <Figures
        values={{
          'Marginal reliability': fixed(reliability, 3),
          'Most precise near θ': fixed(peak.theta, 1),
          'SE there': fixed(peak.se, 3),
        }}
      />
      <div class="columns thirds">
        {CURVES.map(([key, title, label]) => (
          <Chart
            key={key}
            title={title}
            summary={`It is ${fixed(peak[key])} at ${fixed(peak.theta)}, where the bank is most precise.`}
            x={ABILITY}
            y={{ label }}
            series={[
              {
                name: label,
                colour: COLOURS.accent,
                style: key === 'information' ? 'area' : undefined,
                points: byAbility(drawn, (row) => row[key]),
              },
            ]}
            height={210}
          />
        ))}
      </div>
    </>
  );
}

export function WholeBank({ name, bank }: { name: string; bank: Bank }) {
  const curves = useJob(() => testCurves(bank, abilityAxis(bank)), [bank]);
  // Jeffreys' prior describes no population, so it has no reliability.
  const reliability = useJob(() => (bank.prior.type === 'jeffreys' ? undefined : marginalReliability(bank)), [bank]);
  return (
    <Card title="The whole bank" note="What a test of every item would achieve.">
      <Outcome job={curves}>{(value) => <Curves bank={bank} curves={value} reliability={reliability.value} />}</Outcome>
      <div class="actions">
        <button type="button" onClick={() => download(`${fileStem(name)}.json`, bankToJson(bank))}>
          Save bank as JSON
        </button>
        <button type="button" onClick={() => download(`${fileStem(name)}.csv`, bankToCsv(bank))}>
          Save bank as CSV
        </button>
      </div>
    </Card>
  );
}
