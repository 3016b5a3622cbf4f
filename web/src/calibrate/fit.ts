import { type Bank, createBank, type Item, type ItemContent } from 'ogive';
import type { Calibration, CalibrationModel } from 'ogive/calibrate';
import { type ParseResponsesOptions, parseResponses, type ResponseData } from 'ogive/io';
import { calibrate } from 'ogive/workers';
import type { JobControls } from '../ui/use-job.js';
import { readGroupColumn } from './group-column.js';

/** The file's items are new, or are the current bank's to be fitted afresh, or are anchored by that bank. */
export type Basis = 'new' | 'refit' | 'anchor';

export interface Pilot {
  file: File;
  options: ParseResponsesOptions;
  basis: Basis;
  model: CalibrationModel;
  /** The header of the column that has each person's group. */
  groupColumn?: string;
}

function answeredOnly({ itemIds, rows }: ResponseData) {
  const kept = [...itemIds.keys()].filter((column) => rows.some((row) => row[column] !== null));
  return { itemIds: kept.map((column) => itemIds[column]), rows: rows.map((row) => kept.map((column) => row[column])) };
}

/** An item that was turned round on reading must be keyed so too, or a test would score it backwards. */
function wording(item: Item, known: Item | undefined, { labels, reverse }: ParseResponsesOptions): ItemContent {
  const { group, text, data } = known ?? {};
  const isReversed = reverse?.includes(item.id);
  const numbers = isReversed ? Array.from({ length: item.categories }, (_, k) => String(k)) : undefined;
  const names = labels?.length === item.categories ? labels : numbers;
  const options = (known?.options ?? names?.map((label, score) => ({ label, score })))?.map(({ label, score }) => ({
    label,
    score: isReversed ? item.categories - 1 - score : score,
  }));
  return { group, text, options, data };
}

export async function fitPilot(pilot: Pilot, current: Bank, controls: JobControls): Promise<Calibration> {
  const { file, basis, model, groupColumn } = pilot;
  const groups = groupColumn ? await readGroupColumn(file, groupColumn) : undefined;
  const options = groups
    ? { ...pilot.options, ignore: [...(pilot.options.ignore ?? []), groups.header] }
    : pilot.options;
  const bank = basis === 'new' ? undefined : current;
  const known = new Map(bank?.items.map((item) => [item.id, item]));
  const parsed = parseResponses(await file.arrayBuffer(), bank ? { ...options, categories: undefined, bank } : options);
  const data = bank ? answeredOnly(parsed) : parsed;
  const fit = await calibrate(data, {
    model,
    categories: bank ? data.itemIds.map((id) => known.get(id)?.categories as number) : options.categories,
    anchors: basis === 'anchor' ? bank : undefined,
    groups: groups?.labels,
    ...controls,
  });
  const items = fit.bank.items.map((item) => ({ ...item, ...wording(item, known.get(item.id), options) }));
  return { ...fit, bank: createBank({ ...fit.bank, items }) };
}
