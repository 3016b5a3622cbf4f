import type { Choice, Doubt } from '../../doubts.js';
import { isMissing, toText } from '../../table/cells.js';
import { columnName, type Table } from '../../table/table.js';
import { textIn } from '../arrange.js';
import { codeKey, missingCodes } from '../codes.js';
import type { FindItem } from '../item-finder.js';
import type { AnswerRole, ItemColumn, KnownItem, ParseResponsesOptions } from '../types.js';

/** A column while its role is being worked out. */
export interface OpenColumn extends ItemColumn {
  /** From 0. */
  index: number;
  /** The header's, or a better one from the survey tool. */
  name: string;
  role?: AnswerRole;
  /** Whether the caller gave the role. */
  isStated: boolean;
}

const SAMPLED_ROWS = 300;

/** What is known so far about a table of answers. Each guess gives roles to open columns, or adds a doubt. */
export class Survey {
  readonly doubts: Doubt[] = [];
  readonly assumed: string[] = [];
  /** Rows spread evenly over the table. */
  readonly sample: string[][];
  readonly #missing: Set<string | number>;
  readonly #counts = new Map<string, number>();
  readonly #values = new Map<OpenColumn, string[]>();

  constructor(
    readonly table: Table,
    readonly columns: OpenColumn[],
    readonly options: ParseResponsesOptions,
    readonly bank?: { items: KnownItem[]; find: FindItem },
  ) {
    const stride = Math.ceil(table.rows.length / SAMPLED_ROWS);
    this.sample = table.rows.filter((_, row) => row % stride === 0);
    this.#missing = missingCodes(options);
  }

  get open(): OpenColumn[] {
    return this.columns.filter(({ role }) => role === undefined);
  }

  with(role: AnswerRole): OpenColumn[] {
    return this.columns.filter((column) => column.role === role);
  }

  /** How many different values these columns have together, over all rows. */
  countDistinct(columns: OpenColumn[]): number {
    const indices = columns.map(({ index }) => index);
    if (!this.#counts.has(indices.join())) {
      const seen = new Set<string>();
      for (const cells of this.table.rows) seen.add(textIn(cells, indices));
      this.#counts.set(indices.join(), seen.size);
    }
    return this.#counts.get(indices.join()) as number;
  }

  /** A column's text in every row. */
  cellsOf({ index }: OpenColumn): string[] {
    return this.table.rows.map((cells) => toText(cells[index] ?? ''));
  }

  /** A column's different values, less those that mean "not answered": in the sample, or if it has none, anywhere. */
  valuesOf(column: OpenColumn): string[] {
    const among = (rows: string[][]) => {
      const cells = new Set<string>();
      for (const row of rows) cells.add(row[column.index] ?? '');
      return [...new Set([...cells].map(toText))].filter((value) => !this.isMissing(value));
    };
    let values = this.#values.get(column) ?? among(this.sample);
    if (values.length === 0 && !this.#values.has(column)) values = among(this.table.rows);
    this.#values.set(column, values);
    return values;
  }

  isMissing(value: string): boolean {
    return isMissing(value) || (this.#missing.size > 0 && this.#missing.has(codeKey(value)));
  }

  /** As messages give it. */
  nameOf({ index }: OpenColumn): string {
    return columnName(this.table, index);
  }
}

/** The choice that gives these columns a role. */
export const assign = (label: string, columns: OpenColumn[], role: AnswerRole, more?: ItemColumn): Choice => ({
  label,
  options: { columns: columns.map(({ index }) => ({ number: index + 1, role, ...more })) },
});
