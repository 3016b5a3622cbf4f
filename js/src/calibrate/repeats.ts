import type { PackedRows } from '../batch/rows.js';
import { show } from '../errors.js';
import { limits } from '../limits.js';
import { type Column, total } from './columns.js';
import type { CalibrationWarning } from './types.js';

/** With fewer answers than this off the commonest, two items can agree by chance. */
const FEWEST_TELLING = 10;

/** Per item, a hash of who gave which answer. */
function hashesOf(items: number, { counts, answers }: PackedRows): Int32Array {
  const hashes = new Int32Array(items);
  for (let person = 0, position = 0; person < counts.length; person++) {
    for (const end = position + counts[person]; position < end; position++) {
      const item = Math.floor(answers[position] / limits.categories);
      const mixed = Math.imul(
        hashes[item] ^ (person * limits.categories + (answers[position] % limits.categories)),
        0x9e3779b1,
      );
      hashes[item] = mixed ^ (mixed >>> 15);
    }
  }
  return hashes;
}

/** A column that was pasted twice inflates both slopes and the reliability, and the fit may well converge. */
export function repeatWarnings(columns: Column[], rows: PackedRows): CalibrationWarning[] {
  const telling = columns.filter(({ counts }) => total(counts) - Math.max(...counts) >= FEWEST_TELLING);
  if (new Set(telling.map(({ counts }) => counts.join())).size === telling.length) return [];
  const hashes = hashesOf(columns.length, rows);
  const firsts = new Map<string, string>();
  return telling.flatMap(({ id, index, counts }) => {
    const key = `${hashes[index]} ${counts}`;
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, id);
    const message = `Item ${show(id)}: everyone answered it as they did item ${show(first)}. Leave one of them out.`;
    return first === undefined ? [] : [{ code: 'repeated', item: id, message }];
  });
}
