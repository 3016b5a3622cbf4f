import { packItems } from '../bank/pack.js';
import { STANDARD_NORMAL } from '../bank/prior.js';
import type { Item } from '../bank/types.js';
import type { MainModule } from '../generated/core.js';

/** No bank has this serial number. */
const SERIAL = 0;
const ITEM: Item = { id: '', index: 0, model: 'PCM', categories: 2, steps: [0] };
/** EAP and its SE after a right answer to that item, under N(0, 1). */
const [THETA, SE] = [0.413242, 0.910621];

/** Scores one answer through the vector loops. Safari 16.4 accepts SIMD, and is reported to compute it wrongly. */
export function checkKnownAnswer(module: Pick<MainModule, 'modelIndex' | 'loadBank' | 'estimate'>): void {
  // A few browsers have SIMD but not this, the newest built-in that a test needs.
  if (!Object.hasOwn) throw new Error('Object.hasOwn is missing.');
  module.loadBank(SERIAL, packItems(module, [ITEM]), 1, 1);
  const [theta, se] = module.estimate(SERIAL, [0, 1], { method: 'EAP', prior: STANDARD_NORMAL });
  if (!(Math.hypot(theta - THETA, se - SE) < 1e-5)) throw new Error('WebAssembly gave a wrong result.');
}
