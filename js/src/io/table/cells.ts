// What the text of a cell means.

const NUMBER = /^[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?$/i;
const MISSING = /^(?:|na|n\/a|#n\/a|<na>|nan|null|\.)$/i;

export const isMissing = (cell: string): boolean => MISSING.test(cell.trim());

/** NaN if the cell is not a number. A comma is a decimal comma: no parameter or answer runs to thousands. */
export function toNumber(cell: string): number {
  const value = +cell;
  // Unary plus also takes blanks, as 0, and forms such as 0x1F and Infinity.
  if (Number.isFinite(value) && !Number.isInteger(value)) return value;
  const plain = NUMBER.test(cell) ? cell : cell.normalize('NFKC').trim().replaceAll('\u2212', '-');
  return NUMBER.test(plain) ? +plain.replace(',', '.') : Number.NaN;
}

export const isNumeric = (cell: string): boolean => !Number.isNaN(toNumber(cell));

/** A name without the differences of case, width, spacing and punctuation that creep in when it is typed. */
export const keyOf = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s._-]/g, '');

/** Text that a spreadsheet would run as a formula is written after an apostrophe, as is text that looks so escaped. */
export const FORMULA = /^'*[\s]*[=+\-@\t\r＝＋－＠]/;

export function toText(cell: string): string {
  const text = cell.trim();
  return text[0] === "'" && FORMULA.test(text) ? text.slice(1) : text;
}

/** The label of a row that sums up the others. */
export const isSummaryLabel = (cell: string): boolean =>
  /^(?:grand )?(?:total|sum|mean|average)s?:?$/i.test(cell.trim());
