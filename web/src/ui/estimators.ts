import type { Method } from 'ogive';
import type { Choices } from './fields.js';

export const ESTIMATORS: Choices<Method> = [
  ['EAP', 'EAP: posterior mean'],
  ['MAP', 'MAP: posterior mode'],
  ['WL', 'WL: weighted likelihood'],
  ['ML', 'ML: maximum likelihood'],
];
