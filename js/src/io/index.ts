/**
 * Reading item banks and answers from files, and writing banks and results.
 *
 * @module
 */
export { type ParseBankOptions, parseBank } from './banks/parse.js';
export { bankToCsv, bankToJson } from './banks/write.js';
export { parseResponses } from './responses/parse.js';
export type * from './responses/types.js';
export { historyToCsv, type ResultColumns, responsesToCsv, resultsToCsv } from './results.js';
export type { FileContent, Sheet } from './source.js';
