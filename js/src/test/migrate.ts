import { isRecord } from '../check/schema.js';
import type { SavedTest } from './types.js';

/** Version 1 left out settings whose defaults have changed since. The design is checked afterwards. */
function withVersion1Defaults(saved: Record<string, unknown>): Record<string, unknown> {
  const design = { ...saved };
  for (const part of ['estimator', 'finalEstimator']) {
    const estimator = design[part];
    if (!isRecord(estimator) || estimator.range) continue;
    if (estimator.method === 'ML' || estimator.method === 'robust') design[part] = { ...estimator, extremes: 'EAP' };
  }
  const { stop } = design;
  if (isRecord(stop) && isRecord(stop.classification)) {
    const { method = 'interval', delta = 0.2 } = stop.classification;
    design.stop = { ...stop, classification: { ...stop.classification, method, ...(method === 'SPRT' && { delta }) } };
  }
  return design;
}

/** A saved test of any version, as this release would have saved it. */
export function migrate(saved: SavedTest): SavedTest {
  if (saved.version > 1) return saved;
  return { ...saved, version: 2, design: withVersion1Defaults(saved.design as Record<string, unknown>) };
}
