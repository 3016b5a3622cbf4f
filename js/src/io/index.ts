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
  type ParseBankOptions,
  parseBank,
} from './banks/index.js';
export type { Choice, Doubt } from './doubts.js';
export { inspect, type Mapping, read, settle } from './inspect.js';
export type { ColumnMapping, ColumnOption, CommonMapping } from './mapping.js';
export { ANSWER_DIALECTS } from './responses/dialects/index.js';
export { parseResponses } from './responses/index.js';
export { ANSWER_ROLES } from './responses/roles.js';
export type * from './responses/types.js';
export { historyToCsv, type ResultColumns, responsesToCsv, resultsToCsv } from './results.js';
export type { FileContent, Sheet } from './source.js';
export type { TableLayout } from './table/layout.js';
export { openWorkbook } from './workbook.js';
