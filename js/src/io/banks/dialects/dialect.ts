import type { ItemParameters, Model } from '../../../bank/types.js';
import type { Columns } from '../columns.js';
import type { Row } from '../row.js';

/** How one tool lays out item parameters. */
export interface Dialect {
  matches(columns: Columns): boolean;
  /** `model` is the one that the row or the caller names, if any. */
  read(row: Row, model: Model | undefined): ItemParameters;
}

export const isLogistic = (model: Model | undefined): model is '1PL' | '2PL' | '3PL' | '4PL' =>
  model?.[1] === 'P' && model[2] === 'L';

/** A right/wrong item of the model named, or else of the simplest that holds its parameters. */
export function logisticItem(model: Model | undefined, a: number, b: number, c = 0, d = 1): ItemParameters {
  const simplest = d !== 1 ? '4PL' : c !== 0 ? '3PL' : '2PL';
  if (isLogistic(model)) return { model, a, b, c, d };
  return simplest === '2PL'
    ? { model: simplest, a, b }
    : simplest === '3PL'
      ? { model: simplest, a, b, c }
      : { model: simplest, a, b, c, d };
}

/** A nominal item from a slope and an intercept for every category, the first too. */
export function nominalItem(slopes: number[], intercepts: number[]): ItemParameters {
  const fromFirst = (values: number[]) => values.slice(1).map((value) => value - values[0]);
  return { model: 'NRM', slopes: fromFirst(slopes), intercepts: fromFirst(intercepts) };
}
