import { readFileSync } from 'node:fs';
import { bankFromMatrix } from 'ogive';

export const reference = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/reference/${name}.json`, import.meta.url), 'utf8'));

export const examples = reference('pcm-examples');
export const CATR_GRID = { lower: -4, upper: 4, points: 33 };

const matrices = new Map(reference('banks').map(({ id, parameters }) => [id, parameters]));

/** A bank of a record's rows, in the order given. Each item's id is its row in the full bank. */
export function bankOfRecord({ bank, model, D, items }, rows = items) {
  return bankFromMatrix(
    rows.map((row) => matrices.get(bank)[row]),
    { model, D, ids: rows },
  );
}
