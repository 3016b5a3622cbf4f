import { MODELS } from '../../bank/models.js';
import type { Model } from '../../bank/types.js';
import { show } from '../../errors.js';
import { keyOf } from '../table/cells.js';
import { isLogistic } from './dialects/dialect.js';
import type { Row } from './row.js';

/** Ogive's names, exact and as keys, and those of TestDesign and mirt. */
const NAMES = new Map<string, Model>([
  ...MODELS.flatMap((model) => [[model, model] as const, [keyOf(model), model] as const]),
  ['pc', 'PCM'],
  ['gpc', 'GPCM'],
  ['gr', 'GRM'],
  ['graded', 'GRM'],
  ['nominal', 'NRM'],
]);

export const isModelName = (name: string): boolean => NAMES.has(keyOf(name)) || keyOf(name) === 'rasch';

/** The model that the row names, if it does. `codes` are a dialect's own names. */
export function modelIn(row: Row, codes?: ReadonlyMap<string, Model>): Model | undefined {
  const name = row.text('model');
  const model = NAMES.get(name) ?? codes?.get(name) ?? NAMES.get(keyOf(name));
  if (model || name === '') return model;
  if (keyOf(name) === 'rasch') return ['b1', 'step1', 'par2'].some((key) => row.has(key)) ? 'PCM' : '1PL';
  throw row.fault('model', `${show(name)} is not a model; expected one of ${MODELS.join(', ')}.`);
}

/** Whether an item can be of the model that the caller named. A polytomous fit may hold right/wrong items too. */
export const agrees = (named: Model | undefined, model: Model): boolean =>
  named === undefined || named === model || model === 'unscored' || (isLogistic(model) && !isLogistic(named));
