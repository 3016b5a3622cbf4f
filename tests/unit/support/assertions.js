import { OgiveError } from 'ogive';
import { expect } from 'vitest';

function compare(actual, expected, allowance, path) {
  if (typeof expected === 'number') {
    const allowed = allowance(expected);
    if (typeof actual === 'number' && Math.abs(actual - expected) <= allowed) return;
    expect.fail(`${path} is ${actual}; expected ${expected} ± ${allowed}`);
  }
  if (expected === null || typeof expected !== 'object') return expect(actual, path).toBe(expected);
  if (Array.isArray(expected)) expect(actual, path).toHaveLength(expected.length);
  for (const key of Object.keys(expected)) compare(actual[key], expected[key], allowance, `${path}.${key}`);
}

/** Compares every value in `expected`, at any depth. `tolerance` is absolute, or `{ abs, rel }`. NaN fails. */
export function expectClose(actual, expected, tolerance) {
  const { abs = 0, rel = 0 } = typeof tolerance === 'number' ? { abs: tolerance } : tolerance;
  compare(actual, expected, (value) => abs + rel * Math.abs(value), 'result');
}

/** To one unit of the last printed digit. JSON drops trailing zeros, so a figure has at least six decimals. */
export function expectPrinted(actual, expected) {
  const decimals = (value) => Math.max(6, String(value).split('.')[1]?.length ?? 0);
  compare(actual, expected, (value) => 10 ** -decimals(value), 'result');
}

/** `call` must throw an OgiveError with this code, whose message has each of `words`. */
export function expectRefusal(call, code, ...words) {
  let error;
  try {
    call();
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(OgiveError);
  expect(error.code).toBe(code);
  for (const word of words) expect(error.message).toContain(word);
}

/** Over the seeds from 0, `draw` must give only the keys of `chances`, each within four SEs of its chance. */
export function expectDistribution(draw, chances, draws = 3000) {
  const counts = Object.fromEntries(Object.keys(chances).map((key) => [key, 0]));
  for (let seed = 0; seed < draws; seed++) counts[draw(seed)]++;
  expect(Object.keys(counts)).toEqual(Object.keys(chances));
  for (const [key, chance] of Object.entries(chances)) {
    expectClose({ [key]: counts[key] / draws }, { [key]: chance }, 4 * Math.sqrt((chance * (1 - chance)) / draws));
  }
}

export const equalChances = (keys) => Object.fromEntries(keys.map((key) => [key, 1 / keys.length]));
