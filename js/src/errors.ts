/** What went wrong. These values are stable. */
export type ErrorCode =
  /** An item or its parameters. */
  | 'invalid-bank'
  /** An answer that the item does not have, or one to an unknown item. */
  | 'invalid-response'
  /** An argument or option that is unknown, out of range or cannot apply. */
  | 'invalid-option'
  /** A call that makes no sense at this point of a test, such as an answer with no item pending. */
  | 'invalid-state'
  /** A file that cannot be read, or could mean more than one thing. */
  | 'invalid-file'
  /** A saved test that is damaged, or from a later release. */
  | 'invalid-save'
  /** A saved test whose bank has other parameters now. */
  | 'bank-mismatch'
  /** Answers that an item, or a whole model, cannot be calibrated from. */
  | 'insufficient-data'
  /** Input past one of the stated `limits`. */
  | 'limit-exceeded'
  /** Work that needs more memory than the device gives. Banks and running tests stay usable. */
  | 'out-of-memory'
  /** A browser or page that cannot run Ogive's WebAssembly, or runs it wrongly. */
  | 'unsupported';

export interface FileProblem {
  /** As a spreadsheet numbers it; in JSON, the record's number from 1. */
  row: number;
  column?: string;
  message: string;
}

// A program that both imports and requires the package, or loads two classic scripts, has two copies of the class.
const BRAND = Symbol.for('ogive.error');

/** The only error that Ogive throws for bad input. Whatever it was thrown from is left as it was. */
export class OgiveError extends Error {
  override readonly name = 'OgiveError';
  readonly code: ErrorCode;
  /** For a file with bad rows: the first 20 of them. */
  readonly problems: readonly FileProblem[];

  constructor(code: ErrorCode, message: string, problems: readonly FileProblem[] = []) {
    super(message);
    this.code = code;
    this.problems = problems;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** @internal */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass keeps the usual test.
    return this === OgiveError ? BRAND in Object(value) : super[Symbol.hasInstance](value);
  }
}

/** A value as a message quotes it. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The error for `subject`, which is `value` and should be `expected`. */
export function mismatch(code: ErrorCode, subject: string, value: unknown, expected: string): OgiveError {
  return new OgiveError(code, `${subject} is ${value === undefined ? 'missing' : show(value)}; expected ${expected}.`);
}

/** Whether the device is at fault, not the input, so that the same call may work later. */
export const isOutOfMemory = (error: unknown): boolean => error instanceof OgiveError && error.code === 'out-of-memory';
