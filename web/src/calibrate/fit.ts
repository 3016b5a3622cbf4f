import { type Bank, createBank, type Item, type ItemContent } from 'ogive';
import type { Calibration, CalibrationModel } from 'ogive/calibrate';
import type { AnswerMapping, ResponseData } from 'ogive/io';
import { calibrate } from 'ogive/workers';
import { scoredItems } from '../banks/defaults.js';
import { counted } from '../ui/format.js';
import type { JobControls } from '../ui/use-job.js';

/** The file's items are new, or are a bank's to be fitted afresh, or are anchored by that bank. */
export type Basis = 'new' | 'refit' | 'anchor';

export interface FitSettings {
  basis: Basis;
  model: CalibrationModel;
  /** The covariate that has each person's group. */
  groupColumn?: string;
}

export interface PilotFit extends Calibration {
  /** With the anchor bank's items that are not in the file. */
  wholeBank: Bank;
  /** How it differs from the bank that it started from, in sentences. */
  remarks: string[];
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
  // A keyed item can be reversed only in a file that was read without its key, so that key still holds.
  const isKeyed = known?.options?.some(({ score }, position) => score !== position);
  const isReversed = !isKeyed && mapping.reverse?.includes(item.id);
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

/** Anchors that nobody answered stay on the scale. In a refit there is a new scale, and they have no place on it. */
function joinTo(bank: Bank, fitted: Bank, basis: Basis): Pick<PilotFit, 'wholeBank' | 'remarks'> {
  const fittedById = new Map(fitted.items.map((item) => [item.id, item]));
  const knownIds = new Set(bank.items.map(({ id }) => id));
  const added = fitted.items.filter(({ id }) => !knownIds.has(id));
  const absent = bank.items.filter(({ id }) => !fittedById.has(id)).length;
  const fate = basis === 'anchor' ? 'Kept as they were' : 'Left out';
  const remarks = [
    added.length > 0 && `Added to the bank: ${counted(added.length, 'new item')} from the file.`,
    absent > 0 && `${fate}: ${counted(absent, 'item')} of the bank with no answers in the file.`,
    basis === 'refit' &&
      bank.scale &&
      'The bank’s reporting scale is left out, since a fresh fit has a scale of its own.',
  ].filter((remark) => typeof remark === 'string');
  if (basis !== 'anchor') return { wholeBank: fitted, remarks };
  const items = [...bank.items.map((item) => fittedById.get(item.id) ?? item), ...added];
  return { wholeBank: createBank({ ...fitted, items }), remarks };
}

export async function fitPilot(
  parsed: ResponseData,
  mapping: AnswerMapping,
  settings: FitSettings,
  bank: Bank | undefined,
  controls: JobControls,
): Promise<PilotFit> {
  const { basis, model, groupColumn } = settings;
  const known = new Map(bank?.items.map((item) => [item.id, item]));
  const data = bank ? answeredOnly(parsed) : parsed;
  const categories = new Map(mapping.items?.map((item) => [item.id, item.categories]));
  const fit = await calibrate(data, {
    model,
    categories: data.itemIds.map((id) => categories.get(id) ?? (mapping.categories as number)),
    anchors: bank && basis === 'anchor' ? createBank({ ...bank, items: scoredItems(bank) }) : undefined,
    groups: data.covariates?.[groupColumn ?? ''],
    ...controls,
  });
  const items = fit.bank.items.map((item) => ({ ...item, ...wording(item, known.get(item.id), mapping) }));
  const fitted = createBank({ ...fit.bank, items });
  return { ...fit, bank: fitted, ...(bank ? joinTo(bank, fitted, basis) : { wholeBank: fitted, remarks: [] }) };
}
