import type { Dialect } from './dialect.js';
import { flat } from './flat.js';

/** coef() of ltm's rasch, ltm, tpm, grm and gpcm. Extremities are a graded item's, and categories a partial credit item's. */
export const ltm: Dialect = {
  name: 'ltm',
  label: 'ltm',
  parameters: {
    a: 'Slope',
    b: 'Difficulty',
    c: 'Guessing',
    d: 'Upper asymptote',
    'threshold#': 'Threshold',
    'step#': 'Step',
  },
  required: [],
  names: { dscrmn: 'a', dffclt: 'b', gussng: 'c', 'extrmt#': 'threshold#', 'catgr#': 'step#' },
  read(row, model) {
    if (row.has('b')) return flat.read(row, model);
    const { shapes } = row.columns;
    const own = shapes.has('threshold#') ? 'GRM' : shapes.has('step#') ? 'GPCM' : undefined;
    return flat.read(row, own === 'GPCM' && model === 'PCM' ? model : (own ?? model));
  },
};
