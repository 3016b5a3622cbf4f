import type { Bank, ItemId } from '../../bank/types.js';

export interface ParseResponsesOptions {
  /** Matches columns to its items by id, checks each answer, and knows the options' labels. */
  bank?: Bank;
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
  /** Without a bank: the number of possible answers, for `reverse` and to catch stray codes. */
  categories?: number;
  /** Columns (in a long table, items) to pass over. */
  ignore?: readonly string[];
  /** The names of columns that are not recognised. `item` and `answer` are for a long table. */
  columns?: { person?: string; item?: string; answer?: string };
}

export interface ResponseData {
  /** From the file, or else "1", "2", … */
  personIds: string[];
  /** The bank's ids in its order; without a bank, the file's. */
  itemIds: string[];
  /** A row per person and a score, from 0, per item. It is input for `scoreBatch`, `simulate` and `calibrate`. */
  rows: (number | null)[][];
  /** The columns that were not read. */
  ignoredColumns: string[];
}
