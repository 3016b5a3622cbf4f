import * as fc from 'fast-check';
import { createBank, estimate, OgiveError, resumeTest, verifyTest } from 'ogive';
import { parseBank, parseResponses } from 'ogive/io';
import { describe, expect, it } from 'vitest';
import { forAll } from '../support/arbitraries.js';
import { advance, varied } from '../support/respondents.js';
import { textOf } from './files.js';

const INSERTS = ['', ...',;"\n\t -.09e{[\0', 'NA', 'null', '1e999', '__proto__'];
const VALUES = [null, true, -1, 0, 0.5, 2, 1e6, 1e300, '', 'calm', '__proto__', [], [null], {}, { constructor: 1 }];

const splice = (text, [at, length, insert]) =>
  text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length);

/** Valid JSON with one value replaced, which gets past the parser that stops most edits of text. */
function replaceValue(json, place, value) {
  let count = 0;
  const parsed = JSON.parse(json, (_, old) => {
    count++;
    return old;
  });
  let left = place % count;
  return JSON.stringify(parsed, (_, old) => (left-- === 0 ? value : old));
}

/** `check` gets what `read` makes of damaged copies of a fixture, unless it throws an OgiveError. */
async function whenDamaged(path, read, check) {
  const text = textOf(path);
  const place = fc.noBias(fc.nat(text.length));
  const edits = fc.array(fc.tuple(place, fc.nat(4), fc.constantFrom(...INSERTS)), { minLength: 1, maxLength: 3 });
  const kinds = [place.map((end) => text.slice(0, end)), edits.map((list) => list.reduce(splice, text))];
  if (path.endsWith('.json')) {
    kinds.push(fc.tuple(place, fc.constantFrom(...VALUES)).map((edit) => replaceValue(text, ...edit)));
  }
  const outcomes = new Set();
  await forAll({ damaged: fc.oneof(...kinds) }, 500, ({ damaged }) => {
    let result;
    try {
      result = read(damaged);
    } catch (error) {
      expect(error).toBeInstanceOf(OgiveError);
      outcomes.add('refused');
      return;
    }
    outcomes.add('read');
    check(result, damaged);
  });
  expect([...outcomes].sort()).toEqual(['read', 'refused']);
}

describe('damage gives an OgiveError or a valid result', () => {
  const banks = ['own.csv', 'own.json', 'catr-nrm.csv', 'catr-4pl.txt', 'mirt-intercepts.csv', 'mirt-nominal.csv'];
  it.each([...banks, 'mirt-rsm.csv', 'testdesign.csv', 'promis.csv', 'jscat.json'])('in the bank %s', async (name) => {
    await whenDamaged(`banks/${name}`, parseBank, (bank) => {
      expect(createBank(JSON.parse(JSON.stringify(bank)))).toEqual(bank);
      expect(estimate(bank, bank.items.map(varied)).theta).toSatisfy(Number.isFinite);
    });
  });

  const bank = parseBank(textOf('banks/own.json'));
  it.each(['wide.csv', 'long.csv', 'labels.csv', 'wide.json', 'long.json'])('in the responses %s', async (name) => {
    const labels = name === 'labels.csv' ? ['Never', 'Sometimes', 'Often', 'No', 'Yes'] : undefined;
    for (const options of [{ bank, coding: 'scores' }, { labels }]) {
      const fits = (score, item) =>
        score === null ||
        (Number.isInteger(score) && score >= 0 && score < (options.bank?.items[item].categories ?? 128));
      const read = (text) => parseResponses(text, options);
      await whenDamaged(`responses/${name}`, read, ({ personIds, itemIds, rows }) => {
        expect(rows.map((row) => row.map(fits))).toEqual(personIds.map(() => itemIds.map(() => true)));
      });
    }
  });

  const savedBank = parseBank(textOf('v1/bank.json'));
  it.each(['pending.json', 'finished.json'])('in the saved test %s', async (name) => {
    const { design } = JSON.parse(textOf(`v1/${name}`));
    const read = (text) => {
      expect(verifyTest(savedBank, text, { design }).valid).toBeTypeOf('boolean');
      return resumeTest(savedBank, text);
    };
    await whenDamaged(`v1/${name}`, read, (test) => {
      expect(advance(test, varied, Infinity, { seconds: 1 }).estimate.theta).toSatisfy(Number.isFinite);
    });
  });
});
