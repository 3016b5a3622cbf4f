import { LAYOUTS } from '../../../bank/models.js';
import type { ItemParameters, Model } from '../../../bank/types.js';
import type { Dialect } from './dialect.js';

/** catR's column names for each polytomous model, in the order of the model's layout. */
const COLUMNS: [Model, ...string[]][] = [
  ['GRM', 'alphaj', 'betaj#'],
  ['MGRM', 'alphaj', 'bj', 'c#'],
  ['PCM', 'deltaj#'],
  ['GPCM', 'alphaj', 'deltaj#'],
  ['RSM', 'lambdaj', 'delta#'],
  ['NRM', 'alpha#', 'c#'],
];

const MEANINGS = {
  a: 'Slope',
  b: 'Location',
  steps: 'Step',
  thresholds: 'Threshold',
  slopes: 'Category slope',
  intercepts: 'Category intercept',
};

export const catrDialects: Dialect[] = COLUMNS.map(([model, ...shapes]) => {
  const { scalars, lists } = LAYOUTS[model];
  const fields = [...scalars, ...lists];
  const bases = shapes.slice(scalars.length).map((shape) => shape.slice(0, -1));
  return {
    name: `catR-${model}`,
    label: `catR, ${model}`,
    parameters: Object.fromEntries(shapes.map((shape, i) => [shape, MEANINGS[fields[i] as keyof typeof MEANINGS]])),
    required: shapes,
    read(row) {
      const item: Record<string, unknown> = { model };
      for (let i = 0; i < scalars.length; i++) item[scalars[i]] = row.number(shapes[i], scalars[i]);
      for (let i = 0; i < lists.length; i++) item[lists[i]] = row.list(bases[i], lists[i]);
      return item as ItemParameters;
    },
  };
});
