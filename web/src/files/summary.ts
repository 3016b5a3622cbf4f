import type { Mapping } from 'ogive/io';
import { counted, percent } from '../ui/format.js';

/** As a spreadsheet names it: A, B, …, Z, AA, … `number` counts from 1. */
export const columnLetter = (number: number): string =>
  number === 0 ? '' : columnLetter(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26));

/** Such as "2,017 people, 30 items, answers 1 to 7, 3% missing; ids from column A". */
export function summaryLine(mapping: Mapping): string {
  const idRole = mapping.kind === 'bank' ? 'id' : 'person';
  const letters = (role: string) =>
    mapping.columns.flatMap((column) => (column.role === role ? [columnLetter(column.number)] : [])).join(' and ');
  const ids = letters(idRole) ? `ids from column ${letters(idRole)}` : 'ids by row number';
  if (mapping.kind === 'bank') {
    const { items, models } = mapping.summary;
    const kinds = models.map((model) => (model === 'unscored' ? 'no parameters' : model));
    return `${[counted(items, 'item'), ...kinds].join(', ')}${mapping.columns.length > 0 ? `; ${ids}` : ''}`;
  }
  const { people, items, lowest, highest, missing } = mapping.summary;
  const rows = letters('occasion')
    ? counted(people, 'sitting')
    : letters('weight')
      ? counted(people, 'weighted row')
      : counted(people, 'person', 'people');
  const answers = lowest === null ? 'answers in words' : `answers ${lowest} to ${highest}`;
  const occasions = letters('occasion') && `, occasions from column ${letters('occasion')}`;
  return `${rows}, ${counted(items, 'item')}, ${answers}, ${percent(missing)} missing; ${ids}${occasions}`;
}
