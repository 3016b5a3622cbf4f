// Reads a bank as its mapping says. Nothing here guesses.
import type { Bank, BankSettings } from '../../bank/types.js';
import { OgiveError, show } from '../../errors.js';
import { limits } from '../../limits.js';
import { refuseDoubts } from '../doubts.js';
import { checkColumns } from '../mapping.js';
import { unreadable } from '../problems.js';
import { type FileContent, openSource } from '../source.js';
import { columnName, type Table } from '../table/table.js';
import { joinAttributes } from './attributes.js';
import { Columns } from './columns.js';
import type { Dialect } from './dialects/dialect.js';
import { dialectNamed, fits, OWN_JSON } from './dialects/index.js';
import { finish, settingsOf } from './finish.js';
import { readOwnJson } from './from-json.js';
import { readItems } from './from-table.js';
import { checkMapping } from './schema.js';
import { readSettings } from './settings.js';
import { checkSize, extractTable } from './tables.js';
import type { BankMapping, ParseBankOptions } from './types.js';

/** The items that can be read, and a function that gives the bank or throws what is wrong with the rest. */
export function readRows(
  table: Table,
  roles: string[],
  dialect: Dialect,
  given: ParseBankOptions,
  recorded: BankSettings,
) {
  checkSize(table);
  const columns = new Columns(table.header, roles);
  // Only in mirt's nominal model, beside c1, c2, …, are a1 and a2 the slopes of categories.
  if (columns.has('a2') && !columns.shapes.has('c#')) {
    throw unreadable('The columns a1 and a2 are slopes of a multidimensional model, and Ogive measures one dimension.');
  }
  if (!fits(dialect, columns.shapes)) {
    const [found, known] = [[...columns.shapes], Object.keys(dialect.parameters)].map(
      (shapes) => shapes.join(', ') || 'none',
    );
    throw unreadable(`The parameters in the file (${found}) are not those of the dialect ${dialect.name} (${known}).`);
  }
  const own = readSettings(table, columns);
  const settings = settingsOf({ ...own, prior: own.prior ?? recorded.prior }, given);
  const reading = readItems(table, columns, dialect, given.model, settings.D ?? 1);
  const idColumn = columns.id === undefined ? undefined : columnName(table, columns.id);
  const toBank = () => finish(settings, reading.items, table.problems, (index) => table.rowNumbers[index], idColumn);
  return { ...reading, columns, settings, toBank };
}

/** Reads an item bank as its mapping says, and guesses nothing. The mapping must have no doubts left. */
export function readBank(content: FileContent, mapping: BankMapping): Bank {
  const given = checkMapping(mapping);
  refuseDoubts(given.doubts);
  const source = openSource(content, given.encoding, limits.items);
  if (given.dialect === OWN_JSON) {
    if (source.format !== 'json') throw unreadable('The mapping is for another file: this one is not JSON.');
    return readOwnJson(source.json, given).toBank();
  }
  const dialect = dialectNamed(given.dialect);
  const undecided = given.columns.find(({ role }) => role === 'unknown');
  if (undecided) throw new OgiveError('invalid-option', `mapping.columns: ${show(undecided.name)} needs a role.`);
  if (!dialect) throw new OgiveError('invalid-option', 'mapping.dialect is "unknown"; expected the name of a dialect.');
  const extract = extractTable(source, given, given.dialect, given);
  const roles = given.columns.map(({ role }) => role);
  if (given.attributes) joinAttributes(extract.table, roles.indexOf('id'), given.attributes);
  checkColumns(extract.table, given.columns);
  const { doubts, toBank } = readRows(extract.table, roles, dialect, given, extract);
  refuseDoubts([...(extract.doubts ?? []), ...doubts]);
  return toBank();
}
