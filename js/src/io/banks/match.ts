// Finds the dialect of a table, and the role of each column, from the names in its header.
import { show } from '../../errors.js';
import type { Doubt } from '../doubts.js';
import { keyOf } from '../table/cells.js';
import { hasValues, type Table } from '../table/table.js';
import { describedBy, ID_KEYS, roleNamed } from './column-names.js';
import { isIdentifying, isNumericColumn, numbersIn } from './column-values.js';
import type { Dialect } from './dialects/dialect.js';
import { DIALECTS, fits } from './dialects/index.js';
import { QUESTION_NAMES } from './dialects/questions.js';
import { isParameter, isRepeatable, shapeOf } from './roles.js';

/** A role for each column, or `undefined` where nothing claims it. */
export type Roles = (string | undefined)[];

export const dialectDoubt = (dialects: { name: string; label: string }[]): Doubt => ({
  code: 'dialect',
  question: `The file could be from ${dialects.map(({ label }) => label).join(' or from ')}. Which is it?`,
  remedy: `Set the option dialect to ${dialects.map(({ name }) => show(name)).join(' or ')}.`,
  choices: dialects.map(({ name, label }) => ({ label, options: { dialect: name } })),
});

/** The role that a dialect gives to a name of its own. */
export function ownRole({ names }: Dialect, key: string): string | undefined {
  if (!names) return undefined;
  const name = [key, key.replace(/\d+/, '#')].find((candidate) => Object.hasOwn(names, candidate));
  return name && names[name].replace('#', /\d+/.exec(key)?.[0] ?? '');
}

export const shapesOf = (roles: Roles): Set<string> =>
  new Set(roles.flatMap((role) => (role && isParameter(role) ? [shapeOf(role)] : [])));

/** An asymptote cannot pass 1, and at 1 neither reading changes anything. Below 1, a capital D could be either. */
function roleOfCapitalD(table: Table, column: number): string {
  const { header } = table;
  if (!header.includes('a') && !header.includes('b')) return 'd';
  const values = numbersIn(table, column);
  return header.includes('d') || values.every((value) => value >= 1) ? 'scaling' : 'unknown';
}

/** A description, such as "Guessing (c)", stands for a column that the table otherwise lacks. */
function describedRole(table: Table, column: number, roles: Roles): string | undefined {
  const role = describedBy(table.header[column]);
  if (!role || roles.includes(role)) return undefined;
  if (!isParameter(role)) return roles.includes('options') && !roles.includes('keys') ? role : undefined;
  const shapes = [...shapesOf(roles)];
  // Beside symbols, these may be a classical index.
  const isShort = /^(?:disc|discrim|diff)$/.test(keyOf(table.header[column]));
  if (isShort && table.header.some((name) => /^[abcd]$/i.test(name))) return undefined;
  const companions = role === 'a' ? /^(?:[bcd]|(?:c?b|step|threshold)#)$/ : /^[abcd]$/;
  return shapes.every((shape) => companions.test(shape)) && isNumericColumn(table, column) ? role : undefined;
}

/** The roles that the names have in a dialect, or in all dialects. Those in `given` stand, and displace any rival. */
export function rolesIn(table: Table, given: Roles, dialect?: Dialect): Roles {
  const isTaken = (role: string | undefined) => role !== undefined && !isRepeatable(role) && given.includes(role);
  const named = table.header.map((name, column) => {
    if (given[column]) return given[column];
    const own = dialect && ownRole(dialect, keyOf(name));
    const role = own ?? (name === 'D' ? roleOfCapitalD(table, column) : roleNamed(name));
    return isTaken(role) ? 'data' : role;
  });
  const isQuestionList = shapesOf(named).size === 0 && !named.includes('model');
  const roles = named.map((role, column) => {
    const alias = isQuestionList ? QUESTION_NAMES.get(keyOf(table.header[column])) : undefined;
    return role ?? (named.includes(alias) ? undefined : alias);
  });
  return roles.map((role, column) => role ?? describedRole(table, column, roles));
}

/** The dialects that fit the table, each with the roles that it gives. */
export function matchDialects(table: Table, given: Roles, isJson: boolean): { dialect: Dialect; roles: Roles }[] {
  const common = rolesIn(table, given);
  const hasModel = common.includes('model');
  const fitting = (dialect: Dialect, roles: Roles) => {
    const shapes = shapesOf(roles);
    return fits(dialect, shapes) && (dialect.matches?.({ shapes, hasModel, isJson }) ?? true)
      ? [{ dialect, roles }]
      : [];
  };
  // No tool with names of its own writes a model column, and beside one, a saved bank's data may have any such name.
  const usesOwnNames = (dialect: Dialect) =>
    !hasModel &&
    table.header.some((name, column) => !given[column] && isParameter(ownRole(dialect, keyOf(name)) ?? 'data'));
  const particular = DIALECTS.filter(usesOwnNames).flatMap((dialect) =>
    fitting(dialect, rolesIn(table, given, dialect)),
  );
  if (particular.length > 0) return particular;
  const general = DIALECTS.filter(({ names, required }) => !names || (required.length > 0 && given.some(Boolean)));
  return general.flatMap((dialect) => fitting(dialect, common));
}

/** The column of ids, by its name. A name such as row_id counts if it is the only one, and its values all differ. */
export function findId(table: Table, roles: Roles): number | undefined {
  const free = [...table.header.keys()].filter((column) => roles[column] === undefined);
  const keys = table.header.map(keyOf);
  const first = keys.findIndex((_, column) => hasValues(table, column));
  const holdsRowNames = (column: number) =>
    column === first || (isIdentifying(table, column) && !isNumericColumn(table, column));
  for (const wanted of ID_KEYS) {
    const column = free.find((candidate) => keys[candidate] === wanted && (wanted !== '' || holdsRowNames(candidate)));
    if (column !== undefined) return column;
  }
  const alike = free.filter((column) => /(?:[\s._-]id|[a-z]I[dD]|[\s._-]I[dD])$/.test(table.header[column]));
  return alike.length === 1 && isIdentifying(table, alike[0]) ? alike[0] : undefined;
}
