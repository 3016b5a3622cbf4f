// Text takes many times its own memory once it is parsed, so text that is far past a limit is refused before that.
// These counts are rough, and allow twice the rows for titles and blank lines. The exact ones follow the parse.
import { checkLimit, limits } from '../limits.js';

/** Shorter text cannot exhaust memory, so it is spared the count. */
const SHORT = 2_000_000;

const [QUOTE, BACKSLASH, LINE_FEED, RETURN] = [34, 92, 10, 13];
const [OPEN_BRACKET, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE] = [91, 93, 123, 125];
/** Comma, semicolon, tab, bar and space. */
const SEPARATORS = [44, 59, 9, 124, 32];

const isShort = (text: string, mostRows: number) => text.length <= Math.max(SHORT, 2 * mostRows);

export function checkTableSize(text: string, mostRows: number): void {
  if (isShort(text, mostRows)) return;
  const counts = new Uint32Array(128);
  let isQuoted = false;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === QUOTE) isQuoted = !isQuoted;
    else if (!isQuoted && code < 128) counts[code]++;
  }
  const lines = Math.max(counts[LINE_FEED], counts[RETURN]);
  if (lines > 2 * mostRows) checkLimit(lines, mostRows, 'rows in the file');
  checkLimit(Math.max(...SEPARATORS.map((code) => counts[code])), limits.cells, 'cells in the file');
}

/** The records are the entries of the outermost array, which may itself be a field of an object. */
export function checkJsonSize(text: string, mostRecords: number): void {
  if (isShort(text, mostRecords)) return;
  const recordDepth = /^\s*\[/.test(text) ? 2 : 3;
  let [depth, records, isQuoted] = [0, 0, false];
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === QUOTE) isQuoted = !isQuoted;
    else if (isQuoted) i += code === BACKSLASH ? 1 : 0;
    else if (code === OPEN_BRACE || code === OPEN_BRACKET) records += ++depth === recordDepth ? 1 : 0;
    else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) depth--;
  }
  if (records > 2 * mostRecords) checkLimit(records, mostRecords, 'records in the file');
}
