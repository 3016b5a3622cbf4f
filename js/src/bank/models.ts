import type { ItemParameters, Model } from './types.js';

export type ScalarField = 'a' | 'b' | 'c' | 'd';
export type ListField = 'steps' | 'thresholds' | 'slopes' | 'intercepts';
export type Parameters = Partial<Record<ScalarField, number> & Record<ListField, readonly number[]>>;

/** A model's row, as catR and the core lay it out: its scalars, then its lists, interleaved if there are two. */
export interface Layout {
  scalars: readonly ScalarField[];
  lists: readonly ListField[];
  /** Scalars that may only have their default value. */
  fixed?: readonly ScalarField[];
  /** Whether the list must rise (1) or fall (-1) when the slope is positive. */
  order?: 1 | -1;
}

const logistic = (...fixed: ScalarField[]): Layout => ({ scalars: ['a', 'b', 'c', 'd'], lists: [], fixed });

export const LOGISTIC_DEFAULTS: Parameters = { a: 1, c: 0, d: 1 };

export const LAYOUTS: Record<Model, Layout> = {
  PCM: { scalars: [], lists: ['steps'] },
  GPCM: { scalars: ['a'], lists: ['steps'] },
  RSM: { scalars: ['b'], lists: ['steps'] },
  NRM: { scalars: [], lists: ['slopes', 'intercepts'] },
  GRM: { scalars: ['a'], lists: ['thresholds'], order: 1 },
  MGRM: { scalars: ['a', 'b'], lists: ['thresholds'], order: -1 },
  '1PL': logistic('a', 'c', 'd'),
  '2PL': logistic('c', 'd'),
  '3PL': logistic('d'),
  '4PL': logistic(),
  unscored: { scalars: [], lists: [] },
};

export const MODELS = Object.keys(LAYOUTS) as Model[];

/** Appends the item's row to `row`. That of an unscored item is its number of categories. */
export function appendRow(item: ItemParameters & { categories: number }, row: number[]): number[] {
  const { scalars, lists } = LAYOUTS[item.model];
  const parameters = item as Parameters;
  if (item.model === 'unscored') row.push(item.categories);
  for (const field of scalars) row.push((parameters[field] ?? LOGISTIC_DEFAULTS[field]) as number);
  for (let k = 0; k < item.categories - 1; k++) {
    for (const field of lists) row.push((parameters[field] as number[])[k]);
  }
  return row;
}

/** The reverse of `appendRow`. What a short row lacks is left out, for the item's check to name. */
export function parametersOf(model: Model, row: readonly unknown[]): Record<string, unknown> {
  const { scalars, lists } = LAYOUTS[model];
  const parameters: Record<string, unknown> = { model };
  scalars.forEach((field, i) => {
    if (i < row.length) parameters[field] = row[i];
  });
  const rest = row.slice(scalars.length);
  lists.forEach((field, i) => {
    parameters[field] = lists.length === 1 ? rest : rest.filter((_, column) => column % lists.length === i);
  });
  return parameters;
}
