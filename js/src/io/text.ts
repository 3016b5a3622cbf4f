import { mismatch } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import { unreadable } from './problems.js';
import { checkJsonSize } from './size.js';

/** A file's text, or its bytes in UTF-8. */
export type FileContent = string | ArrayBuffer | ArrayBufferView;

const NOT_TEXT =
  'The file is not UTF-8 text. If it is a workbook, or text in another encoding, save it as "CSV UTF-8".';

function decode(input: FileContent): string {
  if (typeof input === 'string') return input;
  if (typeof input?.byteLength !== 'number') throw mismatch('invalid-file', 'The file', input, 'its text or its bytes');
  checkLimit(input.byteLength, limits.fileSize, 'bytes in the file');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(input);
  } catch {
    throw unreadable(NOT_TEXT);
  }
}

/** With accents composed, so that names which look the same are the same. */
export function readText(input: FileContent): string {
  const text = decode(input);
  checkLimit(text.length, limits.fileSize, 'characters in the file');
  if (text.slice(0, 8).includes('\0')) throw unreadable(NOT_TEXT);
  if (!/\S/.test(text)) throw unreadable('The file is empty.');
  // Nothing below the combining accents can change, and the test is much quicker than the call.
  return /[\u0300-\uffff]/.test(text) ? text.replace(/^\uFEFF/, '').normalize() : text;
}

/** The file's value if it is JSON, and `undefined` if it is a table. */
export function readJson(text: string, mostRecords: number = limits.items): unknown {
  if (!/^\s*(?:(?:```|\/\/).*[\r\n]\s*)?(?:\{|\[\s*[[{\]])/.test(text)) return undefined;
  checkJsonSize(text, mostRecords);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw unreadable(
      `The file is not valid JSON, which has no comments or trailing commas: ${(error as Error).message}`,
    );
  }
}
