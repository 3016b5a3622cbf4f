// Works out how a bank file is to be read, and what it leaves unclear.
import type { Bank, Item, Model } from '../../bank/types.js';
import { refuseOptions } from '../../check/schema.js';
import { OgiveError, show } from '../../errors.js';
import { limits } from '../../limits.js';
import { doubtsLeft, refuseDoubts } from '../doubts.js';
import { describeColumn, locateColumns } from '../mapping.js';
import { unreadable } from '../problems.js';
import { type FileContent, openSource } from '../source.js';
import { keyOf } from '../table/cells.js';
import { plainLayout } from '../table/layout.js';
import type { Table } from '../table/table.js';
import { inspectAttributes, joinAttributes } from './attributes.js';
import { ColumnDoubts, EXPECTED_TABLE } from './column-doubts.js';
import type { Dialect } from './dialects/dialect.js';
import { flat } from './dialects/flat.js';
import { dialectNamed, OWN_JSON } from './dialects/index.js';
import { questions } from './dialects/questions.js';
import { winsteps } from './dialects/winsteps.js';
import { isOwnJson, readOwnJson } from './from-json.js';
import { type Located, locate } from './locate.js';
import { dialectDoubt, findId, matchDialects, type Roles, rolesIn, shapesOf } from './match.js';
import { chooseSet } from './parameter-sets.js';
import { readRows } from './read.js';
import { checkOptions } from './schema.js';
import { checkSize, dropRows } from './tables.js';
import type { BankMapping, ParseBankOptions } from './types.js';

/** The items are read in the course of inspection, so `toBank` need not read them again. A doubt may leave it unset. */
interface Inspection {
  mapping: BankMapping;
  toBank?: () => Bank;
}

function summaryOf(count: number, items: Item[]) {
  const models = new Set<Model>();
  for (const { model } of items) models.add(model);
  return { items: count, models: [...models] };
}

/** What the caller said of how to read the items, for the mapping to repeat. */
function stated({ model, parameterSet, D, prior, scale }: ParseBankOptions) {
  const entries = Object.entries({ model, parameterSet, D, prior, scale });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function textOf(content: FileContent, encoding: string | undefined): string {
  const source = openSource(content, encoding, limits.items);
  if (source.format === 'json') throw unreadable("The SFILE is JSON; expected Winsteps' own text.");
  return source.format === 'text' ? source.text : source.rows.map((cells) => cells.join('\t')).join('\n');
}

function givenRoles(table: Table, { columns, groupColumn }: ParseBankOptions): Roles {
  const located = locateColumns(table, columns);
  const roles = table.header
    .map((_, column) => located.get(column)?.role)
    .map((role) => (role === 'unknown' ? undefined : role));
  if (groupColumn === undefined) return roles;
  const group = table.header.findIndex((name) => keyOf(name) === keyOf(groupColumn));
  if (group < 0)
    throw new OgiveError('invalid-option', `options.groupColumn: the file has no column ${show(groupColumn)}.`);
  return roles.map((role, column) => (column === group ? 'group' : role === 'group' ? 'data' : role));
}

/** The attributes' columns can be named in the options, but the join needs the id first. */
function addAttributes(table: Table, given: ParseBankOptions) {
  if (given.attributes === undefined) return undefined;
  const attributes = inspectAttributes(given.attributes, given.encoding);
  const wide = { ...table, header: [...table.header, ...attributes.rows[0].slice(1)] };
  const roles = givenRoles(wide, given).slice(0, table.header.length);
  joinAttributes(table, roles.includes('id') ? roles.indexOf('id') : (findId(table, roles) ?? -1), attributes);
  return attributes;
}

/** The dialect, if just one fits, and the role of each column that its name or the caller gives. */
function identify(table: Table, given: Roles, named: Dialect | undefined, isJson: boolean) {
  const matches = named
    ? [{ dialect: named, roles: rolesIn(table, given, named) }]
    : matchDialects(table, given, isJson);
  const roles = matches[0]?.roles ?? rolesIn(table, given);
  const id = roles.includes('id') ? undefined : findId(table, roles);
  if (id !== undefined) roles[id] = 'id';
  const review = new ColumnDoubts(table, roles);
  const isBare =
    matches[0]?.dialect === questions &&
    !named &&
    !['text', 'options', 'key', 'categories'].some((role) => roles.includes(role));
  // readRows says why it refuses a second slope.
  if (matches.length === 0 && roles.includes('a2')) return { dialect: flat, review };
  if (matches.length === 0) review.noDialect();
  else if (matches.length > 1) review.doubts.push(dialectDoubt(matches.map(({ dialect }) => dialect)));
  else if (isBare && !given.includes('unknown')) review.noParameters();
  else review.checkNames();
  return { dialect: matches.length === 1 && !isBare ? matches[0].dialect : undefined, review };
}

function inspectLocated(located: Located, given: ParseBankOptions, isJson: boolean): Inspection {
  const { table, layout, report } = located;
  const assumed = [...(located.assumed ?? [])];
  const doubts = [...(located.doubts ?? [])];
  const ownWidth = table.header.length;
  checkSize(table);
  const attributes = addAttributes(table, given);
  const chosen = report === 'unknown' ? table.header.map(() => 'unknown') : givenRoles(table, given);
  const set = chooseSet(table, chosen, given.parameterSet);
  doubts.push(...(set?.doubts ?? []));
  if (set?.skipRows.length) {
    dropRows(table, set.skipRows);
    layout.skipRows = [...layout.skipRows, ...set.skipRows];
    assumed.push(`Items with no parameters in this set are left out: ${set.skipRows.length}.`);
  }
  const fixed = chosen.map((role, column) => role ?? set?.roles[column]);
  const { dialect, review } = identify(table, fixed, dialectNamed(report ?? given.dialect), isJson);
  const { roles } = review;
  const unclaimed = [...roles.keys()].filter(
    (column) => !roles[column] && table.header[column] !== '' && column < ownWidth,
  );
  const settled = () => roles.map((role, column) => role ?? (table.header[column] === '' ? 'ignore' : 'data'));
  const isReadable = dialect && !roles.includes('unknown');
  const reading = isReadable ? readRows(table, settled(), dialect, given, located) : undefined;
  if (dialect && reading) review.checkNumbers(unclaimed, reading, dialect, given.model);
  if (chosen[roles.indexOf('id')] !== 'id') review.checkIds(unclaimed);
  assumed.push(...(reading?.assumed ?? []));
  if (!report && !roles.includes('model') && shapesOf(roles).size > 0 && (reading?.settings ?? given).D === undefined) {
    assumed.push('The parameters are in the logistic metric (D = 1).');
  }
  const mapping: BankMapping = {
    kind: 'bank',
    ...layout,
    dialect: report ?? dialect?.name ?? 'unknown',
    columns: settled().map((role, column) => describeColumn(table, column, role)),
    ...stated(given),
    ...reading?.settings,
    ...(attributes && { attributes }),
    ...(given.sfile !== undefined && { sfile: given.sfile as string }),
    summary: summaryOf(table.rows.length, reading?.items ?? []),
    assumed,
    doubts: [...doubts, ...review.doubts, ...(reading?.doubts ?? [])],
  };
  return { mapping, toBank: reading?.toBank };
}

function inspectFile(content: FileContent, options: ParseBankOptions): Inspection {
  const checked = checkOptions(options);
  const sfile = checked.sfile === undefined ? undefined : textOf(checked.sfile, checked.encoding);
  const given = { ...checked, sfile, dialect: checked.dialect === 'unknown' ? undefined : checked.dialect };
  const source = openSource(content, given.encoding, limits.items);
  if (
    given.dialect === OWN_JSON ||
    (given.dialect === undefined && source.format === 'json' && isOwnJson(source.json))
  ) {
    if (source.format !== 'json') throw unreadable('The file is not JSON.');
    const { settings, items, count, toBank } = readOwnJson(source.json, given);
    const parts = { dialect: OWN_JSON, columns: [], ...stated(given), ...settings, summary: summaryOf(count, items) };
    return { mapping: { kind: 'bank', ...plainLayout(given.encoding), ...parts, assumed: [], doubts: [] }, toBank };
  }
  const located = locate(source, given);
  if (!located) throw unreadable(`No header names any item parameter. ${EXPECTED_TABLE}`);
  if (located.report !== winsteps.name)
    refuseOptions(given, ['sfile'], 'options', "a file that is not Winsteps' IFILE");
  return inspectLocated(located, given, source.format === 'json');
}

/** Says how a bank file would be read: its layout and dialect, each column's role, and what is assumed or in doubt. */
export const inspectBank = (content: FileContent, options: ParseBankOptions = {}): BankMapping =>
  inspectFile(content, options).mapping;

/**
 * Reads an item bank from a file's text or bytes, or a workbook's sheet: Ogive's JSON or CSV, a list of questions, or
 * another program's table. Anything it is not sure of is refused, with all its doubts at once.
 *
 * @example
 * const bank = parseBank(await file.arrayBuffer(), { model: 'GRM' });
 */
export function parseBank(content: FileContent, options: ParseBankOptions = {}): Bank {
  const { mapping, toBank } = inspectFile(content, options);
  refuseDoubts(doubtsLeft(mapping, options));
  return (toBank as () => Bank)();
}
