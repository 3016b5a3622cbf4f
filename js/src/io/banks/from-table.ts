import { type ItemError, readItem } from '../../bank/item.js';
import { defaultId } from '../../bank/matrix.js';
import type { Item, Model } from '../../bank/types.js';
import { OgiveError, show } from '../../errors.js';
import type { Doubt } from '../doubts.js';
import { keyOf, toText } from '../table/cells.js';
import { columnName, type Table } from '../table/table.js';
import type { Columns } from './columns.js';
import { CONTENT_COLUMNS, contentReader } from './content.js';
import type { Dialect } from './dialects/dialect.js';
import { agrees, modelIn } from './model-names.js';
import { CellFault, Row, Undecided } from './row.js';

/** What could be read of a file. The rest is in its doubts, or in its table's problems. */
export interface Reading {
  items: Item[];
  assumed: string[];
  doubts: Doubt[];
}

/** The column behind a field such as "a" or "thresholds[2]". */
function sourceOf(row: Row, field = ''): number | undefined {
  const [name, position] = field.split(/[[\]]/);
  if (name === 'id') return row.columns.id;
  const source = row.sources?.get(name) ?? row.columns.find(name);
  return typeof source === 'object' ? source[1 + Number(position ?? 0)] : source;
}

function report(table: Table, row: Row, rowNumber: number, error: unknown): void {
  const isAboutItem = error instanceof OgiveError && error.code !== 'invalid-file';
  if (!(error instanceof CellFault || isAboutItem)) throw error;
  const column = error instanceof CellFault ? error.column : sourceOf(row, (error as ItemError).field);
  table.problems.add(rowNumber, column === undefined ? undefined : columnName(table, column), error.message);
}

/** "Mood" and "mood" are one group mistyped, more likely than two. */
function checkGroup(row: Row, spellings: Map<string, string>): void {
  const group = row.text('group');
  if (spellings.get(group) === group) return;
  const key = keyOf(group);
  const usual = spellings.get(key) ?? group;
  if (usual !== group && !/\d/.test(key))
    throw row.fault('group', `${show(group)} is ${show(usual)} above; spell each group one way.`);
  spellings.set(key, usual).set(group, group);
}

/** The checked items of a table. What is wrong with its rows is added to its problems. */
export function readItems(
  table: Table,
  columns: Columns,
  dialect: Dialect,
  named: Model | undefined,
  D: number,
): Reading {
  const modelColumn = columns.find('model');
  const hasModel = modelColumn !== undefined;
  const hasGroup = columns.find('group') !== undefined;
  const hasContent = columns.extras.length > 0 || CONTENT_COLUMNS.some((key) => columns.find(key) !== undefined);
  const dataNames = table.header.map((name, column) => name || `column ${column + 1}`);
  const row = new Row(columns);
  const spellings = new Map<string, string>();
  const addContent = contentReader(table, row);

  let last: { cell: string; model: Model | undefined } | undefined;
  const statedModel = (cell = '') => {
    if (last?.cell !== cell) last = { cell, model: modelIn(row, dialect.modelCodes) };
    return last.model;
  };

  const readRow = (cells: string[], index: number): Item => {
    row.moveTo(cells);
    const stated = hasModel ? statedModel(cells[modelColumn]) : undefined;
    if (hasModel && !(stated ?? named)) throw row.fault('model', 'the cell is empty; expected the name of a model.');
    const parameters = dialect.read(row, stated ?? named);
    const claim = agrees(stated, parameters.model) ? named : stated;
    if (!agrees(claim, parameters.model))
      throw row.fault('model', `the item is ${parameters.model}, but ${claim} was named.`);
    row.checkAllRead(parameters.model);
    const input = parameters as Record<string, unknown>;
    input.id = columns.id === undefined ? defaultId(index) : toText(cells[columns.id] ?? '');
    if (input.id === '' && !row.has('json')) throw new CellFault(columns.id, 'the cell is empty; expected an id.');
    if (!hasContent) return readItem(input, index, D);
    if (hasGroup) checkGroup(row, spellings);
    const data: [string, string][] = [];
    for (const column of columns.extras) {
      const value = toText(cells[column] ?? '');
      if (value) data.push([dataNames[column], value]);
    }
    return readItem(addContent(input, data), index, D);
  };

  const items: Item[] = [];
  for (let index = 0; index < table.rows.length; index++) {
    try {
      items.push(readRow(table.rows[index], index));
    } catch (error) {
      if (error instanceof Undecided) return { items: [], assumed: [], doubts: [error.doubt] };
      // Only a bad file pays for noting where each field came from: this row is read again, and the rest once.
      if (row.sources) report(table, row, table.rowNumbers[index], error);
      else index--;
      row.sources = new Map();
    }
  }
  return { items, assumed: [...row.assumed], doubts: [] };
}
