import { readFileSync } from 'node:fs';
import { OgiveError } from 'ogive';
import { expect } from 'vitest';

export const bytesOf = (path) => readFileSync(new URL(`../../fixtures/${path}`, import.meta.url));

/** With \n for line ends, however the file was checked out. */
export const textOf = (path) => bytesOf(path).toString().replaceAll('\r\n', '\n');

/** The OgiveError that `call` must throw. */
export function errorOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(OgiveError);
    return error;
  }
  return expect.fail('Nothing was thrown.');
}

/** The row and column of each problem. */
export const placesOf = (call) => errorOf(call).problems.map(({ row, column }) => [row, column]);

/** For cells that need no quotes. */
export const csvOf = (header, rows, separator = ',') =>
  [header, ...rows].map((cells) => cells.join(separator)).join('\n');
