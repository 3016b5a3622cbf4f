import * as fc from 'fast-check';
import { createBank, generateResponses, scoreBatch, simulate } from 'ogive';
import { calibrate } from 'ogive/calibrate';
import { bankToCsv, inspect, parseBank, parseResponses, read, responsesToCsv, settle } from 'ogive/io';
import * as workers from 'ogive/workers';
import { describe, expect, it } from 'vitest';
import { forAll } from '../support/arbitraries.js';
import { expectClose, expectRefusal } from '../support/assertions.js';
import { sampleItems } from '../support/banks.js';
import { sum, times, uniforms } from '../support/numbers.js';
import { bytesOf, csvOf } from './files.js';

const file = (name) => bytesOf(`responses/${name}`);
const named = (items) => createBank({ items: items.map((item, i) => ({ ...item, id: `q${i + 1}` })) });
const travelled = (value) => JSON.parse(JSON.stringify(value));

describe('a mapping', () => {
  const own = parseBank(bytesOf('banks/own.json'));

  it.each([
    ['wide.csv', {}],
    ['long.json', {}],
    ['labels.csv', { bank: own }],
    ['long.csv', { bank: own, coding: 'scores' }],
    ['qualtrics-legacy.csv', { countFrom: 1, reverse: ['Q3'] }],
    ['survey-monkey.csv', { labels: ['Never', 'Sometimes', 'Often'] }],
    ['redcap-events.csv', {}],
    ['pattern-counts.csv', {}],
  ])('of %s is JSON that reads the file, alone or as options', (name, options) => {
    const mapping = inspect(file(name), options);
    expect(travelled(mapping)).toStrictEqual(mapping);
    expect(read(file(name), travelled(mapping))).toEqual(parseResponses(file(name), options));
    expect(parseResponses(file(name), travelled(mapping))).toEqual(parseResponses(file(name), options));
  });

  const text = 'Mood study\nid;q1;q2;site\np1;0;2;north\np2;;1;south';

  it('says where the table is, what each column holds, and how much there is', () => {
    expect(inspect(text)).toMatchObject({
      kind: 'answers',
      separator: ';',
      headerRow: 2,
      dialect: 'plain',
      columns: [
        { role: 'person' },
        { role: 'item', item: 'q1', examples: ['0', ''] },
        { role: 'item' },
        { role: 'covariate' },
      ],
      countFrom: 0,
      summary: { people: 2, items: 2, lowest: 0, highest: 2, missing: 0.25 },
      doubts: [],
    });
  });

  it('is followed to the letter', () => {
    const mapping = inspect(text);
    const columns = mapping.columns.map((column, i) => ({
      ...column,
      role: ['ignore', 'ignore', 'item', 'person'][i],
    }));
    expect(read(text, { ...mapping, columns, countFrom: 1 })).toMatchObject({
      personIds: ['north', 'south'],
      rows: [[1], [0]],
    });
  });

  it('is refused with doubts, for another file, or damaged', () => {
    expectRefusal(() => read('q1,q2\n1,2', inspect('q1,q2\n1,2')), 'invalid-file', 'countFrom');
    expectRefusal(() => read(text.replace('q2', 'q3'), inspect(text)), 'invalid-file', 'another file');
    expectRefusal(() => read(text, { ...inspect(text), headerRow: 99 }), 'invalid-file', 'no rows');
    expectRefusal(() => read(text, { ...inspect(text), countFrom: undefined }), 'invalid-option', 'countFrom');
    expectRefusal(() => read(text, {}), 'invalid-option', 'kind');
  });
});

it('gives the same answers or a refusal when columns are renamed, reordered and added', async () => {
  const bank = named(sampleItems('GRM', 8));
  const { rows } = generateResponses(bank, { examinees: 60, seed: 1, missing: 0.03 });
  const personIds = times(60, (i) => `${1001 + 3 * i}`);
  const uniform = uniforms(1);
  const draw = (count) => Math.floor(count * uniform());
  const EXTRAS = {
    flag: () => draw(2),
    small: () => 1 + draw(3),
    years: () => 18 + draw(50),
    seconds: () => (100 * uniform()).toFixed(2),
    total: (row) => sum(row),
    part: (row) => row[0] + row[5],
    word: () => ['north', 'south', 'east'][draw(3)],
    time: (_, i) => `2024-05-01 10:${10 + (i % 50)}:${10 + draw(50)}`,
    constant: () => 1,
    empty: () => '',
  };
  const NAMES = [
    'group',
    'Wave',
    'subject',
    'score',
    'n',
    'weight',
    'Geschlecht',
    'x',
    'status',
    'name',
    'item',
    'v7',
    '',
  ];
  const fields = {
    idName: fc.constantFrom('id', 'ID', 'Participant No.', 'study_id', 'Kennung', 'code', 'zz'),
    respell: fc.constantFrom(
      (id) => id,
      (id) => id.toUpperCase(),
      (id) => ` ${id} `,
    ),
    extras: fc.uniqueArray(fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom(...Object.keys(EXTRAS))), {
      maxLength: 3,
      selector: ([name]) => name,
    }),
    order: fc.array(fc.nat(), { minLength: 12, maxLength: 12 }),
    separator: fc.constantFrom(',', ';', '\t'),
    options: fc.constantFrom({}, { bank }),
  };
  let readCount = 0;
  await forAll(fields, 600, ({ idName, respell, extras, order, separator, options }) => {
    const columns = [
      [idName, personIds],
      ...bank.items.map(({ id, index }) => [respell(id), rows.map((row) => row[index])]),
      ...extras.map(([name, kind]) => [name, rows.map(EXTRAS[kind])]),
    ];
    const shuffled = [...columns.keys()].sort((a, b) => order[a] - order[b]).map((i) => columns[i]);
    const text = csvOf(
      shuffled.map(([name]) => name),
      rows.map((_, i) => shuffled.map(([, values]) => values[i])),
      separator,
    );
    let data;
    try {
      data = parseResponses(text, options);
    } catch (error) {
      expect(error.name).toBe('OgiveError');
      return;
    }
    readCount++;
    const places = bank.items.map(({ id }) => data.itemIds.findIndex((name) => name.toLowerCase() === id));
    expect([data.personIds, data.itemIds.length], text.slice(0, 200)).toEqual([personIds, 8]);
    expect(data.rows.map((row) => places.map((place) => row[place]))).toEqual(rows);
  });
  expect(readCount).toBeGreaterThan(150);
});

describe('parsed answers', () => {
  it('of adaptive tests cost what their answers do, and can be scored, replayed and written again', async () => {
    const bank = named(sampleItems('2PL', 2000));
    const answersOf = (person) => times(20, (k) => [`q${1 + ((person * 7 + k * 97) % 2000)}`, (person + k * k) % 2]);
    const lines = times(26_000, (person) =>
      answersOf(person)
        .map((answer) => `p${person},${answer}`)
        .join('\n'),
    );
    const data = parseResponses(`person,item,answer\n${lines.join('\n')}`, { bank });
    expect(data.rows).toHaveLength(26_000);
    expect({ ...data.rows[5] }).toEqual(Object.fromEntries(answersOf(5)));
    const { theta } = scoreBatch(bank, data);
    expect(theta[5]).toBe(scoreBatch(bank, [Object.fromEntries(answersOf(5))]).theta[0]);

    const some = { ...data, personIds: data.personIds.slice(0, 3), rows: data.rows.slice(0, 3) };
    expect((await workers.scoreBatch(bank, some)).theta).toEqual(theta.slice(0, 3));
    expect([...simulate(bank, {}, { responses: some, seed: 1 }).answered]).toEqual([20, 20, 20]);
    for (const text of [responsesToCsv(some), JSON.stringify(some)]) {
      expect(scoreBatch(bank, parseResponses(text, { bank })).theta).toEqual(theta.slice(0, 3));
    }
  });

  it('are scored by id when they were read without the bank', () => {
    const bank = named(sampleItems('2PL', 3));
    expect(scoreBatch(bank, parseResponses('q3,q1\n1,0'))).toEqual(scoreBatch(bank, [[0, null, 1]]));
    expectRefusal(() => scoreBatch(bank, parseResponses('q3,q9\n1,0')), 'invalid-response', '"q9"');
  });

  it('of patterns and counts give the fit of the expanded table', () => {
    expectClose(calibrate(parseResponses(file('pattern-counts.csv')), { model: '1PL' }).logLikelihood, -450.4616, 1e-4);
  });

  it('to a question list give a bank with its wording and key, which reads the same answers', () => {
    const questions = parseBank(file('letters-key.csv'));
    const data = parseResponses(file('letters.csv'), { bank: questions });
    expect(data.rows[0]).toEqual([1, 1, 1, 1, 1]);
    const fitted = parseBank(bankToCsv(calibrate(data, { model: '2PL' }).bank));
    expect(fitted.items.map(({ model, options }) => [model, options])).toEqual(
      questions.items.map(({ options }) => ['2PL', options]),
    );
    expect(parseResponses(file('letters.csv'), { bank: fitted }).rows).toEqual(data.rows);
  });

  const bank = named(sampleItems('GRM', 18).filter(({ thresholds }) => thresholds.length === 3));
  const { rows } = generateResponses(bank, { examinees: 300, seed: 1 });
  const ids = bank.items.map(({ id }) => id);

  it('to questions with wording alone take their categories from the answers', () => {
    const questions = parseBank(
      csvOf(
        ['id', 'text'],
        ids.map((id) => [id, `How is ${id}?`]),
      ),
    );
    const fit = calibrate(parseResponses(csvOf(ids, rows), { bank: questions }), { model: 'GRM' });
    expect(fit.bank.items[0]).toMatchObject({ text: 'How is q1?', categories: 4 });
  });

  it('name their groups and weights by column', () => {
    const [groups, weights] = [rows.map((_, i) => (i % 2 ? 'north' : 'south')), rows.map((_, i) => 0.5 + (i % 3))];
    const text = csvOf(
      ['site', 'w', ...ids],
      rows.map((row, i) => [groups[i], weights[i], ...row]),
    );
    const expected = calibrate(rows, { model: 'GRM', ids, groups, weights });
    expect(calibrate(parseResponses(text), { model: 'GRM', groups: 'site', weights: 'w' })).toEqual(expected);
    expect(calibrate(parseResponses(text, { columns: { weight: 'w' } }), { model: 'GRM', groups })).toEqual(expected);
    expectRefusal(() => calibrate(parseResponses(text), { model: 'GRM', groups: 'arm' }), 'invalid-option', '"site"');
  });

  it("are spoken of in the file's own codes", () => {
    const text = csvOf(
      ids,
      rows.map((row) => row.map((score, i) => (i === 0 && score === 1 ? 1 : score + 1))),
    );
    const data = parseResponses(text, { countFrom: 1 });
    expectRefusal(
      () => calibrate(data, { model: 'GRM', priors: null }),
      'insufficient-data',
      'nobody chose the answer 2',
    );
  });
});

it('a mapping passed as the options does not settle its own doubts', () => {
  const answers = 'person,calm,tense\np1,0,2\np2,1,1\np3,2,0\nTotal,2,2';
  const bank = 'id,a,b\ncalm,1,0\ntense,2,1\nMean,1.5,0.5';
  for (const [text, kind, parse] of [
    [answers, 'answers', parseResponses],
    [bank, 'bank', parseBank],
  ]) {
    const mapping = inspect(text, { kind });
    expect(() => parse(text, mapping)).toThrow('skipRows');
    const [leaveOut] = mapping.doubts[0].choices;
    expect(parse(text, settle(mapping, leaveOut))).toEqual(parse(text.replace(/\n.*$/, '')));
  }
});
