// The part of openWorkbook that is loaded on demand, with its libraries.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { checkLimit, limits } from '../limits.js';

/** The archive's XML, if it is not too much. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  const isXml = (name: string) => /\.(?:xml|rels)$/.test(name);
  // The first pass only adds up the sizes that the archive states, which also bound what is unpacked.
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isXml(name)) size += originalSize;
      return false;
    },
  });
  checkLimit(size, limits.fileSize, 'bytes in the unpacked workbook');
  return unzipSync(bytes, { filter: ({ name }) => isXml(name) });
}

/** The reader fills in the whole rectangle, so one far cell can cost as much as a full sheet. */
function cellCount(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of xml.matchAll(
    /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r=["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g,
  )) {
    const column = [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, +row);
    columns = Math.max(columns, column);
  }
  return rows * Math.max(columns, 1);
}

/** The reader would leave these cells empty, and an item would lose its last threshold in silence. */
const showFailures = (xml: string) =>
  xml
    .replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']/g, '$1"str"')
    // A formula that was never calculated has no value.
    .replace(
      /<((?:\w+:)?)c\s(?![^<>]*\bt=["']str)[^<>]*?\b(r=["']\w+["'])[^<>]*><\1f\b[^<>]*(?:\/>|>[^<]*<\/\1f>)(?:<\1v\s*\/>|<\1v><\/\1v>)?<\/\1c>/g,
      '<$1c $2 t="str"><$1v>#FORMULA!</$1v></$1c>',
    );

export async function readSheets(bytes: Uint8Array): Promise<{ sheet: string; data: unknown[][] }[]> {
  const parts = unpack(bytes);
  let cells = 0;
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    if (!/<(?:\w+:)?sheetData\b/.test(xml)) continue;
    cells += cellCount(xml);
    checkLimit(cells, limits.cells, 'cells in the workbook');
    parts[name] = strToU8(showFailures(xml));
  }
  // Packed without compression, which the reader would undo in workers that a page's policy may forbid.
  return readExcelFile(zipSync(parts, { level: 0 }).buffer as ArrayBuffer, { trim: false });
}
