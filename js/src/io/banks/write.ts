import { BANK_VERSION, indexOf } from '../../bank/bank.js';
import { otherMetric } from '../../bank/metric.js';
import type { ListField, Parameters } from '../../bank/models.js';
import type { Bank, Item } from '../../bank/types.js';
import { isRecord } from '../../check/schema.js';
import { OgiveError, show } from '../../errors.js';
import { isMissing, isNumeric, isSummaryLabel, keyOf } from '../table/cells.js';
import { type Cell, writeTable } from '../table/write.js';
import { isReserved } from './column-names.js';
import { OPTION_SEPARATOR } from './content.js';
import { LIST_COLUMNS } from './dialects/flat.js';

/** Readers compose accents, so JSON that would change under that is written in ASCII. */
function toJson(value: object, item: Item): string {
  let json: string;
  try {
    json = JSON.stringify(value);
  } catch (error) {
    throw new OgiveError('invalid-bank', `Item ${show(item.id)}: its data is not JSON (${(error as Error).message}).`);
  }
  const toEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return json === json.normalize() ? json : json.replace(/[\u0080-\uffff]/g, toEscape);
}

/** The bank as JSON, an item to a line. `parseBank` reads it back as it was. */
export function bankToJson(bank: Bank): string {
  const { items, ...settings } = indexOf(bank).bank;
  const lines = items.map((item) => {
    const categories = item.model === 'unscored' ? item.categories : undefined;
    return toJson({ ...item, index: undefined, categories }, item);
  });
  return `${JSON.stringify({ version: BANK_VERSION, ...settings }).slice(0, -1)},"items":[\n${lines.join(',\n')}\n]}\n`;
}

/** Whether reading the text from a cell gives it back. */
const survives = (text: unknown): text is string =>
  typeof text === 'string' &&
  text !== '' &&
  text === text.trim().normalize() &&
  !/^\p{M}|[\r\0]|\p{Surrogate}/u.test(text) &&
  !isSummaryLabel(text);

const isPlainData = (data: unknown): data is Record<string, string> =>
  isRecord(data) &&
  Object.keys(data).length > 0 &&
  Object.entries(data).every(
    ([name, value]) =>
      survives(name) && !isReserved(name) && !isNumeric(name) && !name.includes('\n') && survives(value),
  );

function settingCells({ D, prior, scale, items }: Bank): [string, Cell][] {
  const prefixed = (prefix: string, fields: object = {}) =>
    Object.entries(fields).map(([name, value]): [string, Cell] => [
      name === 'type' ? prefix : `${prefix}_${name}`,
      value,
    ]);
  const isImplied = prior.type === 'normal' && prior.mean === 0 && prior.sd === 1 && !otherMetric(items, prior);
  return [
    ...(D === 1 ? [] : [['scaling', D] as [string, Cell]]),
    ...(isImplied ? [] : prefixed('prior', prior)),
    ...prefixed('scale', scale),
  ];
}

/** The item's cells by column. Whatever a cell would not give back exactly goes into the column json. */
function itemCells(item: Item, spellings: Map<string, string>): Map<string, Cell> {
  const { id, model, group, text, options, data } = item;
  const parameters = item as Parameters;
  const cells = new Map<string, Cell>([['model', model]]);
  const exact: Record<string, unknown> = {};
  const put = (field: string, value: unknown, fits: boolean, plain: [string, Cell][] = [[field, value as Cell]]) => {
    if (fits) for (const [column, cell] of plain) cells.set(column, cell);
    else if (value !== undefined) exact[field] = value;
  };
  for (const field of ['a', 'b', 'c', 'd'] as const) put(field, parameters[field], field in item);
  for (const [field, base] of Object.entries(LIST_COLUMNS)) {
    for (const [k, value] of parameters[field as ListField]?.entries() ?? []) cells.set(`${base}${k + 1}`, value);
  }
  if (model === 'unscored') cells.set('categories', item.categories);
  put('id', id, survives(id));
  if (group !== undefined && !spellings.has(keyOf(group))) spellings.set(keyOf(group), group);
  put('group', group, survives(group) && keyOf(group) !== '' && spellings.get(keyOf(group)) === group);
  put('text', text, survives(text) && text !== 'NA');
  const labels = options?.map(({ label }) => label);
  const joined = labels?.join(OPTION_SEPARATOR) ?? '';
  const listed =
    survives(joined) &&
    !isMissing(joined) &&
    labels?.every((label) => survives(label) && !label.includes(OPTION_SEPARATOR));
  put('options', options, listed === true, [
    ['options', joined],
    ['keys', options?.map(({ score }) => score).join(OPTION_SEPARATOR)],
  ]);
  put('data', data, isPlainData(data), isRecord(data) ? (Object.entries(data) as [string, Cell][]) : []);
  if (Object.keys(exact).length > 0) cells.set('json', toJson(exact, item));
  return cells;
}

/** The bank as a flat CSV that is safe to open in a spreadsheet. `parseBank` reads it back as it was. */
export function bankToCsv(bank: Bank): string {
  const { items } = indexOf(bank).bank;
  const spellings = new Map<string, string>();
  const rows = items.map((item) => itemCells(item, spellings));
  const used = new Set(['id']);
  for (const cells of rows) for (const column of cells.keys()) used.add(column);
  const lists = Object.values(LIST_COLUMNS).flatMap((base) =>
    [...used].filter((column) => column.replace(/\d+$/, '') === base),
  );
  const leading = ['id', 'model', 'a', 'b', 'c', 'd', ...lists, 'categories', 'group', 'text', 'options', 'keys'];
  const columns = [...new Set([...leading.filter((column) => used.has(column)), ...used])];
  const settings = settingCells(bank);
  return writeTable(
    [...columns, ...settings.map(([column]) => column)],
    rows.map((cells) => [...columns.map((column) => cells.get(column)), ...settings.map(([, value]) => value)]),
  );
}
