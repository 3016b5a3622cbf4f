import { parametersOf } from '../../../bank/models.js';
import type { ItemParameters } from '../../../bank/types.js';
import type { Row } from '../row.js';
import { type Dialect, isLogistic } from './dialect.js';

/** By their codes, from 1. */
const CODED_MODELS = ['1PL', '2PL', '3PL', 'PCM', 'GPCM', 'GRM'] as const;

/** Each field comes from the PAR column at its place in the row. */
function noteSources(row: Row, item: Record<string, unknown>): void {
  const columns = row.columns.series('par') ?? [];
  Object.keys(item).forEach((field, place) => {
    row.sources?.set(field, Array.isArray(item[field]) ? columns.slice(place - 1) : (columns[place] ?? 0));
  });
}

/** TestDesign: PAR1, PAR2, … mean what the row's MODEL says. */
export const testDesign: Dialect = {
  name: 'TestDesign',
  label: 'TestDesign',
  parameters: { 'par#': 'Parameter' },
  required: ['par#'],
  modelCodes: new Map(
    CODED_MODELS.flatMap((model, i) => [`${i + 1}`, `${i + 1}.0`].map((code) => [code, model] as const)),
  ),
  read(row, model) {
    if (model === undefined || model === 'unscored') throw row.fault('model', 'PAR columns need a model for each row.');
    const values = row.list('par', 'parameters');
    const expected = isLogistic(model) ? Number(model[0]) : values.length;
    if (values.length !== expected) {
      throw row.fault(
        `par${Math.min(values.length, expected) + 1}`,
        `a ${model} item has ${expected} parameters, not ${values.length}.`,
      );
    }
    const [a, b, c, d] = values;
    const item =
      model === '1PL' ? { model, b: a } : isLogistic(model) ? { model, a, b, c, d } : parametersOf(model, values);
    if (row.sources) noteSources(row, item);
    return item as ItemParameters;
  },
};
