import { isRecord } from '../../check/schema.js';
import { unreadable } from '../problems.js';
import { tableOfArrays, tableOfRecords } from '../table/records.js';
import type { Table } from '../table/table.js';
import type { KnownItem } from './types.js';

/** Lifts answers that are nested under a record's "responses" or "answers". */
function flatten(record: unknown): unknown {
  const key = isRecord(record) && ['responses', 'answers'].find((candidate) => isRecord(record[candidate]));
  if (!key) return record;
  const { [key]: answers, ...rest } = record;
  return { ...rest, ...(answers as object) };
}

/** Whether it is what `parseResponses` returns, which is scored already. */
export const isResponseData = (json: unknown): json is { personIds?: unknown; itemIds: unknown[]; rows: unknown[] } =>
  isRecord(json) && Array.isArray(json.rows) && Array.isArray(json.itemIds);

export function tableOfJson(json: unknown, items: readonly KnownItem[] | undefined): Table {
  if (isResponseData(json)) {
    const { personIds, itemIds, rows } = json;
    const personOf = (i: number) => (Array.isArray(personIds) ? personIds[i] : i + 1);
    if (isRecord(rows[0])) {
      const answers = rows.flatMap((row, i) => Object.entries(row ?? {}).map((answer) => [personOf(i), ...answer]));
      return tableOfArrays(['person', 'item', 'answer'], answers);
    }
    return tableOfArrays(
      ['', ...itemIds],
      rows.map((row, i) => (Array.isArray(row) ? [personOf(i), ...row] : row)),
    );
  }
  // JSON Lines with one line is a lone record.
  const records = Array.isArray(json) ? json : [json];
  if (!Array.isArray(records[0])) return tableOfRecords(records.map(flatten));
  if (records[0].every((cell) => typeof cell === 'string')) return tableOfArrays(records[0], records.slice(1));
  if (!items) throw unreadable('The arrays name no items. Put their ids in a first array, or pass the option bank.');
  return tableOfArrays(
    items.map(({ id }) => id),
    records,
  );
}
