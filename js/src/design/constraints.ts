import { type BankIndex, itemById } from '../bank/bank.js';
import type { Item, ItemId } from '../bank/types.js';
import { OgiveError, show } from '../errors.js';
import type { Design, StopRules } from './types.js';

const impossible = (message: string) => new OgiveError('invalid-option', `${message}.`);

function indicesOf(index: BankIndex, ids: readonly ItemId[] = [], subject: string): number[] {
  return ids.map((id) => itemById(index, id, subject).index);
}

function contentWeights(index: BankIndex, content: Readonly<Record<string, number>>, usable: Item[]): number[] {
  const weights = new Array<number>(index.groups.size).fill(0);
  for (const [name, weight] of Object.entries(content)) {
    const group = index.groups.get(name);
    if (group === undefined) throw impossible(`design.content: no item of the bank has the group ${show(name)}`);
    weights[group] = weight;
  }
  for (const { id, group } of usable) {
    if (group === undefined)
      throw impossible(`design.content: item ${show(id)} has no group; exclude it or give it one`);
    if (Object.hasOwn(content, group)) continue;
    throw impossible(`design.content has no weight for the group ${show(group)}; give it 0 to leave it out`);
  }
  if (!usable.some(({ group }) => content[group as string] > 0)) {
    throw impossible('design.content gives no weight to any item that can be used');
  }
  return weights;
}

/** These must not count towards strata, progress or the best information left. A fixed first item is still given. */
function weightlessItems(items: Item[], content: Readonly<Record<string, number>>, firstItems: number[]): number[] {
  const first = new Set(firstItems);
  return items
    .filter(({ index, group }) => content[group as string] === 0 && !first.has(index))
    .map(({ index }) => index);
}

function admissionChances(
  index: BankIndex,
  exposure: Readonly<Record<string, number>>,
  fieldItems: number[],
): Float64Array {
  const chances = new Float64Array(index.bank.items.length).fill(1);
  for (const id of Object.keys(exposure)) chances[itemById(index, id, 'design.exposure').index] = exposure[id];
  const unscored = fieldItems.find((item) => chances[item] < 1);
  if (unscored === undefined) return chances;
  throw impossible(`design.exposure does not apply to the field-test item ${show(index.items[unscored].id)}`);
}

function checkFirstItems(items: readonly Item[], first: number[], excluded: Set<number>, enemies: number[][]): void {
  const seen = new Set<number>();
  for (const item of first) {
    const name = `design.start.items: ${show(items[item].id)}`;
    if (seen.has(item)) throw impossible(`${name} is listed twice`);
    if (excluded.has(item)) throw impossible(`${name} is also excluded`);
    seen.add(item);
  }
  for (const set of enemies) {
    const [a, b] = new Set(set.filter((item) => seen.has(item)));
    if (b !== undefined)
      throw impossible(`design.start.items: ${show(items[a].id)} and ${show(items[b].id)} are enemies`);
  }
}

/** Field-test items are spread over the part of the test that everyone takes. */
function fieldSpan({ minItems, maxItems, ...early }: StopRules, usable: number): number {
  const fixedLength = Object.values(early).every((rule) => rule === undefined);
  return Math.min(usable, fixedLength ? (maxItems ?? usable) : minItems || Math.min(maxItems ?? 5, 5));
}

function fieldPlan(index: BankIndex, { fieldTest }: Design, excluded: Set<number>) {
  if (!fieldTest) return { fieldItems: [], fieldCount: 0 };
  const listed = fieldTest.items ? indicesOf(index, fieldTest.items, 'design.fieldTest.items') : index.unscored;
  const fieldItems = [...new Set(listed)].filter((item) => !excluded.has(item));
  const { count = fieldItems.length } = fieldTest;
  if (fieldItems.length < Math.max(count, 1)) {
    throw impossible(`design.fieldTest needs ${Math.max(count, 1)} items and has ${fieldItems.length} to draw from`);
  }
  return { fieldItems, fieldCount: count };
}

/** The design's rules about particular items, by index, and the items that it can score. */
export function resolveConstraints(index: BankIndex, design: Design, stop: StopRules) {
  const { items } = index.bank;
  const { start = {}, content, exposure } = design;
  const excluded = new Set(indicesOf(index, design.exclude, 'design.exclude'));
  const enemies = (design.enemies ?? []).map((set) => indicesOf(index, set, 'design.enemies'));
  const firstItems = indicesOf(index, start.items, 'design.start.items');
  checkFirstItems(items, firstItems, excluded, enemies);
  const field = fieldPlan(index, design, excluded);

  const unusable = new Set([...excluded, ...field.fieldItems, ...index.unscored]);
  const open = unusable.size > 0 ? items.filter((item) => !unusable.has(item.index)) : (items as Item[]);
  if (open.length === 0) throw impossible('The design leaves no item that can be scored');
  const weights = content && contentWeights(index, content, open);
  const weightless = content && weights?.includes(0) ? weightlessItems(open, content, firstItems) : [];
  for (const item of weightless) excluded.add(item);
  const usable = weightless.length > 0 ? open.filter((item) => !excluded.has(item.index)) : open;
  const startThetas = [start.theta ?? []].flat();
  const opening = firstItems.filter((item) => !unusable.has(item)).length + (start.random ?? 0) + startThetas.length;
  if (opening > (stop.maxItems ?? opening)) {
    throw impossible(`design.start has ${opening} scored items, more than stop.maxItems, which is ${stop.maxItems}`);
  }
  const constraints = {
    firstItems,
    randomItems: start.random,
    startThetas,
    content: weights,
    exclude: [...excluded],
    enemies: enemies.flatMap((set) => [set.length, ...set]),
    exposure: exposure && admissionChances(index, exposure, field.fieldItems),
    ...field,
    fieldSpan: fieldSpan(stop, usable.length),
  };
  return { constraints, usable };
}
