import { indexOf } from '../../bank/bank.js';
import type { Item } from '../../bank/types.js';
import { refuseOptions } from '../../check/schema.js';
import { show } from '../../errors.js';
import { limits } from '../../limits.js';
import type { Doubt } from '../doubts.js';
import { unreadable } from '../problems.js';
import type { Source } from '../source.js';
import { type InspectedTable, inspectTable } from '../table/inspect.js';
import { plainLayout } from '../table/layout.js';
import { type Arrangement, arrange, isLong } from './arrange.js';
import { readCodes } from './codes.js';
import { findDialect } from './dialects/index.js';
import { guessCoding } from './guess/coding.js';
import { answersHeader } from './guess/header.js';
import { guessRoles, openColumns, statedColumns } from './guess/roles.js';
import { Survey } from './guess/survey.js';
import { itemFinder } from './item-finder.js';
import { isResponseData, tableOfJson } from './json.js';
import type { AnswerMapping, Coding, KnownItem, ParseResponsesOptions } from './types.js';

/** A whole mapping passed as options has `items` in place of a bank. */
type Options = ParseResponsesOptions & { items?: KnownItem[] };

function knownItem({ id, model, categories, group, text, options, data }: Item): KnownItem {
  // A question with no options has two categories only for want of a number.
  const isOpen = model === 'unscored' && !options && categories === 2;
  const item = { id, model, categories: isOpen ? undefined : categories, group, text, options, data };
  return Object.fromEntries(Object.entries(item).filter(([, value]) => value !== undefined)) as unknown as KnownItem;
}

function findTable(source: Source, options: Options, bank: Survey['bank']): InspectedTable {
  if (source.format === 'json') {
    return { layout: plainLayout(options.encoding), table: tableOfJson(source.json, bank?.items), doubts: [] };
  }
  const stated = statedColumns(options).flatMap(({ name }) => name || []);
  const found = inspectTable(source, options, answersHeader(bank?.find, options, stated), limits.people);
  if (!found) {
    const problem = bank
      ? `No header names any item, such as ${show(bank.items[0].id)}, or has the columns person, item and answer.`
      : 'The file has no header. Its first row must name the items.';
    throw unreadable(`${problem} The option headerRow says which row it is, and is 0 for a file without one.`);
  }
  return found;
}

function unknownItemsDoubt({ unknownItems }: Arrangement, ignore: readonly string[] = []): Doubt[] {
  if (unknownItems.size === 0) return [];
  const problems = [...unknownItems]
    .slice(0, 20)
    .map(([name, row]) => ({ row, message: `there is no item ${show(name)}.` }));
  return [
    {
      code: 'unknown-items',
      question: problems.map(({ row, message }) => `Row ${row}: ${message}`).join('\n'),
      remedy: 'Correct the names, or list them in the option ignore.',
      choices: [{ label: 'Leave out these answers', options: { ignore: [...ignore, ...unknownItems.keys()] } }],
      problems,
    },
  ];
}

/** The mapping, with the table that it was worked out on. */
export function inspectAnswers(source: Source, options: Options) {
  const items = options.bank === undefined ? options.items : indexOf(options.bank).items.map(knownItem);
  if (items?.every(({ categories }) => categories !== undefined)) {
    refuseOptions(options, ['categories'], 'options', 'answers with a bank, whose items have their own');
  }
  const bank = items && { items, find: itemFinder(items) };
  const { layout, table, doubts } = findTable(source, options, bank);
  const dialect = findDialect(table, options.dialect, doubts);
  const survey = new Survey(table, openColumns(table, dialect, options, items), options, bank);
  const columns = guessRoles(survey);
  const roles = { columns, items, ignore: isLong(columns) ? options.ignore : undefined };

  const isScored = source.format === 'json' && isResponseData(source.json);
  const { countFrom = isScored ? 0 : undefined, coding = isScored ? 'scores' : undefined } = options;
  const { missing, labels, reverse, categories } = options;
  const given: Coding = { countFrom, coding, missing, labels, reverse, categories };
  const coded = readCodes(table, arrange(table, roles), given);
  const guessed = guessCoding(coded, given, isScored);
  const parts = {
    kind: 'answers',
    dialect: dialect.name,
    ...layout,
    ...roles,
    ...guessed.coding,
    summary: guessed.summary,
    assumed: survey.assumed,
    doubts: [...doubts, ...survey.doubts, ...unknownItemsDoubt(coded, options.ignore), ...guessed.doubts],
  };
  const mapping = Object.fromEntries(Object.entries(parts).filter(([, value]) => value !== undefined));
  return { mapping: mapping as unknown as AnswerMapping, coded };
}
