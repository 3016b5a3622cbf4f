// Who the rows stand for: their weights and their groups.
import { isId } from '../bank/item.js';
import type { PackedRows } from '../batch/rows.js';
import { isBetween, isList } from '../check/schema.js';
import { mismatch, OgiveError, show } from '../errors.js';
import { checkLimit } from '../limits.js';
import type { CalibrateOptions } from './types.js';

const MOST_GROUPS = 200;
const MOST_WEIGHT = 1e9;

export interface Sample {
  /** A row of weight 0 has no answers here. */
  rows: PackedRows;
  weights: Float64Array | undefined;
  /** Each row's place in `groups`. */
  groupOf: Int32Array | undefined;
  /** The reference first. `people` is the weight of those who answered anything. */
  groups: { id: string; people: number }[];
}

function perPerson(values: unknown, people: number, name: string): ArrayLike<unknown> {
  if (!isList(values) || values.length !== people)
    throw mismatch('invalid-option', `options.${name}`, values, `an array of ${people} entries, one per row`);
  return values;
}

function readWeights(given: unknown, people: number): Float64Array {
  const values = perPerson(given, people, 'weights');
  return new Float64Array(people).map((_, person) => {
    const weight = values[person];
    if (isBetween(weight, 0, MOST_WEIGHT)) return weight;
    throw mismatch('invalid-option', `options.weights[${person}]`, weight, `a number from 0 to ${MOST_WEIGHT}`);
  });
}

function withoutWeightless({ counts, answers }: PackedRows, weights: Float64Array): PackedRows {
  const kept = new Int32Array(answers.length);
  let length = 0;
  for (let person = 0, start = 0; person < counts.length; start += counts[person++]) {
    if (weights[person] === 0) continue;
    kept.set(answers.subarray(start, start + counts[person]), length);
    length += counts[person];
  }
  return { counts: counts.map((count, person) => (weights[person] ? count : 0)), answers: kept.subarray(0, length) };
}

/** The reference is first, and the others are in the order in which they appear. */
function readGroups({ groups, reference }: CalibrateOptions, { counts }: PackedRows) {
  const labels = perPerson(groups, counts.length, 'groups');
  const ids = reference === undefined ? [] : [String(reference)];
  const places = new Map(ids.map((id) => [id, 0]));
  const groupOf = counts.map((count, person) => {
    if (count === 0) return 0;
    const label = labels[person];
    if (!isId(label)) throw mismatch('invalid-option', `options.groups[${person}]`, label, 'a name or a number');
    const id = String(label);
    if (!places.has(id)) places.set(id, ids.push(id) - 1);
    checkLimit(ids.length, MOST_GROUPS, 'groups');
    return places.get(id) as number;
  });
  return { ids, groupOf };
}

export function readSample(all: PackedRows, options: CalibrateOptions): Sample {
  const weights = options.weights === undefined ? undefined : readWeights(options.weights, all.counts.length);
  const rows = weights?.includes(0) ? withoutWeightless(all, weights) : all;
  if (options.groups === undefined && options.reference !== undefined)
    throw new OgiveError('invalid-option', 'options.reference does not apply without options.groups.');
  const { ids = ['all'], groupOf } = options.groups === undefined ? {} : readGroups(options, rows);
  const groups = ids.map((id) => ({ id, people: 0 }));
  for (let person = 0; person < rows.counts.length; person++) {
    if (rows.counts[person] > 0) groups[groupOf?.[person] ?? 0].people += weights?.[person] ?? 1;
  }
  if (options.reference !== undefined && groups[0].people === 0) {
    const others = ids.slice(1).map(show).join(', ');
    throw mismatch('invalid-option', 'options.reference', options.reference, `a group with answers: ${others}`);
  }
  return { rows, weights, groupOf, groups };
}
