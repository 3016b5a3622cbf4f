import { indexOf, itemById, scoredItems } from '../bank/bank.js';
import { load } from '../bank/load.js';
import type { Bank, Item, ItemId } from '../bank/types.js';
import { checkUnit } from '../bank/units.js';
import { ability, options as optionsOf, parse, refuseOptions, seed, whole } from '../check/schema.js';
import { core } from '../core.js';
import { mismatch } from '../errors.js';
import { checkEstimatorUnits, checkGridWork, requireDichotomous, resolveEstimator } from '../estimate/options.js';
import { readPattern } from '../estimate/responses.js';
import type { Responses } from '../estimate/types.js';
import { limits } from '../limits.js';
import { drawSeed } from '../seed.js';
import { DEFAULT_STOP } from './plan.js';
import { idList } from './schema.js';
import { CRITERIA, criterionFields, dichotomousPart, resolveSelection } from './selection.js';
import type { CriterionOptions } from './types.js';

/** `theta`, `prior` and `quadrature` describe the state of the test, so every criterion takes them. */
export interface RankOptions extends CriterionOptions {
  /** The current estimate. Default: the EAP of the answers. */
  theta?: number;
  /** The items to rank, where a string is an id and a number is an index. Default: all. */
  candidates?: readonly (string | number)[];
  /** Return only this many of the best. */
  limit?: number;
  /** For the criteria progressive, proportional and random, which take the test to have 20 items. */
  seed?: number;
}

export interface RankedItem {
  item: Item;
  /** The criterion's value. Lower is better for MEPV, bOpt, thOpt and order; higher for the rest. */
  value: number;
}

const schema = optionsOf({
  ...criterionFields,
  theta: ability,
  candidates: idList,
  limit: whole(1, limits.items),
  seed,
});

/**
 * The unanswered items, best first, with the values that explain a choice. Of equals, the first in the bank leads.
 *
 * @example
 * rankItems(bank, { calm: 3 }, { criterion: 'MEPV', limit: 3 });
 */
export function rankItems(bank: Bank, responses: Responses, options: RankOptions = {}): RankedItem[] {
  const index = indexOf(bank);
  const { theta, prior, quadrature, candidates, limit, ...given } = parse(schema, options, 'options');
  checkEstimatorUnits(index, { prior, quadrature }, 'options');
  checkUnit(index, theta, 'theta', 'options.theta');
  const estimator = resolveEstimator(index, { prior, quadrature }, 'options');
  const selection = resolveSelection(index, given, estimator, 'options');
  const isRandom = !CRITERIA[selection.criterion].takes.includes('randomesque');
  if (!isRandom) refuseOptions(given, ['seed'], 'options', selection.criterion);

  const pattern = readPattern(index, responses);
  const find = (key: ItemId) => {
    if (typeof key === 'string') return itemById(index, key, 'options.candidates');
    if (bank.items[key]) return bank.items[key];
    throw mismatch(
      'invalid-option',
      'An entry of options.candidates',
      key,
      'an index of the bank, or an id as a string',
    );
  };
  const answered = new Set(pattern.items);
  const open = (candidates ? [...new Set(candidates.map(find))] : scoredItems(bank)).filter(
    (item) => !answered.has(item) && item.model !== 'unscored',
  );
  const dichotomous = dichotomousPart(given);
  if (dichotomous) requireDichotomous(given.estimator === 'robust' ? [...open, ...answered] : open, dichotomous);
  checkGridWork(quadrature, index.categories);

  const values: Float64Array = core().rank(
    load(core(), index),
    pattern.pairs,
    open.map((item) => item.index),
    {
      estimator,
      selection,
      stop: DEFAULT_STOP,
      theta,
      seed: given.seed ?? drawSeed(),
      limit: Math.min(limit ?? open.length, open.length),
    },
  );
  const ranked: RankedItem[] = [];
  for (let i = 0; i < values.length; i += 2) ranked.push({ item: bank.items[values[i]], value: values[i + 1] });
  return ranked;
}
