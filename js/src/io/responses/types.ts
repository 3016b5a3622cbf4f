import type { Bank, Item, ItemContent, ItemId } from '../../bank/types.js';
import type { ColumnMapping, ColumnOption, CommonMapping } from '../mapping.js';
import type { TableLayout } from '../table/layout.js';

export type AnswerRole =
  /** Who answered. */
  | 'person'
  /** The visit or wave. A person has a row for each. */
  | 'occasion'
  /** In a wide table: the answers to one item. */
  | 'item'
  /** In a long table: which item a row is about, and the answer to it. */
  | 'itemId'
  | 'answer'
  /** How many people the row stands for. */
  | 'weight'
  /** Kept beside the answers, such as a group. */
  | 'covariate'
  | 'ignore';

/** What a column of answers to one item may add. */
export interface ItemColumn {
  /** The item's id. Default: the column's name. */
  item?: string;
  /** The question's wording, where the file has it. */
  text?: string;
  /** In place of the file's `labels`. */
  labels?: readonly string[];
}

export type AnswerColumn = ColumnMapping<AnswerRole> & ItemColumn;

/** What the cells of answers mean. */
export interface Coding {
  /** The number that the file gives the lowest answer. Needed if the answers themselves do not show it. */
  countFrom?: 0 | 1;
  /**
   * What a number in the file is: the score itself, the position of the chosen option (which the bank then scores), or
   * an option's label. Needed if the bank has items for which these differ, such as reverse-keyed ones.
   */
  coding?: 'scores' | 'positions' | 'labels';
  /** Codes for "not answered", such as -9 or 99. Empty cells, NA, N/A, NaN, null and "." always are. */
  missing?: readonly (string | number)[];
  /** The labels of the answers, lowest first, for items that have no options in the bank. */
  labels?: readonly string[];
  /** Items whose scale is to be turned round. */
  reverse?: readonly ItemId[];
  /** The number of possible answers, where no bank says so. It is for `reverse`, and tells stray codes from rare answers. */
  categories?: number;
}

/** Any part of a mapping, and the bank. What is given is not guessed. */
export interface ParseResponsesOptions extends Coding, Partial<TableLayout> {
  /** Matches columns to its items by id or wording, checks each answer, and knows the options' labels. */
  bank?: Bank;
  /** The survey tool that wrote the file, or `plain`. */
  dialect?: string;
  /** Columns (in a long table, also items) to pass over. */
  ignore?: readonly string[];
  /** The roles of some columns: a list, or names by role. In the second form, `item` and `answer` are for a long table. */
  columns?:
    | readonly (ColumnOption<AnswerRole> & ItemColumn)[]
    | { person?: string; occasion?: string; weight?: string; item?: string; answer?: string };
  /** Set if the same id on several rows stands for different people, or for rows that are to be kept apart anyway. */
  repeatedIds?: boolean;
}

/** What a mapping keeps of a bank's item. `categories` is absent for a question that lists no options. */
export interface KnownItem extends ItemContent {
  id: string;
  model: Item['model'];
  categories?: number;
}

/** How to read a file of answers. */
export interface AnswerMapping extends CommonMapping, Coding {
  kind: 'answers';
  columns: AnswerColumn[];
  countFrom: 0 | 1;
  /** In a long table: items to pass over. */
  ignore?: readonly string[];
  /** The bank's items, if one was given. */
  items?: KnownItem[];
  summary: {
    /** Rows of the result. */
    people: number;
    /** Those that the file has. */
    items: number;
    /** The file's own lowest and highest numbers; `null` if it has only labels. */
    lowest: number | null;
    highest: number | null;
    /** The share of people × items with no answer. */
    missing: number;
  };
}

/** An item's wording and options, without parameters. */
export interface Question extends ItemContent {
  id: string;
}

/** It is input for `scoreBatch`, `simulate` and `calibrate`. */
export interface ResponseData {
  /** From the file, or else "1", "2", … */
  personIds: string[];
  /** The bank's ids in its order; without a bank, the file's. */
  itemIds: string[];
  /**
   * A row per person and occasion, with a score from 0 for each item. If there would be over 4 million cells, nine
   * tenths of them empty, each row is instead an object of the answered items' scores by id.
   */
  rows: (number | null)[][] | Record<string, number>[];
  /** The columns that were not read as people, occasions, weights or answers. */
  ignoredColumns: string[];
  /** This and the rest are there only if the file has them. */
  occasions?: string[];
  weights?: number[];
  /** Other columns by name, with the text of each row. */
  covariates?: Record<string, string[]>;
  /** From a question list or a survey's header. `calibrate` puts them into its bank. */
  questions?: Question[];
}
