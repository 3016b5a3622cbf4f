/**
 * Reading item banks and answers from files, and writing banks and results.
 *
 * @module
 */
export {
  BANK_DIALECTS,
  BANK_ROLES,
  type BankMapping,
  type BankRole,
  bankRoles,
  bankToCsv,
  bankToJson,
  inspectBank,
  type ParseBankOptions,
  parseBank,
  readBank,
} from './banks/index.js';
export { parseResponses } from './responses/parse.js';
export type * from './responses/types.js';
export { historyToCsv, type ResultColumns, responsesToCsv, resultsToCsv } from './results.js';
export type { FileContent, Sheet } from './source.js';
export { openWorkbook } from './workbook.js';
