// Tables with several sets of parameters, in columns such as composite.a, composite.b, upper.a and upper.b.
import { OgiveError, show } from '../../errors.js';
import type { Doubt } from '../doubts.js';
import { isMissing, keyOf } from '../table/cells.js';
import type { Table } from '../table/table.js';
import { roleNamed } from './column-names.js';
import { type Roles, rolesIn, shapesOf } from './match.js';
import { isParameter } from './roles.js';

interface Member {
  set: string;
  role: string;
}

function memberNamed(name: string): Member | undefined {
  const [, set, parameter] = /^(.+)[._ :]([a-z]+[._]?\d*)$/i.exec(name) ?? [];
  const role = set && roleNamed(parameter);
  return role && isParameter(role) && !/^se$/i.test(set) ? { set, role } : undefined;
}

export interface SetChoice {
  /** For the columns of every set. */
  roles: Roles;
  /** The rows of items that have no parameters in the chosen set. */
  skipRows: number[];
  doubts: Doubt[];
}

/** `undefined` unless the table's only parameters are in sets. */
export function chooseSet(table: Table, given: Roles, wanted: string | undefined): SetChoice | undefined {
  const members = table.header.map(memberNamed);
  const sets = [...new Set(members.flatMap((member) => member?.set ?? []))];
  if (wanted === undefined) {
    const plain = sets.length > 0 ? rolesIn(table, given) : [];
    if (sets.length === 0 || shapesOf(plain).size > 0 || plain.includes('model')) return undefined;
  }
  const chosen =
    wanted === undefined && sets.length === 1 ? sets[0] : sets.find((set) => keyOf(set) === keyOf(wanted ?? ''));
  const list = sets.map(show).join(', ');
  if (chosen === undefined && wanted !== undefined) {
    throw new OgiveError(
      'invalid-option',
      `options.parameterSet is ${show(wanted)}; the file has ${list || 'no sets'}.`,
    );
  }
  if (chosen === undefined) {
    const doubt = {
      code: 'parameter-set',
      question: `The file has ${sets.length} sets of parameters: ${list}. Which is wanted?`,
      remedy: 'Name it with the option parameterSet.',
      choices: sets.map((parameterSet) => ({ label: parameterSet, options: { parameterSet } })),
    };
    return { roles: members.map((member) => member && 'unknown'), skipRows: [], doubts: [doubt] };
  }
  const columns = [...members.keys()].filter((column) => members[column]?.set === chosen);
  const isOutside = (cells: string[]) => columns.every((column) => isMissing(cells[column] ?? ''));
  return {
    roles: members.map((member) => member && (member.set === chosen ? member.role : 'ignore')),
    skipRows: sets.length > 1 ? table.rowNumbers.filter((_, i) => isOutside(table.rows[i])) : [],
    doubts: [],
  };
}
