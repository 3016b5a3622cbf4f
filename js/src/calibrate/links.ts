import type { PackedRows } from '../batch/rows.js';
import { limits } from '../limits.js';
import type { Column } from './columns.js';

/** The answered items, in sets such that nobody answered items of two. The set with anchors, or else the largest, is first. */
export function linkedSets(columns: Column[], { counts, answers }: PackedRows): Column[][] {
  const parents = new Int32Array(columns.length).map((_, item) => item);
  const rootOf = (item: number) => {
    let at = item;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  };
  const rootAt = (position: number) => rootOf(Math.floor(answers[position] / limits.categories));
  let apart = columns.length;
  for (let person = 0, start = 0; person < counts.length && apart > 1; start += counts[person++]) {
    for (let position = start + 1; position < start + counts[person]; position++) {
      const root = rootAt(position);
      const first = rootAt(start);
      if (root !== first) apart--;
      parents[root] = first;
    }
  }
  const sets = new Map<number, Column[]>();
  for (const column of columns.filter(({ counts }) => counts.some((count) => count > 0))) {
    const root = rootOf(column.index);
    if (!sets.get(root)?.push(column)) sets.set(root, [column]);
  }
  const rank = (set: Column[]) => set.length + (set.some(({ model }) => !model) ? columns.length : 0);
  return [...sets.values()].sort((a, b) => rank(b) - rank(a));
}
