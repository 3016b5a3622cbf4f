import { flat } from './dialects/flat.js';
import { dialectNamed } from './dialects/index.js';
import { COMMON_ROLES, shapeOf } from './roles.js';
import type { BankMapping, BankRole } from './types.js';

/** The roles that a form can offer for the columns of this file, the parameters first. */
export function bankRoles({ dialect, columns }: BankMapping): { role: BankRole; label: string }[] {
  const own = dialectNamed(dialect)?.parameters ?? {};
  const used = columns.map(({ role }) => role);
  const open = used.filter((role) => role === 'data' || role === 'unknown').length;
  const parameters = Object.entries(Object.keys(own).length > 0 ? own : flat.parameters).flatMap(([shape, meaning]) => {
    const inUse = used.filter((role) => shapeOf(role) === shape);
    // Enough numbers for each column that has no role yet to go on with the series.
    const count = Math.min(inUse.length + Math.max(open, 1), 127);
    const roles = shape.endsWith('#')
      ? Array.from({ length: count }, (_, k) => shape.replace('#', String(k + 1)))
      : [shape];
    return [...new Set([...inUse, ...roles])].map((role) => ({ role, label: `${meaning} (${role})` }));
  });
  return [...parameters, ...Object.entries(COMMON_ROLES).map(([role, label]) => ({ role, label }))];
}
