// What the text of a cell means.

const NUMBER = /^[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?$/i;
const MISSING = /^(?:na|n\/a|#n\/a|<na>|nan|null|#null!|\.)$/i;

export const isFilled = (cell: string): boolean => cell.trim() !== '';

export function isMissing(cell: string): boolean {
  const text = cell.trim();
  return text.length <= 6 && (text === '' || MISSING.test(text));
}

/** R writes 15 digits, which may follow "0.0". */
const LONGEST_DECIMAL = 18;
const POWERS_OF_TEN = Array.from({ length: LONGEST_DECIMAL }, (_, power) => Number(`1e${power}`));
const [COMMA, MINUS, POINT, ZERO] = [44, 45, 46, 48];

/**
 * A plain decimal of up to 15 digits, or else NaN. Its digits and its power of ten are exact as doubles, so one division
 * rounds as the engine's parser does, in a fraction of the time.
 */
function shortDecimal(cell: string): number {
  const start = cell.charCodeAt(0) === MINUS ? 1 : 0;
  const last = cell.length - 1;
  if (last < start || last - start >= LONGEST_DECIMAL) return Number.NaN;
  let digits = 0;
  let point = last;
  for (let i = start; i <= last; i++) {
    const code = cell.charCodeAt(i);
    if (code >= ZERO && code <= ZERO + 9) digits = 10 * digits + (code - ZERO);
    else if ((code === POINT || code === COMMA) && point === last && i < last) point = i;
    else return Number.NaN;
  }
  return digits < 1e15 ? (start ? -digits : digits) / POWERS_OF_TEN[last - point] : Number.NaN;
}

/** NaN if the cell is not a number. A comma is a decimal comma: no parameter or answer runs to thousands. */
export function toNumber(cell: string): number {
  const short = shortDecimal(cell);
  if (!Number.isNaN(short)) return short;
  const value = +cell;
  // Unary plus also takes blanks, as 0, and forms such as 0x1F and Infinity.
  if (Number.isFinite(value) && !Number.isInteger(value)) return value;
  const plain = NUMBER.test(cell) ? cell : cell.normalize('NFKC').trim().replaceAll('\u2212', '-');
  return NUMBER.test(plain) ? +plain.replace(',', '.') : Number.NaN;
}

export const isNumeric = (cell: string): boolean => !Number.isNaN(toNumber(cell));

/** Each name is compared many times while a header is looked for. */
const keys = new Map<string, string>();
const MOST_KEYS = 4096;

/**
 * A name without the differences of case, width, spacing and punctuation that creep in when it is typed. Digits are
 * kept apart, since Q1.1 is not Q11.
 */
export function keyOf(name: string): string {
  let key = keys.get(name);
  if (key !== undefined) return key;
  key = name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/(\d)[\s._-]+(?=\d)|[\s._-]/g, (_, digit) => (digit ? `${digit}.` : ''));
  if (keys.size >= MOST_KEYS) keys.clear();
  // A longer string may be a slice that keeps its whole file in memory.
  if (name.length <= 12) keys.set(name, key);
  return key;
}

/** Text that a spreadsheet would run as a formula is written after an apostrophe, as is text that looks so escaped. */
export const FORMULA = /^'*[\s]*[=+\-@\t\r＝＋－＠]/;

export function toText(cell: string): string {
  const text = cell.trim();
  return text[0] === "'" && FORMULA.test(text) ? text.slice(1) : text;
}

/** The label of a row that sums up the others. */
export const isSummaryLabel = (cell: string): boolean =>
  /^(?:grand )?(?:total|sum|mean|average)s?:?$/i.test(cell.trim());
