import { type AdaptiveTest, type Bank, type HistoryEntry, posteriorDensity } from 'ogive';
import { abilityAxis } from '../banks/defaults.js';
import { Chart } from '../charts/chart.js';
import { byAbility, COLOURS, type Series } from '../charts/spec.js';
import { fixed } from '../ui/format.js';
import { reasonFor } from './reasons.js';
import { responsesOf } from './responses.js';

const SCORE = { label: 'Score θ' };
const MOST_REASONS = 30;

function Posterior({ bank, history }: { bank: Bank; history: HistoryEntry[] }) {
  const thetas = abilityAxis(bank, 161);
  const after = (count: number) =>
    byAbility(posteriorDensity(bank, responsesOf(history.slice(0, count)), { thetas }), ({ density }) => density);
  const half = Math.floor(history.length / 2);
  const series: Series[] = [{ name: 'Before any answer', colour: COLOURS.muted, style: 'dashed', points: after(0) }];
  if (half > 0) series.push({ name: `After ${half}`, colour: COLOURS.second, points: after(half) });
  const last = history.at(-1);
  if (last) series.push({ name: 'Now', colour: COLOURS.accent, style: 'area', points: after(history.length) });
  return (
    <Chart
      title="Where the score could be"
      summary={
        last
          ? `It has narrowed to ${fixed(last.theta)}, give or take ${fixed(last.se)}.`
          : 'The prior, before any answer.'
      }
      x={SCORE}
      y={{ label: 'Posterior density' }}
      series={series}
      height={190}
    />
  );
}

function Path({ history }: { history: HistoryEntry[] }) {
  const points = history.map(({ theta, se }, i) => ({
    x: i + 1,
    y: theta,
    band: [theta - se, theta + se] as [number, number],
  }));
  return (
    <Chart
      title="The estimate ± SE after each answer"
      summary={`It went from ${fixed(points[0].y)} to ${fixed(points.at(-1)?.y)}.`}
      x={{ label: 'Question', digits: 0, domain: [1, Math.max(5, points.length)] }}
      y={SCORE}
      series={[{ name: 'Estimate', colour: COLOURS.accent, style: 'dots', points }]}
      height={180}
    />
  );
}

function Reasons({ test }: { test: AdaptiveTest }) {
  const items = [...test.history.map(({ item }) => item), test.next()].filter((item) => item !== null);
  const latestFirst = [...items.entries()].reverse().slice(0, MOST_REASONS);
  return (
    <div>
      <h3 id="reasons">Why each question was chosen</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
      <ol class="reasons" aria-labelledby="reasons" tabIndex={0}>
        {latestFirst.map(([position, item]) => (
          <li key={item.id} value={position + 1}>
            <bdi>{item.text ?? item.id}</bdi>
            <span class="muted">{reasonFor(test, position, item)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Workings({ bank, test }: { bank: Bank; test: AdaptiveTest | undefined }) {
  const history = test?.history ?? [];
  return (
    <>
      <Posterior bank={bank} history={history} />
      {history.length > 0 && <Path history={history} />}
      {test ? <Reasons test={test} /> : <p class="muted">Start the test, and this curve will narrow as you answer.</p>}
    </>
  );
}
