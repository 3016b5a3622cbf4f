import * as v from 'valibot';
import { type ErrorCode, mismatch, OgiveError } from '../errors.js';
import { checkLimit, limits } from '../limits.js';

// A schema's message says what was expected; `parse` adds where, and what was found.

export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

export function isBetween(value: unknown, lower: number, upper: number): value is number {
  return typeof value === 'number' && value >= lower && value <= upper;
}

export const between = (lower: number, upper: number) =>
  v.custom<number>((value) => isBetween(value, lower, upper), `a number from ${lower} to ${upper}`);

export const whole = (lower: number, upper: number) =>
  v.custom<number>(
    (value) => Number.isInteger(value) && isBetween(value, lower, upper),
    `a whole number from ${lower} to ${upper}`,
  );

export const oneOf = <const T extends readonly string[]>(names: T) => v.picklist(names, `one of ${names.join(', ')}`);

/** The length is checked first: a sparse array can claim billions of entries at no cost. */
export const list = <T extends v.GenericSchema>(entry: T) =>
  v.lazy((input) => {
    if (Array.isArray(input)) checkLimit(input.length, limits.people, 'entries in an array');
    return v.array(entry, 'an array');
  });

/** An object with these fields and no others. */
export const fields = <T extends v.ObjectEntries>(entries: T) =>
  v.pipe(
    v.custom<Record<string, unknown>>(isRecord, 'an object'),
    v.strictObject(entries, Object.keys(entries).join(', ')),
  );

/** An object with any of these fields and no others. */
export const options = <T extends Record<string, v.GenericSchema>>(entries: T) =>
  fields(
    Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, v.optional(entry)])) as {
      [K in keyof T]: v.OptionalSchema<T[K], undefined>;
    },
  );

/** Numbers in an array or a typed array. */
export const numbers = (entry: v.GenericSchema<number>, most: number) =>
  v.pipe(
    v.custom<ArrayLike<unknown>>((value) => isList(value) && value.length <= most, `an array of at most ${most}`),
    v.transform((values) => Array.from(values) as number[]),
    list(entry),
  );

export const ability = between(-limits.magnitude, limits.magnitude);
export const positive = between(limits.smallest, limits.magnitude);
export const seed = whole(0, Number.MAX_SAFE_INTEGER);
export const cuts = v.pipe(
  list(ability),
  v.check(
    (values) => values.length > 0 && values.length <= 100 && values.every((cut, i) => i === 0 || cut > values[i - 1]),
    'expected 1 to 100 cuts in ascending order',
  ),
);
export const flag = v.boolean('true or false');

/** A copy of `value` if it fits `schema`. Messages call it `name`. */
export function parse<T extends v.GenericSchema>(
  schema: T,
  value: unknown,
  name: string,
  code: ErrorCode = 'invalid-option',
): v.InferOutput<T> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const steps = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  const subject = name + steps.join('');
  if (issue.type === 'strict_object') {
    const problem = issue.expected === 'never' ? 'is not known' : 'is missing';
    throw new OgiveError(code, `${subject} ${problem}; the fields are ${issue.message}.`);
  }
  if (issue.type === 'check') throw new OgiveError(code, `${subject}: ${issue.message}.`);
  throw mismatch(code, subject, issue.input, issue.message);
}

/** Throws if `given` sets any of `names`, which mean nothing to `context`. */
export function refuseOptions(given: object, names: readonly string[], subject: string, context: string): void {
  for (const name of names) {
    if ((given as Record<string, unknown>)[name] === undefined) continue;
    throw new OgiveError('invalid-option', `${subject}.${name} does not apply to ${context}.`);
  }
}
