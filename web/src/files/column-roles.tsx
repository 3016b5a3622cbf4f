import { ANSWER_ROLES, bankRoles, type ColumnOption, type Mapping } from 'ogive/io';
import { Table } from '../ui/table.js';
import { columnLetter } from './summary.js';

/** A bank of more items than this is not offered item by item. */
const MOST_ITEMS_OFFERED = 300;
const ITEM = 'item:';

/** With a bank, each of its items is a role of its own. */
function rolesOf(mapping: Mapping): { role: string; label: string }[] {
  if (mapping.kind === 'bank') return bankRoles(mapping);
  const roles = Object.entries(ANSWER_ROLES).map(([role, label]) => ({ role, label }));
  if (!mapping.items || mapping.items.length > MOST_ITEMS_OFFERED) return roles;
  const items = mapping.items.map(({ id }) => ({ role: ITEM + id, label: `Item ${id}` }));
  return [...roles.filter(({ role }) => role !== 'item'), ...items];
}

/** The file turned on its side, which suits any number of columns: a row for each, with its role and its first cells. */
export function ColumnRoles({
  mapping,
  onChange,
}: {
  mapping: Mapping;
  onChange(column: ColumnOption & { item?: string }): void;
}) {
  const roles = rolesOf(mapping);
  const row = (index: number) => {
    const column = mapping.columns[index];
    const { number, examples } = column;
    const name = ('item' in column && !('items' in mapping) && column.item) || column.name;
    const asItem = 'item' in column && column.role === 'item' && ITEM + column.item;
    const change = (role: string) =>
      onChange(role.startsWith(ITEM) ? { number, role: 'item', item: role.slice(ITEM.length) } : { number, role });
    return [
      <span key="name" class="column-name">
        <span class="muted">{columnLetter(number)}</span> <bdi>{name}</bdi>
      </span>,
      <select
        key="role"
        aria-label={`Role of column ${columnLetter(number)}, ${name || 'unnamed'}`}
        value={roles.find(({ role }) => role === asItem)?.role ?? column.role}
        onChange={(event) => change(event.currentTarget.value)}
      >
        {roles.map(({ role, label }) => (
          <option key={role} value={role}>
            {label}
          </option>
        ))}
      </select>,
      <span key="cells" class="first-cells">
        {examples.map((cell, i) => (
          <bdi key={i}>{cell || '·'}</bdi>
        ))}
      </span>,
    ];
  };
  return (
    <Table
      label="Columns"
      columns={['Column', 'Holds', 'First rows']}
      count={mapping.columns.length}
      row={row}
      pageSize={8}
      wordColumns={[0, 1, 2]}
    />
  );
}
