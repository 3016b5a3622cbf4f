import type { BankSettings } from '../../bank/types.js';
import { show } from '../../errors.js';
import { isMissing, keyOf, toNumber } from '../table/cells.js';
import { columnName, type Table } from '../table/table.js';
import type { Columns } from './columns.js';

/** The one value of a column that describes the whole bank. It may stand in every row, or in one. */
function settingIn(table: Table, column: number | undefined): string | undefined {
  if (column === undefined) return undefined;
  let first = '';
  table.rows.forEach((cells, i) => {
    const cell = cells[column]?.trim() ?? '';
    if (isMissing(cell)) return;
    first ||= cell;
    if (cell === first || toNumber(cell) === toNumber(first)) return;
    const problem = `${show(cell)} differs from ${show(first)} above, and a bank has one value for all its items.`;
    table.problems.add(table.rowNumbers[i], columnName(table, column), problem);
  });
  return first || undefined;
}

/** D, the prior and the scale, where the table has columns for them. They are checked with the rest of the bank. */
export function readSettings(table: Table, columns: Columns): BankSettings {
  const number = (key: string) => {
    const cell = settingIn(table, columns.find(key));
    return cell === undefined || Number.isNaN(toNumber(cell)) ? cell : toNumber(cell);
  };
  const group = (prefix: string, names: string[]) => {
    const entries = names
      .map((name) => [name, number(prefix + name[0].toUpperCase() + name.slice(1))])
      .filter(([, value]) => value !== undefined);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  const shape = group('prior', ['mean', 'sd', 'lower', 'upper']);
  const type = settingIn(table, columns.find('prior')) ?? (shape && ('lower' in shape ? 'uniform' : 'normal'));
  return {
    D: number('scaling'),
    prior: type && { type: keyOf(type), ...shape },
    scale: group('scale', ['mean', 'sd']),
  } as BankSettings;
}
