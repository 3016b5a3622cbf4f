import type { Dialect } from './dialect.js';

/** PROMIS and Firestar: a, cb1, cb2, … and perhaps NCAT. The items are graded unless GPCM is named. */
export const promis: Dialect = {
  matches: (columns) => columns.fit(['a', 'cb#']),
  read(row, model) {
    const a = row.number('a');
    const values = row.list('cb', model === 'GPCM' ? 'steps' : 'thresholds');
    // Some files pad short rows with zeros.
    const count = (row.optional('categories') ?? Number.POSITIVE_INFINITY) - 1;
    while (values.length > count && values.at(-1) === 0) values.pop();
    return model === 'GPCM' ? { model, a, steps: values } : { model: 'GRM', a, thresholds: values };
  },
};
