import type { ItemParameters, Model } from '../../../bank/types.js';
import { type Row, Undecided } from '../row.js';

/** How one tool lays out item parameters in a table with a header. */
export interface Dialect {
  name: string;
  label: string;
  /** The roles of its parameters, with # for a number, and what each means. */
  parameters: Record<string, string>;
  /** Those that it cannot do without. */
  required: readonly string[];
  /** Roles for names that only this tool uses, both with # for a number. The names are in lower case, unpunctuated. */
  names?: Record<string, string>;
  /** Its own names for models. */
  modelCodes?: ReadonlyMap<string, Model>;
  /** What else must hold of a table for it to be taken for this dialect unasked. */
  matches?(table: TableSigns): boolean;
  /** `model` is the one that the row or the caller names, if any. */
  read(row: Row, model: Model | undefined): ItemParameters;
}

export interface TableSigns {
  /** The roles of its parameters, with # for a number. */
  shapes: ReadonlySet<string>;
  hasModel: boolean;
  isJson: boolean;
}

/** The header fits several models. `models` are those that can be read, with a label for each. */
export const whichModel = (question: string, remedy: string, models: Partial<Record<Model, string>>) =>
  new Undecided({
    code: 'model',
    question,
    remedy,
    choices: Object.entries(models).map(([model, label]) => ({ label, options: { model } })),
  });

export const MULTIDIMENSIONAL = 'The model is multidimensional, and Ogive measures one dimension.';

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
