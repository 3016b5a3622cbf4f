import type { Bank } from 'ogive';
import { defaultStop } from '../banks/defaults.js';
import { newId, type Rules, type SavedBank, type SavedComparison } from './things.js';
import { findThing, freeName, save, thingsOf } from './workspace.js';

/** The two places in which designs are compared. */
export const SLOT_NAMES = ['Design A', 'Design B'];

const starting = new WeakMap<Bank, Rules[]>();

/** One design that stops at a precision, and one of fixed length to compare it with. */
function startingRules(bank: Bank): Rules[] {
  const stop = defaultStop(bank);
  const rules = starting.get(bank) ?? [
    { design: { stop } },
    { design: { selection: { randomesque: 3 }, stop: { maxItems: Math.ceil(stop.maxItems / 2) } } },
  ];
  starting.set(bank, rules);
  return rules;
}

export function comparisonOf(bankId: string): SavedComparison {
  const saved = thingsOf('comparison').find((comparison) => comparison.bankId === bankId);
  return saved ?? { kind: 'comparison', id: newId(), bankId, designIds: [null, null], chosen: 0 };
}

export const changeComparison = (bankId: string, part: Partial<SavedComparison>) =>
  save({ ...comparisonOf(bankId), ...part });

export const designIn = (bankId: string, slot: number) => findThing('design', comparisonOf(bankId).designIds[slot]);

export const rulesIn = ({ id, bank }: SavedBank, slot: number): Rules =>
  designIn(id, slot)?.rules ?? startingRules(bank)[slot];

/** `null` stands for the starting rules. */
export const putInSlot = (bankId: string, slot: number, designId: string | null) =>
  changeComparison(bankId, { designIds: comparisonOf(bankId).designIds.with(slot, designId) });

/** The design that was in the slot stays in the workspace. */
export function addDesign(bankId: string, slot: number, name: string, rules: Rules): void {
  const design = { kind: 'design', id: newId(), bankId } as const;
  save({ ...design, name: freeName(design, name), rules });
  putInSlot(bankId, slot, design.id);
}

export function changeRules(bank: SavedBank, slot: number, change: (rules: Rules) => Rules): void {
  const design = designIn(bank.id, slot);
  const rules = change(rulesIn(bank, slot));
  if (design) save({ ...design, rules });
  else addDesign(bank.id, slot, SLOT_NAMES[slot], rules);
}
