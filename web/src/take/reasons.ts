import { type AdaptiveTest, type Item, rankItems } from 'ogive';
import { fixed } from '../ui/format.js';
import { responsesOf } from './responses.js';

const BY_CHANCE = ['random', 'progressive', 'proportional'];

/** Why the item at this position was chosen, by ranking the bank as it stood then. */
export function reasonFor(test: AdaptiveTest, position: number, item: Item): string {
  const { criterion = 'MFI' } = test.design.selection ?? {};
  if (criterion === 'order') return 'Next in the bank’s order.';
  if (BY_CHANCE.includes(criterion)) return `Drawn with an element of chance (${criterion} selection).`;
  const before = test.history.slice(0, position);
  const theta = before.at(-1)?.theta;
  const rank = (choice: object) => rankItems(test.bank, responsesOf(before), { criterion, theta, ...choice });
  const [best, second] = rank({ limit: 2 });
  const [own] = rank({ candidates: [item.id] });
  const measure = criterion === 'MFI' ? 'information' : criterion;
  const where = theta === undefined ? 'for an average person' : `at the estimate so far, ${fixed(theta)}`;
  if (best.item.id !== item.id) {
    return `The design’s other rules chose it (${measure} ${fixed(own.value, 3)}) over ${best.item.id} (${fixed(best.value, 3)}).`;
  }
  if (!second) return 'The only item left.';
  return `The most telling ${where}: ${measure} ${fixed(best.value, 3)}, against ${fixed(second.value, 3)} for the next best.`;
}
