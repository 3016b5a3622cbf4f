import { mismatch, OgiveError } from '../errors.js';
import { checkLimit, limits } from '../limits.js';
import { unreadable } from './problems.js';
import type { Sheet } from './source.js';

/** The first bytes of the container that holds both old workbooks and encrypted ones. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

function textOf(cell: unknown): string {
  if (cell instanceof Date) {
    return Number.isNaN(cell.getTime()) ? '#DATE!' : cell.toISOString().replace(/T00:00:00\.000Z$|\.000Z$|Z$/, '');
  }
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  return String(cell ?? '')
    .replace(/\r\n?/g, '\n')
    .normalize();
}

/**
 * The sheets of an Excel workbook (.xlsx) that hold anything. Each can be passed to a reader in place of a file. Numbers
 * keep every digit, dates become ISO text, and a formula gives its saved result.
 *
 * @example
 * const [sheet] = await openWorkbook(await file.arrayBuffer());
 * const bank = parseBank(sheet);
 */
export async function openWorkbook(bytes: ArrayBuffer | ArrayBufferView): Promise<Sheet[]> {
  if (typeof bytes?.byteLength !== 'number') throw mismatch('invalid-file', 'The workbook', bytes, 'its bytes');
  checkLimit(bytes.byteLength, limits.fileSize, 'bytes in the file');
  const view = ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
  if (COMPOUND_FILE.every((byte, i) => view[i] === byte)) {
    throw unreadable('The workbook is an old .xls file, or is encrypted. Save it as .xlsx, with no password.');
  }
  const { readSheets } = await import('./xlsx.js');
  const found = await readSheets(view).catch((error) => {
    if (error instanceof OgiveError) throw error;
    throw unreadable(
      `The file is not an .xlsx workbook, or is damaged (${error?.message}). Save it again as .xlsx or CSV.`,
    );
  });
  const sheets = found
    .map(({ sheet, data }) => ({ name: sheet, rows: data.map((cells) => cells.map(textOf)) }))
    .filter(({ rows }) => rows.some((cells) => cells.some((cell) => cell.trim() !== '')));
  if (sheets.length === 0) throw unreadable('The workbook is empty.');
  return sheets;
}
