// What the columns of an item table leave unclear. Each column in doubt is given the role `unknown`.
import type { Item, Model } from '../../bank/types.js';
import { show } from '../../errors.js';
import type { Choice, Doubt } from '../doubts.js';
import { columnName, type Table } from '../table/table.js';
import { countsRows, hasFractions, isIdentifying, isNumericColumn, numbersIn } from './column-values.js';
import type { Columns } from './columns.js';
import { type Dialect, isLogistic } from './dialects/dialect.js';
import { flat } from './dialects/flat.js';
import { JSCAT_DEFAULTS } from './dialects/jscat.js';
import type { Roles } from './match.js';
import { BANK_ROLES, isParameter, isRepeatable, shapeOf } from './roles.js';

export const EXPECTED_TABLE =
  'Ogive reads its own JSON and CSV, question lists, and the item tables of catR, mirt, ltm, TAM, ConQuest, Winsteps, flexMIRT, TestDesign, PROMIS, Firestar and jsCAT. From another program, make a CSV with a row per item and columns such as id, model, a, b, c, step1, step2 or threshold1, threshold2.';

const choice = (label: string, columns: number[], role: string): Choice => ({
  label,
  options: { columns: columns.map((column) => ({ number: column + 1, role })) },
});

const remedyFor = (table: Table, column: number, role: string) => {
  const place = table.header[column] ? `name: ${show(table.header[column])}` : `number: ${column + 1}`;
  return `Give it a role with the option columns, as in [{ ${place}, role: '${role}' }].`;
};

const namesOf = (table: Table, columns: number[]) =>
  columns
    .slice(0, 12)
    .map((column) => columnName(table, column))
    .join(', ');

export class ColumnDoubts {
  readonly doubts: Doubt[] = [];

  /** `roles` is changed as doubts are found. */
  constructor(
    readonly table: Table,
    readonly roles: Roles,
  ) {}

  #add(columns: number[], doubt: Doubt): void {
    for (const column of columns) this.roles[column] = 'unknown';
    this.doubts.push(doubt);
  }

  #where(test: (role: string | undefined, column: number) => boolean): number[] {
    return [...this.roles.keys()].filter((column) => test(this.roles[column], column));
  }

  /** Names that say too little, or the same thing twice. */
  checkNames(): void {
    const { table } = this;
    for (const column of this.#where((role, column) => role === 'unknown' && table.header[column] === 'D')) {
      this.#add([column], {
        code: 'capital-d',
        question: 'Is the column "D" the upper asymptote or the scaling constant?',
        remedy: `${remedyFor(table, column, 'd')} The other is 'scaling'.`,
        choices: (['d', 'scaling'] as const).map((role) => choice(BANK_ROLES[role], [column], role)),
      });
    }
    const firsts = new Map<string, number>();
    [...this.roles].forEach((role = 'data', column) => {
      const name = table.header[column];
      if (role === 'data' ? name === '' : isRepeatable(role)) return;
      const meaning = role === 'data' ? `data ${name}` : role;
      const first = firsts.get(meaning) ?? column;
      firsts.set(meaning, first);
      if (first === column) return;
      const pair = [first, column];
      const clash =
        name === table.header[first]
          ? `Two columns are named ${show(name)}`
          : `The columns ${show(table.header[first])} and ${show(name)} mean the same`;
      this.#add(pair, {
        code: 'twin-columns',
        question: `${clash}. Which should be read?`,
        remedy: "Give the other the role 'ignore' with the option columns.",
        choices: pair.map((kept, i) => choice(`Column ${kept + 1}`, [pair[1 - i]], 'ignore')),
      });
    });
    const isUnnamed = (role: string | undefined, column: number) => !role && column > 0 && table.header[column] === '';
    for (const column of this.#where(isUnnamed).filter((column) => numbersIn(table, column).length > 0)) {
      this.#add([column], {
        code: 'unnamed-column',
        question: `Column ${column + 1} holds numbers but has no name. What are they?`,
        remedy: remedyFor(table, column, 'ignore'),
        choices: [choice(BANK_ROLES.ignore, [column], 'ignore')],
      });
    }
  }

  noDialect(): void {
    const parameters = this.#where((role) => role !== undefined && isParameter(role));
    const foreign = parameters.filter((column) => !(shapeOf(this.roles[column] as string) in flat.parameters));
    const names = parameters.slice(0, 12).map((column) => this.table.header[column]);
    this.#add(foreign, {
      code: 'unknown-layout',
      question: `The columns ${names.join(', ')} are not those of a known layout. What does each hold?`,
      remedy: `Give them roles with the option columns. ${EXPECTED_TABLE}`,
      choices: [],
    });
  }

  noParameters(): void {
    this.#add([], {
      code: 'no-parameters',
      question: 'No header names any item parameter, or the text or options of a question. What does each column hold?',
      remedy: `Give them roles with the option columns. ${EXPECTED_TABLE}`,
      choices: [],
    });
  }

  /** A column that tells the items apart, while their ids are only row numbers. */
  checkIds(candidates: number[]): void {
    const { table } = this;
    const id = this.roles.indexOf('id');
    if (id >= 0 && !(/^(?:Unnamed: 0)?$/.test(table.header[id]) && countsRows(table, id))) return;
    const columns = candidates.filter((column) => isIdentifying(table, column) && !countsRows(table, column));
    if (columns.length === 0) return;
    this.#add(columns, {
      code: 'id-column',
      question: `No column is named as the items' ids, but each item has its own value in ${namesOf(table, columns)}. Which holds the ids?`,
      remedy: `${remedyFor(table, columns[0], 'id')} With the role 'data', the items are numbered.`,
      choices: [
        ...columns.map((column) => choice(columnName(table, column), [column], 'id')),
        choice('None; number the items', columns, 'data'),
      ],
    });
  }

  /** Numbers that nothing reads, while the items may lack a parameter. */
  checkNumbers(candidates: number[], reading: ReadSoFar, dialect: Dialect, named: Model | undefined): void {
    const { table } = this;
    const { columns } = reading;
    if (candidates.length === 0 || columns.has('model')) return;
    const isDefaulted = hasDefault(reading, named);
    const series = [...columns.shapes]
      .filter((shape) => shape.endsWith('#') && shape !== 'a#')
      .map((shape) => shape.slice(0, -1));
    // A list of steps may go on under another name, unless the number of categories is stated.
    const mayGoOn = series.length > 0 && !columns.has('categories') && !columns.has('options');
    const { parameters } = columns.shapes.size > 0 ? dialect : flat;
    const scalars = ('a#' in parameters ? ['g', 'u'] : ['a', 'b', 'c', 'd']).filter(
      (role) => role in parameters && !columns.has(role),
    );
    const lacking = [
      ...(isDefaulted ? scalars : []),
      ...series.map((base) => `${base}${columns.series(base)?.length}`),
    ];
    for (const column of candidates) {
      if (STANDARD_ERROR.test(table.header[column]) || !isNumericColumn(table, column)) continue;
      if (!isDefaulted && !(mayGoOn && hasFractions(table, column))) continue;
      this.#add([column], {
        code: 'unclaimed-numbers',
        question: `The column ${columnName(table, column)} holds numbers, and the items may lack a parameter. Is it one?`,
        remedy: `${remedyFor(table, column, lacking[0] ?? 'data')} The role 'data' keeps it as a note.`,
        choices: [
          ...lacking.map((role) => choice(`${parameters[shapeOf(role)]} (${role})`, [column], role)),
          choice('No, keep it as a note', [column], 'data'),
        ],
      });
    }
  }
}

interface ReadSoFar {
  columns: Columns;
  items: Item[];
  assumed: string[];
}

const STANDARD_ERROR = /(?:^|[^a-z])(?:s\.?e\.?|std?[._ ]?err(?:or)?|standard[._ ]error)(?:$|[^a-z])/i;

/** Whether some item has a parameter that neither the file nor a named model gave it. */
function hasDefault({ columns, items, assumed }: ReadSoFar, named: Model | undefined): boolean {
  const hasAny = (...roles: string[]) => roles.some((role) => columns.has(role));
  const hasAllFour = hasAny('a', 'a1') && hasAny('c', 'g') && (columns.has('a1') ? hasAny('u') : hasAny('d', 'u'));
  const isOpen = (model: Model) => {
    if (isLogistic(model)) return !hasAllFour || (named !== undefined && !items.some((item) => item.model === named));
    return model === 'unscored' || ((model === 'PCM' || model === 'RSM') && !hasAny('a', 'a1', 'loading1'));
  };
  const models = new Set(items.map(({ model }) => model));
  return assumed.includes(JSCAT_DEFAULTS) || [...models].some((model) => model !== named && isOpen(model));
}
