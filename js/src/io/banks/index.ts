export { BANK_DIALECTS } from './dialects/index.js';
export { inspectBank, parseBank } from './inspect.js';
export { looksLikeBank } from './looks-like.js';
export { readBank } from './read.js';
export { bankRoles } from './role-choices.js';
export { BANK_ROLES } from './roles.js';
export type { BankMapping, BankRole, ParseBankOptions } from './types.js';
export { bankToCsv, bankToJson } from './write.js';
