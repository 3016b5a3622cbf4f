import { type Bank, createBank, type Item, type ItemContent } from 'ogive';
import type { Calibration, CalibrationModel } from 'ogive/calibrate';
import type { AnswerMapping, ResponseData } from 'ogive/io';
import { calibrate } from 'ogive/workers';
import type { JobControls } from '../ui/use-job.js';

/** The file's items are new, or are the current bank's to be fitted afresh, or are anchored by that bank. */
export type Basis = 'new' | 'refit' | 'anchor';

export interface FitSettings {
  basis: Basis;
  model: CalibrationModel;
  /** The covariate that has each person's group. */
  groupColumn?: string;
}

/** Without the items that nobody answered. */
function answeredOnly(data: ResponseData): ResponseData {
  const rows = data.rows.map((row) =>
    Array.isArray(row)
      ? Object.fromEntries(data.itemIds.flatMap((id, i) => (row[i] === null ? [] : [[id, row[i]]])))
      : row,
  );
  const answered = new Set(rows.flatMap(Object.keys));
  return { ...data, itemIds: data.itemIds.filter((id) => answered.has(id)), rows };
}

/** An item that was turned round on reading must be keyed so too, or a test would score it backwards. */
function wording(item: Item, known: Item | undefined, mapping: AnswerMapping): ItemContent {
  if (item.options) return {};
  const { group, text = item.text, data } = known ?? {};
  const isReversed = mapping.reverse?.includes(item.id);
  const labels = mapping.columns.find((column) => column.item === item.id)?.labels ?? mapping.labels;
  const numbers = isReversed
    ? Array.from({ length: item.categories }, (_, k) => String(k + mapping.countFrom))
    : undefined;
  const names = labels?.length === item.categories ? labels : numbers;
  const options = (known?.options ?? names?.map((label, score) => ({ label, score })))?.map(({ label, score }) => ({
    label,
    score: isReversed ? item.categories - 1 - score : score,
  }));
  return { group, text, options, data };
}

export async function fitPilot(
  parsed: ResponseData,
  mapping: AnswerMapping,
  settings: FitSettings,
  bank: Bank | undefined,
  controls: JobControls,
): Promise<Calibration> {
  const { basis, model, groupColumn } = settings;
  const known = new Map(bank?.items.map((item) => [item.id, item]));
  const data = bank ? answeredOnly(parsed) : parsed;
  const categories = new Map(mapping.items?.map((item) => [item.id, item.categories]));
  const fit = await calibrate(data, {
    model,
    categories: data.itemIds.map((id) => categories.get(id) ?? (mapping.categories as number)),
    anchors: basis === 'anchor' ? bank : undefined,
    groups: data.covariates?.[groupColumn ?? ''],
    ...controls,
  });
  const items = fit.bank.items.map((item) => ({ ...item, ...wording(item, known.get(item.id), mapping) }));
  return { ...fit, bank: createBank({ ...fit.bank, items }) };
}
