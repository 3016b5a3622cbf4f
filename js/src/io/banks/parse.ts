import * as v from 'valibot';
import { assembleBank, bankSchema, indexOf, settingsSchema } from '../../bank/bank.js';
import { readItem } from '../../bank/item.js';
import { MODELS } from '../../bank/models.js';
import type { Bank, BankSettings, Item, Model } from '../../bank/types.js';
import { isRecord, oneOf, options as optionsOf, parse, refuseOptions } from '../../check/schema.js';
import { OgiveError, show } from '../../errors.js';
import { checkLimit, limits } from '../../limits.js';
import { refuseDoubts } from '../doubts.js';
import { Problems, unreadable } from '../problems.js';
import { type FileContent, openSource } from '../source.js';
import { keyOf } from '../table/cells.js';
import { inspectTable } from '../table/inspect.js';
import { tableOfRecords } from '../table/records.js';
import { columnName, type Table } from '../table/table.js';
import { joinAttributes } from './attributes.js';
import { scoreBankHeader } from './column-names.js';
import { Columns } from './columns.js';
import { LIST_COLUMNS } from './dialects/flat.js';
import { EXPECTED_TABLE, readItems } from './from-table.js';
import { agrees } from './model-names.js';
import { readSettings } from './settings.js';

/** `D`, `prior` and `scale` replace the file's own. Other programs' files record none of them. */
export interface ParseBankOptions extends BankSettings {
  /** Needed where the header cannot tell, as in mirt's a, b1, b2, … A file that says otherwise is refused. */
  model?: Model;
  /** A second table with more columns for the same ids, such as TestDesign's item attributes. */
  attributes?: FileContent;
  /** The column to take content groups from. Default: the one named group. */
  groupColumn?: string;
}

const schema = optionsOf({
  model: oneOf(MODELS),
  D: v.unknown(),
  prior: v.unknown(),
  scale: v.unknown(),
  attributes: v.unknown(),
  groupColumn: v.string('the name of a column'),
});

function settingsOf(own: BankSettings, { D, prior, scale }: BankSettings) {
  parse(settingsSchema, { D, prior, scale }, 'options');
  const settings = { D: D ?? own.D, prior: prior ?? own.prior, scale: scale ?? own.scale };
  return parse(settingsSchema, settings, 'bank', 'invalid-file');
}

/** Throws all the problems at once, repeated ids among them. */
function finish(
  settings: BankSettings,
  items: Item[],
  problems: Problems,
  rowOf: (index: number) => number,
  idColumn?: string,
): Bank {
  let bank: Bank | undefined;
  let refusal: unknown;
  try {
    if (items.at(-1)?.index === items.length - 1) bank = assembleBank(settings, items);
  } catch (error) {
    if ((error as OgiveError).code !== 'invalid-bank') throw error;
    refusal = error;
  }
  const firstRows = new Map<string, number>();
  for (const { id, index } of bank ? [] : items) {
    if (firstRows.has(id))
      problems.add(rowOf(index), idColumn, `the id ${show(id)} is also in row ${firstRows.get(id)}.`);
    else firstRows.set(id, rowOf(index));
  }
  problems.throwIfAny();
  if (!bank) throw refusal;
  checkLimit(indexOf(bank).categories, limits.bankCategories, 'categories in the bank');
  return bank;
}

function useAsGroup({ header }: Table, name: string): void {
  const column = header.findIndex((candidate) => keyOf(candidate) === keyOf(name));
  if (column < 0) throw new OgiveError('invalid-option', `options.groupColumn: the file has no column ${show(name)}.`);
  const usual = header.findIndex((candidate) => keyOf(candidate) === 'group');
  if (usual >= 0) header[usual] += ' in file';
  header[column] = 'group';
}

function bankOfTable(table: Table, options: ParseBankOptions): Bank {
  checkLimit(table.rows.length, limits.items, 'items');
  if (options.attributes !== undefined) joinAttributes(table, options.attributes);
  if (options.groupColumn !== undefined) useAsGroup(table, options.groupColumn);
  checkLimit(table.rows.length * table.header.length, limits.cells, 'cells in the table');
  const columns = new Columns(table);
  const settings = settingsOf(readSettings(table, columns), options);
  const items = readItems(table, columns, options.model, settings.D);
  const idColumn = columns.id === undefined ? undefined : columnName(table, columns.id);
  return finish(settings, items, table.problems, (index) => table.rowNumbers[index], idColumn);
}

/** Databases export absent wording as null. A null parameter stays, to be refused. */
function withoutNulls(input: unknown): unknown {
  for (const field of ['group', 'text', 'options']) if (isRecord(input) && input[field] === null) delete input[field];
  return input;
}

const FIRST_OF_LISTS = Object.values(LIST_COLUMNS).map((base) => `${base}1`);

/** Items that name no model are jsCAT's. Those with a field such as step1 are the rows of a table. */
const isOwnItem = (item: unknown) =>
  isRecord(item) && 'model' in item && 'id' in item && !FIRST_OF_LISTS.some((field) => field in item);

function bankOfJson(json: unknown, options: ParseBankOptions): Bank {
  const { items: inputs, ...own } = parse(bankSchema, json, 'bank', 'invalid-file');
  refuseOptions(options, ['attributes', 'groupColumn'], 'options', "Ogive's JSON");
  checkLimit(inputs.length, limits.items, 'items');
  const settings = settingsOf(own, options);
  const problems = new Problems('Record');
  const items: Item[] = [];
  inputs.forEach((input, index) => {
    try {
      const item = readItem(withoutNulls(input), index, settings.D);
      if (agrees(options.model, item.model)) items.push(item);
      else problems.add(index + 1, undefined, `the item is ${item.model}, but ${options.model} was named.`);
    } catch (error) {
      if (!(error instanceof OgiveError)) throw error;
      problems.add(index + 1, undefined, error.message);
    }
  });
  return finish(settings, items, problems, (index) => index + 1);
}

/**
 * Reads an item bank from a file's text or bytes: Ogive's JSON or CSV, or a table as catR, mirt, TestDesign, PROMIS,
 * Firestar or jsCAT write it. Anything it is not sure of is refused, with the row and column.
 *
 * @example
 * const bank = parseBank(await file.arrayBuffer(), { model: 'GRM' });
 */
export function parseBank(content: FileContent, options: ParseBankOptions = {}): Bank {
  const given = parse(schema, options, 'options') as ParseBankOptions;
  const source = openSource(content, undefined, limits.items);
  const json = source.format === 'json' ? source.json : undefined;
  if (isRecord(json)) return bankOfJson(json, given);
  if (Array.isArray(json) && json.every(isOwnItem)) return bankOfJson({ items: json }, given);
  const recognise = (cells: string[]) => (scoreBankHeader(cells) ? { known: scoreBankHeader(cells) } : undefined);
  const found = source.format === 'json' ? undefined : inspectTable(source, {}, recognise, limits.items);
  refuseDoubts(found?.doubts ?? []);
  const table = Array.isArray(json) ? tableOfRecords(json) : found?.table;
  if (!table || !scoreBankHeader(table.header))
    throw unreadable(`No header names any item parameter. ${EXPECTED_TABLE}`);
  return bankOfTable(table, given);
}
