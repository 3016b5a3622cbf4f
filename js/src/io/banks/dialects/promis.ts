import type { Dialect } from './dialect.js';

/** PROMIS: a, cb1, cb2, … and perhaps NCAT. The items are graded unless GPCM is named. */
export const promis: Dialect = {
  name: 'PROMIS',
  label: 'PROMIS',
  parameters: { a: 'Slope', 'cb#': 'Category boundary' },
  required: ['a', 'cb#'],
  read(row, model) {
    if (!model) row.assumed.add('The items are graded (GRM), as those of PROMIS are, and not partial credit (GPCM).');
    const a = row.number('a');
    const values = row.list('cb', model === 'GPCM' ? 'steps' : 'thresholds');
    // Some files pad short rows with zeros.
    const count = (row.optional('categories') ?? Number.POSITIVE_INFINITY) - 1;
    while (values.length > count && values.at(-1) === 0) values.pop();
    return model === 'GPCM' ? { model, a, steps: values } : { model: 'GRM', a, thresholds: values };
  },
};
