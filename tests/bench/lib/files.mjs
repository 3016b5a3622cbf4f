// The text of seeded bank and response files, at any size.
import { createBank } from 'ogive';
import { bankToCsv } from 'ogive/io';
import { uniformGenerator } from '../baseline.mjs';
import { makeItems } from './banks.mjs';

const LABELS = ['Never', 'Rarely', 'Sometimes', 'Often', 'Always'];
const OPTIONS = LABELS.map((label, score) => ({ label, score }));

const rDigits = (value) => value.toPrecision(15);
const decimals = (count) => (value) => value.toFixed(count);
const series = (base) => [1, 2, 3, 4].map((k) => base + k);
const lines = (rows, separator = ',') => `${rows.map((row) => row.join(separator)).join('\n')}\n`;

const table = (model, header, cellsOf, separator) => (count) =>
  lines([header, ...makeItems(model, count).map(cellsOf)], separator);

/** As write.csv and write.csv2 lay a matrix out. */
const rTable = (model, names, valuesOf, format, separator) =>
  table(
    model,
    ['', ...names].map((name) => `"${name}"`),
    (item) => [`"q${item.id}"`, ...valuesOf(item).map(format)],
    separator,
  );

const ownCsv = (model, contentOf) => (count) =>
  bankToCsv(createBank({ items: makeItems(model, count).map((item) => ({ ...item, ...contentOf?.(item) })) }));

const wording = ({ id }) => ({ group: `Area ${id % 7}`, text: `How often, last week, ${id}?`, options: OPTIONS });
const gpcm = ['GPCM', ['alphaj', ...series('deltaj')], ({ a, steps }) => [a, ...steps]];

export const BANK_FILES = [
  { name: 'Ogive, mixed models, every digit', write: ownCsv('mixed') },
  { name: 'Ogive, with text and options', write: ownCsv('GRM', wording) },
  { name: 'catR, 15 digits', write: rTable(...gpcm, rDigits) },
  { name: 'catR, decimal commas', write: rTable(...gpcm, (value) => rDigits(value).replace('.', ','), ';') },
  {
    name: 'mirt, 15 digits',
    write: rTable('GRM', ['a1', ...series('d')], ({ a, thresholds }) => [a, ...thresholds.map((b) => -a * b)], rDigits),
  },
  {
    name: 'TestDesign, 9 decimals',
    write: table('3PL', ['ID,MODEL,PAR1,PAR2,PAR3'], ({ id, a, b, c }) => [id, '3PL', ...[a, b, c].map(decimals(9))]),
  },
  {
    name: 'PROMIS, 6 decimals',
    write: table('GRM', ['item_id', 'a', ...series('cb')], ({ id, a, thresholds }) => [
      `q${id}`,
      ...[a, ...thresholds.map((b, k) => b + k / 100)].map(decimals(6)),
    ]),
  },
  { name: 'jsCAT, 3 decimals', write: table('4PL', ['a,b,c,d'], ({ a, b, c, d }) => [a, b, c, d].map(decimals(3))) },
];

const items = makeItems('PCM', 40).map((item) => ({ ...item, id: `q${item.id}`, options: OPTIONS }));
const bank = createBank({ items });
const ids = items.map(({ id }) => id);

/** A row per person, with one answer in twenty missing. */
function answers(count, spell) {
  const uniform = uniformGenerator(3);
  const draw = () => (uniform() < 0.05 ? '' : spell(Math.floor(5 * uniform())));
  return Array.from({ length: count }, (_, person) => [`p${person}`, ...ids.map(draw)]);
}

const wide = (spell) => (count) => lines([['person', ...ids], ...answers(count, spell)]);

const long = (count) =>
  `person,item,answer\n${answers(count, String)
    .map(([person, ...row]) => lines(row.map((answer, i) => [person, ids[i], answer])))
    .join('')}`;

export const RESPONSE_FILES = [
  { name: 'Wide, with a bank', write: wide(String), options: { bank } },
  { name: 'Wide, from 1, no bank', write: wide((score) => score + 1), options: { countFrom: 1 } },
  { name: 'Wide, as pandas writes 1.0', write: wide(decimals(1)), options: { bank } },
  { name: 'Wide, labels', write: wide((score) => LABELS[score]), options: { bank } },
  { name: 'Long, with a bank', write: long, options: { bank } },
];
