import { keyOf } from '../../table/cells.js';
import type { AnswerRole } from '../types.js';
import type { Dialect } from './dialect.js';

const KEPT =
  /^(?:startdate|enddate|recordeddate|status|progress|finished|duration\(inseconds\)|distributionchannel|userlanguage)$/;
/** Personal details, and what the tool works out: scores, timers, display order, text beside an option. */
const PASSED_OVER =
  /^(?:ipaddress|recipient\w+|external\w*reference|location\w+|responseset|name|emailaddress|sc\d[\w.]*)$|(?:firstclick|lastclick|pagesubmit|clickcount)$/;
const PASSED_OVER_AS_WRITTEN = /^Q_[A-Z][a-z]|^DO-|_DO(?:_|$)|_TEXT$/;

function roleOf(name: string): AnswerRole | undefined {
  const key = keyOf(name);
  if (key === 'responseid') return 'person';
  if (KEPT.test(key)) return 'covariate';
  return PASSED_OVER.test(key) || PASSED_OVER_AS_WRITTEN.test(name) ? 'ignore' : undefined;
}

const isImportIds = (cells: string[] = []) => cells.some((cell) => /^\s*\{["']ImportId["']/i.test(cell));

/**
 * Below its names, Qualtrics writes a row of wording and one of internal ids, which people often delete. Its legacy
 * format names its own columns V1, V2, …, and gives their real names as the wording.
 */
export const qualtrics: Dialect = {
  name: 'Qualtrics',
  match(header, below) {
    const importIds = below.slice(0, 2).findIndex(isImportIds) + 1;
    if (importIds > 0) return importIds;
    const keys = header.map(keyOf);
    const idColumn = keys[0] === 'v1' ? 0 : keys.indexOf('responseid');
    if (keyOf(below[0]?.[idColumn] ?? '') === 'responseid') return 1;
    return keys.includes('responseid') && keys.includes('finished') ? 0 : undefined;
  },
  describe(header, [wording = []]) {
    const texts = isImportIds(wording) ? [] : wording;
    return header.map((name, column) => {
      const text = texts[column]?.trim() || undefined;
      const isLegacyOwn = /^v\d+$/i.test(name) && text !== undefined && roleOf(text) !== undefined;
      return isLegacyOwn ? { role: roleOf(text), name: text } : { role: roleOf(name), text };
    });
  },
};
