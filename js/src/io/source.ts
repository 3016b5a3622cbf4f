import { isRecord } from '../check/schema.js';
import { mismatch } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import { unreadable } from './problems.js';
import { checkJsonSize } from './size.js';

/** One sheet of a workbook, as `openWorkbook` gives it. */
export interface Sheet {
  name: string;
  rows: string[][];
}

/** A file's text or bytes, or a sheet of a workbook. */
export type FileContent = string | ArrayBuffer | ArrayBufferView | Sheet;

/** A file, opened. Text has \n for its line ends. JSON Lines become an array. */
export type Source =
  { format: 'text'; text: string } | { format: 'json'; json: unknown } | { format: 'sheet'; rows: string[][] };

const NOT_TEXT =
  'The file is not UTF-8 text. Open a workbook with openWorkbook. For text in another encoding, save it as "CSV UTF-8" or set the option encoding, as to "utf-16le" or "windows-1252".';

function decode(bytes: ArrayBuffer | ArrayBufferView, encoding: string): string {
  if (typeof bytes?.byteLength !== 'number') throw mismatch('invalid-file', 'The file', bytes, 'its text or its bytes');
  checkLimit(bytes.byteLength, limits.fileSize, 'bytes in the file');
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw unreadable(encoding === 'utf-8' ? NOT_TEXT : `The file is not text in the encoding ${encoding}.`);
  }
}

/** With accents composed, so that names which look the same are the same. */
function textOf(content: Exclude<FileContent, Sheet>, encoding: string): string {
  const text = typeof content === 'string' ? content : decode(content, encoding);
  checkLimit(text.length, limits.fileSize, 'characters in the file');
  if (text.slice(0, 8).includes('\0')) throw unreadable(NOT_TEXT);
  if (!/\S/.test(text)) throw unreadable('The file is empty.');
  // Nothing below the combining accents can change, and the test is much quicker than the call.
  return /[\u0300-\uffff]/.test(text) ? text.replace(/^\uFEFF/, '').normalize() : text;
}

const STARTS_AS_JSON = /^\s*(?:(?:```|\/\/).*[\r\n]\s*)?(?:\{|\[\s*[[{\]])/;
/** A first line that is a whole object or array, and a second that starts another. */
const STARTS_AS_JSON_LINES = /^\s*[[{].*[\]}][ \t]*[\r\n]\s*[[{]/;

function parseJson(text: string, subject: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw unreadable(
      `${subject} is not valid JSON, which has no comments or trailing commas: ${(error as Error).message}`,
    );
  }
}

function jsonOf(text: string, mostRecords: number): unknown {
  if (!STARTS_AS_JSON_LINES.test(text)) {
    checkJsonSize(text, mostRecords);
    return parseJson(text, 'The file');
  }
  checkJsonSize(`[${text}]`, mostRecords);
  return text.split(/\r\n?|\n/).flatMap((line, i) => (line.trim() ? [parseJson(line, `Line ${i + 1}`)] : []));
}

function rowsOf({ rows }: Sheet): string[][] {
  const isRow = (row: unknown) => Array.isArray(row) && row.findIndex((cell) => typeof cell !== 'string') < 0;
  if (Array.isArray(rows) && rows.findIndex((row) => !isRow(row)) < 0) return rows;
  throw mismatch('invalid-file', 'The file', rows && { rows }, 'its text, its bytes or a sheet from openWorkbook');
}

/** `mostRecords` is the limit for the kind of file that is expected. */
export function openSource(content: FileContent, encoding = 'utf-8', mostRecords: number = limits.people): Source {
  if (isRecord(content)) return { format: 'sheet', rows: rowsOf(content as Sheet) };
  const text = textOf(content as Exclude<FileContent, Sheet>, encoding);
  if (STARTS_AS_JSON.test(text) || STARTS_AS_JSON_LINES.test(text)) {
    return { format: 'json', json: jsonOf(text, mostRecords) };
  }
  return { format: 'text', text: text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text };
}
