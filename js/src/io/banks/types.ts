import type { BankSettings, Model } from '../../bank/types.js';
import type { ColumnMapping, ColumnOption, CommonMapping } from '../mapping.js';
import type { FileContent, Sheet } from '../source.js';
import type { TableLayout } from '../table/layout.js';
import type { BANK_ROLES } from './roles.js';

/**
 * What a column of a bank holds: one of `BANK_ROLES`, a numbered parameter such as `threshold2`, or a parameter under
 * its dialect's name, such as catR's `alphaj`. `bankRoles` lists those that suit a file.
 */
export type BankRole = keyof typeof BANK_ROLES | (string & {});

/** How a bank file is to be read. `D`, `prior` and `scale` are there if the file or the options state them. */
export interface BankMapping extends CommonMapping, BankSettings {
  kind: 'bank';
  /** For a program's report, such as ConQuest's, those of the table that is drawn from it. */
  columns: ColumnMapping<BankRole>[];
  model?: Model;
  parameterSet?: string;
  /** The second table, with its header in the first row. Its columns follow the file's own in `columns`. */
  attributes?: Sheet;
  /** The text of Winsteps' SFILE. */
  sfile?: string;
  /** The number of items, and the models of those that can be read so far. */
  summary: { items: number; models: Model[] };
}

/** Any part of a mapping. `D`, `prior` and `scale` replace the file's own. */
export interface ParseBankOptions extends BankSettings, Partial<TableLayout> {
  kind?: 'bank';
  /** One of `BANK_DIALECTS`. Needed where two fit the file. */
  dialect?: string;
  /** Roles for some columns, such as `[{ name: 'word', role: 'id' }]`. The others are found by their names. */
  columns?: readonly ColumnOption<BankRole>[];
  /** Needed where the header cannot tell, as in mirt's a, b1, b2, … A file that says otherwise is refused. */
  model?: Model;
  /** Which parameters to read where there are several sets: `upper` for the columns upper.a, upper.b, … */
  parameterSet?: string;
  /** A second table with more columns for the same ids, such as TestDesign's item attributes. */
  attributes?: FileContent;
  /** Winsteps' SFILE, which holds the thresholds of the items in an IFILE. */
  sfile?: FileContent;
  /** The column to take content groups from. Default: the one named group. */
  groupColumn?: string;
}
