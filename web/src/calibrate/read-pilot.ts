import { type Bank, createBank } from 'ogive';
import type { AnswerMapping } from 'ogive/io';
import { inspectAnswerFile, type KeptFile } from '../files/reading.js';
import type { AnswerReading } from '../workspace/things.js';

/** The ids of the columns that hold answers, and belong to no item of the bank. */
async function newItemIds(file: KeptFile, { sheet, options }: AnswerReading, bank: Bank): Promise<string[]> {
  const { coding: _coding, reverse: _reverse, columns, ...layout } = options;
  const itemColumns = async (stated: typeof columns, known?: Bank) => {
    const { mapping } = await inspectAnswerFile(file, { sheet, options: { ...layout, columns: stated } }, known);
    return (mapping as AnswerMapping).columns.filter(({ role }) => role === 'item');
  };
  // A column that is said to be an item is refused by a bank that lacks it.
  const forBank = Array.isArray(columns) ? columns.filter(({ role, item }) => role !== 'item' || item) : columns;
  const all = await itemColumns(columns);
  const matched = new Set((await itemColumns(forBank, bank).catch(() => [])).map(({ number }) => number));
  const ids = new Set(bank.items.map(({ id }) => id));
  return all.flatMap(({ number, name, item = name }) => (matched.has(number) || ids.has(item) ? [] : [item]));
}

/** Inspects pilot answers. With a bank, the file's other items are read too, as new ones. */
export async function inspectPilot(file: KeptFile, reading: AnswerReading, bank: Bank | undefined) {
  if (!bank) return inspectAnswerFile(file, reading);
  const added = (await newItemIds(file, reading, bank)).map((id) => ({ id, model: 'unscored' as const }));
  return inspectAnswerFile(file, reading, createBank({ ...bank, items: [...bank.items, ...added] }));
}
