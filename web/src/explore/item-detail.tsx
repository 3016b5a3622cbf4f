import { type Bank, createBank, type Item, type ModalCategories, probabilities, testCurves } from 'ogive';
import { abilityAxis } from '../banks/defaults.js';
import { Chart } from '../charts/chart.js';
import { ABILITY, byAbility, COLOURS, categoryColour, type Series } from '../charts/spec.js';
import { fixed } from '../ui/format.js';

/** The item's parameters that are places on the ability scale, with their symbol and name. */
function landmarksOf(item: Item): [places: readonly number[], symbol: string, name: string] {
  if ('steps' in item) return [item.steps.map((step) => step + ('b' in item ? item.b : 0)), 'δ', 'Steps'];
  if ('thresholds' in item) return [item.thresholds.map((at) => ('b' in item ? item.b - at : at)), 'b', 'Thresholds'];
  return ['b' in item ? [item.b] : [], 'b', 'Difficulty'];
}

function categoryName({ options = [] }: Item, category: number): string {
  const labels = options.filter(({ score }) => score === category).map(({ label }) => label);
  return labels.length > 0 ? `${category} ${labels.join(' / ')}` : `Score ${category}`;
}

export function ItemDetail({ bank, item, modal, never }: ModalCategories & { bank: Bank }) {
  const [places, symbol, name] = landmarksOf(item);
  const markers = places.map((x, k) => ({ x, label: places.length > 1 ? `${symbol}${k + 1}` : symbol }));
  // On its own, so that the work does not grow with the bank.
  const alone = createBank({ D: bank.D, items: [item] });
  const usual = abilityAxis(bank, 2);
  const [lowest, highest] = [
    Math.min(usual[0], ...places.map((x) => x - 1)),
    Math.max(usual[1], ...places.map((x) => x + 1)),
  ];
  const thetas = Array.from({ length: 121 }, (_, i) => lowest + ((highest - lowest) * i) / 120);
  const rows = thetas.map((theta) => ({ theta, chances: probabilities(alone, theta)[0] }));
  const series = Array.from(
    { length: item.categories },
    (_, k): Series => ({
      name: categoryName(item, k),
      colour: categoryColour(k, item.categories),
      style: never.includes(k) ? 'dashed' : undefined,
      tag: String(k),
      points: byAbility(rows, ({ chances }) => chances[k]),
    }),
  );
  const facts = [
    item.model,
    ...(['a', 'c', 'd'] as const).map((key) => key in item && `${key} = ${fixed(Reflect.get(item, key))}`),
    places.length > 0 && `${name} ${places.map((x) => fixed(x)).join(', ')}`,
    never.length > 0 && `Never modal (dashed): ${never.join(', ')}`,
  ];
  return (
    <div class="stack item-detail">
      <div aria-live="polite">
        <h3>
          {item.id} <bdi>{item.text}</bdi>
        </h3>
        <p class="muted">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <Chart
        title="Category curves"
        summary={`From low ability to high, the likeliest score is ${modal.map(({ category }) => category).join(', then ')}.`}
        x={ABILITY}
        y={{ label: 'Probability', domain: [0, 1] }}
        series={series}
        markers={markers}
        height={340}
      />
      <Chart
        title="Item information"
        summary={`How much item ${item.id} tells at each ability.`}
        x={ABILITY}
        y={{ label: 'Information' }}
        series={[
          {
            name: 'Information',
            colour: COLOURS.accent,
            style: 'area',
            points: byAbility(testCurves(alone, thetas), (row) => row.information),
          },
        ]}
        height={180}
      />
    </div>
  );
}
