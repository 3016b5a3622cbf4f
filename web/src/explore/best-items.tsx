import { type Bank, type RankedItem, rankItems } from 'ogive';
import { abilityAxis } from '../banks/defaults.js';
import { Chart } from '../charts/chart.js';
import { ABILITY, COLOURS } from '../charts/spec.js';
import { Card } from '../ui/card.js';
import { between, counted } from '../ui/format.js';
import { Outcome } from '../ui/outcome.js';
import { Table } from '../ui/table.js';
import { useJob } from '../ui/use-job.js';

type Best = RankedItem & { theta: number };

function Winners({ best }: { best: Best[] }) {
  const starts = best.filter(({ item }, i) => item !== best[i - 1]?.item);
  const ends = best.filter(({ item }, i) => item !== best[i + 1]?.item);
  const points = best.map(({ theta, value, item }) => ({ x: theta, y: value, note: item.id }));
  const row = (i: number) => [
    <span key="range" class="unbroken">
      {between([starts[i].theta, ends[i].theta])}
    </span>,
    <bdi key="item">
      <b>{starts[i].item.id}</b> {starts[i].item.text}
    </bdi>,
  ];
  return (
    <div class="columns">
      <Chart
        title="Information of the best item"
        summary={`The lead passes through ${counted(starts.length, 'range')}, which the table lists.`}
        x={ABILITY}
        y={{ label: 'Information' }}
        series={[{ name: 'Best item', colour: COLOURS.accent, style: 'area', points }]}
      />
      <Table
        label="Best items"
        columns={[ABILITY.label, 'Best item']}
        wordColumns={[0, 1]}
        count={starts.length}
        row={row}
        pageSize={7}
      />
    </div>
  );
}

export function BestItems({ bank }: { bank: Bank }) {
  const job = useJob(
    () => abilityAxis(bank).map((theta) => ({ theta, ...rankItems(bank, {}, { theta, limit: 1 })[0] })),
    [bank],
  );
  return (
    <Card
      title="The best item at each ability"
      note="The one that a test by maximum information would ask first, on a grid of 81 abilities."
    >
      <Outcome job={job}>{(best) => <Winners best={best} />}</Outcome>
    </Card>
  );
}
