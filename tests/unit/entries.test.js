import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import * as ogive from 'ogive';
import * as catr from 'ogive/catr';
import { expect, it } from 'vitest';
import { sampleBank } from './support/banks.js';
import { varied } from './support/respondents.js';

const require = createRequire(import.meta.url);

it.each([
  ['ogive', ogive],
  ['ogive/catr', catr],
])('%s has the same exports by import and by require', (name, imported) => {
  expect(Object.keys(require(name)).sort()).toEqual(Object.keys(imported).sort());
});

it('gives the same bits by import and by require, which can share a bank', () => {
  const bank = sampleBank('mixed', 20);
  const responses = bank.items.map(varied);
  expect(require('ogive').estimate(bank, responses)).toEqual(ogive.estimate(bank, responses));
  expect(require('ogive/catr').computeEapPcm([[0, 1]], [2])).toBe(catr.computeEapPcm([[0, 1]], [2]));
});

it.each([
  ['module', "import * as ogive from 'ogive';"],
  ['commonjs', "const ogive = require('ogive');"],
])('works at once in a new %s program, with nothing to initialise', (type, load) => {
  const program = `${load} console.log(ogive.information(ogive.bankFromMatrix([[0]], { model: 'PCM' }), 0).join());`;
  const options = { cwd: new URL('.', import.meta.url), encoding: 'utf8' };
  expect(execFileSync(process.execPath, [`--input-type=${type}`, '--eval', program], options).trim()).toBe('0.25');
});

it('has errors that are instances of OgiveError by import and by require', () => {
  const required = require('ogive');
  expect(required.OgiveError).not.toBe(ogive.OgiveError);
  expect(() => required.createBank({})).toThrow(ogive.OgiveError);
  expect(() => ogive.createBank({})).toThrow(required.OgiveError);
  for (const other of [new Error(), { name: 'OgiveError' }, null, 'text'])
    expect(other instanceof ogive.OgiveError).toBe(false);

  class Own extends ogive.OgiveError {}
  const own = new Own('invalid-bank', '');
  expect([own instanceof Own, own instanceof required.OgiveError]).toEqual([true, true]);
  expect(new ogive.OgiveError('invalid-bank', '') instanceof Own).toBe(false);
});
