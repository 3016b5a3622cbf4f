import { generateResponses, mergeSimulations, simulate } from 'ogive';
import { expect, it } from 'vitest';
import { expectRefusal } from '../support/assertions.js';
import { groupedBank } from './support.js';

const bank = groupedBank('mixed', 40);
const design = {
  selection: { randomesque: 3 },
  content: { a: 2, b: 1, c: 1 },
  stop: { classification: { cuts: [0] }, maxItems: 8 },
};
const RANGES = [
  [0, 1],
  [1, 120],
  [120, 300],
];

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const part = (first, end, options) => simulate(bank, design, { first, examinees: end - first, seed: 6, ...options });
const [a, b, c] = RANGES.map(([first, end]) => part(first, end));

it.each([false, true])('parts in any order merge into one run, also through JSON, with traces %s', (traces) => {
  const [first, second, third] = RANGES.map(([start, end]) => part(start, end, { traces }));
  const whole = part(0, 300, { traces });
  expect(mergeSimulations(bank, [first, second, third])).toStrictEqual(whole);
  expect(mergeSimulations(bank, throughJson([third, first, second]))).toStrictEqual(whole);
  expect(mergeSimulations(bank, [mergeSimulations(bank, [third, second]), first])).toStrictEqual(whole);
});

it("gives traces that hold the bank's own items again after JSON", () => {
  const [[{ item }]] = mergeSimulations(bank, throughJson([part(0, 2, { traces: true })])).traces;
  expect(item).toBe(bank.items[item.index]);
});

it('merges post hoc parts', () => {
  const { rows } = generateResponses(bank, { examinees: 300, missing: 0.2, seed: 1 });
  const replay = ([first, end]) => simulate(bank, design, { responses: rows.slice(first, end), first, seed: 6 });
  expect(mergeSimulations(bank, throughJson(RANGES.map(replay)))).toStrictEqual(replay([0, 300]));
});

it.each([
  ['a gap', [a, c], 'examinee 120, where 1 is next'],
  ['a repeat', [a, b, b], 'examinee 1, where 120 is next'],
  ['another seed', [a, part(1, 5, { seed: 7 })], 'differ'],
  ['other bands', [a, part(1, 5, { bandCuts: [0] })], 'differ'],
  ['another design', [a, simulate(bank, {}, { first: 1, examinees: 4, seed: 6 })], 'differ'],
  ['a short column', [a, { ...b, theta: b.theta.slice(1) }], 'theta is damaged'],
  ['an unknown stop reason', [{ ...a, stopReason: [99] }], 'stopReason is damaged'],
  ['a value that its column cannot hold', [{ ...a, stopReason: [256] }], 'stopReason is damaged'],
  ['a lost band', [a, { ...b, bands: b.bands.slice(1) }], 'bands is damaged'],
  ['a band with an unknown edge', [{ ...a, bands: [{ ...a.bands[0], from: 0.123 }] }], 'bands is damaged'],
  ['a short list of rates', [{ ...a, bands: [{ ...a.bands[0], exposure: [1] }] }], 'bands is damaged'],
  ['a lost trace', [{ ...a, traces: [] }], 'traces is damaged'],
  ['a summary alone', [a.summary], 'parts[0]'],
  ['no parts', [], 'at least one'],
])('refuses %s', (_, parts, words) => {
  expectRefusal(() => mergeSimulations(bank, parts), 'invalid-option', words);
});

it('refuses another bank', () => {
  expectRefusal(() => mergeSimulations(groupedBank('PCM', 40), [a]), 'bank-mismatch');
});
