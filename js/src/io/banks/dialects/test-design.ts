import { parametersOf } from '../../../bank/models.js';
import type { ItemParameters } from '../../../bank/types.js';
import { type Dialect, isLogistic } from './dialect.js';

/** TestDesign: PAR1, PAR2, … mean what the row's MODEL says. */
export const testDesign: Dialect = {
  matches: (columns) => columns.fit(['par#']),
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
    const item = parametersOf(model, model === '1PL' ? [1, ...values] : values);
    // Each field comes from the PAR column at its place in the row.
    const columns = row.columns.series('par') ?? [];
    Object.keys(item).forEach((field, place) => {
      row.sources.set(
        field,
        Array.isArray(item[field]) ? columns.slice(place - 1) : (columns[place] ?? columns[1] ?? 0),
      );
    });
    return item as ItemParameters;
  },
};
