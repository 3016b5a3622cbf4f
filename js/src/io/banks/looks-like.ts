// Tells a bank from a table of answers, whose items may well be named a, b, c or b1, b2.
import { isRecord } from '../../check/schema.js';
import { OgiveError } from '../../errors.js';
import type { Source } from '../source.js';
import { keyOf } from '../table/cells.js';
import type { Table } from '../table/table.js';
import { hasFractions, isIdentifying, isNumericColumn } from './column-values.js';
import { isOwnJson } from './from-json.js';
import { findReports, locate } from './locate.js';
import { findId, matchDialects, rolesIn } from './match.js';
import { isModelName } from './model-names.js';
import { chooseSet } from './parameter-sets.js';
import { isParameter } from './roles.js';
import { firstLines } from './tables.js';

const ROWS_EXAMINED = 200;

function isItemTable(table: Table, isJson: boolean): boolean {
  const inSets = chooseSet(table, [], undefined)?.roles ?? [];
  const roles = matchDialects(table, [], isJson)[0]?.roles ?? rolesIn(table, []);
  const id = findId(table, roles);
  const keys = table.header.map(keyOf);
  const columns = [...keys.keys()];
  const isRowPerItem = id === undefined || isIdentifying(table, id);
  // A log of answers may repeat each item's parameters or wording.
  const hasAnswers = keys.some((key) => /^(?:answer|response|resp|score|correct)$/.test(key));
  const hasPeople = keys.some((key) => /^(?:person|participant|respondent|student|user)(?:id)?$/.test(key));
  if (hasAnswers && (hasPeople || !isRowPerItem)) return false;
  const parameters = columns.filter((column) => inSets[column] || isParameter(roles[column] ?? 'data'));
  if (parameters.some((column) => hasFractions(table, column))) return true;
  if (roles.includes('model') && isModelName(table.rows[0][roles.indexOf('model')] ?? '')) return true;
  if (roles.includes('options') && table.rows.some((cells) => cells[roles.indexOf('options')]?.includes('|')))
    return true;
  const others = columns.filter((column) => column !== id && !roles[column] && keys[column] !== '');
  const namesItems = id !== undefined && keys[id].startsWith('item') && isRowPerItem;
  if (parameters.length > 0) {
    const isSpeltOut = parameters.every((column) => /[a-z]{4}/.test(keys[column]));
    return namesItems || (isSpeltOut && others.length === 0 && !hasPeople);
  }
  const isWorded = roles.includes('text') || roles.includes('key');
  return (
    isWorded && isRowPerItem && !hasPeople && (namesItems || !others.some((column) => isNumericColumn(table, column)))
  );
}

/** Whether the file is a bank or a list of questions, and not people's answers. */
export function looksLikeBank(source: Source): boolean {
  try {
    if (source.format === 'json') {
      const { json } = source;
      if (!Array.isArray(json)) return isRecord(json) && Array.isArray(json.items) && json.items.every(isRecord);
      if (isOwnJson(json)) return json.length > 0;
    } else if (findReports(source, {}).length > 0) return true;
    const table = locate(startOf(source), { skipRows: [] })?.table;
    return table !== undefined && isItemTable(table, source.format === 'json');
  } catch (error) {
    if (!(error instanceof OgiveError)) throw error;
    // A damaged table is best explained by the reader that its header calls for.
    return source.format === 'text' && /^(?:.*\n){0,5}.*\b(?:model|difficulty|threshold1|options)\b/i.test(source.text);
  }
}

/** A copy of the first rows. Text is cut outside quotes. */
function startOf(source: Source): Source {
  if (source.format === 'sheet') return { ...source, rows: source.rows.slice(0, ROWS_EXAMINED) };
  if (source.format === 'json') {
    const records = (source.json as unknown[]).slice(0, ROWS_EXAMINED);
    return { ...source, json: records.map((record) => (isRecord(record) ? { ...record } : record)) };
  }
  const text = firstLines(source.text, ROWS_EXAMINED);
  const isInQuotes = text.length < source.text.length && text.split('"').length % 2 === 0;
  return { ...source, text: isInQuotes ? `${text}"` : text };
}
