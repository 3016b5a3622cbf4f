import { appendRow } from './models.js';
import type { Item } from './types.js';

/** Items as a wasm module reads them: each is its model's index, its group, its row's length, and the row. */
export function packItems(
  module: { modelIndex(name: string): number },
  items: readonly Item[],
  groups?: Map<string | undefined, number>,
): number[] {
  const modelIndices: Record<string, number> = {};
  const packed: number[] = [];
  for (const item of items) {
    modelIndices[item.model] ??= module.modelIndex(item.model);
    const start = packed.push(modelIndices[item.model], groups?.get(item.group) ?? 0, 0);
    packed[start - 1] = appendRow(item, packed).length - start;
  }
  return packed;
}

/** For sending to a worker. Text is bulky, and `data` may not be cloneable. */
export const withoutContent = ({ text: _text, options: _options, data: _data, ...item }: Item): Item => item;
