// Starting points that suit a bank's own scale.
import type { Bank, Item, StopRules } from 'ogive';

export const scoredItems = (bank: Bank): Item[] => bank.items.filter(({ model }) => model !== 'unscored');

/** Where most people are, and a natural step away from there. */
export function metricOf({ prior }: Bank): { centre: number; unit: number } {
  if (prior.type === 'normal') return { centre: prior.mean, unit: prior.sd };
  if (prior.type === 'jeffreys') return { centre: 0, unit: 1 };
  return { centre: (prior.lower + prior.upper) / 2, unit: (prior.upper - prior.lower) / 8 };
}

/** Evenly spaced abilities that reach so many units either side of the centre. */
export function abilityAxis(bank: Bank, points = 81, reach = 4): number[] {
  const { centre, unit } = metricOf(bank);
  return Array.from({ length: points }, (_, i) => centre + reach * unit * ((2 * i) / (points - 1) - 1));
}

/** An SE of a third of the prior's SD is a reliability near 0.9. */
export function defaultStop(bank: Bank): Required<Pick<StopRules, 'se' | 'minItems' | 'maxItems'>> {
  const { length } = scoredItems(bank);
  const se = Number((metricOf(bank).unit / 3).toPrecision(2));
  return { se, minItems: Math.min(4, length), maxItems: Math.min(15, length) };
}
