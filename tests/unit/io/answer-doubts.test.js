// What a file of answers leaves open is asked, and each offered choice settles it.
import { generateResponses } from 'ogive';
import { inspect, parseBank, parseResponses, settle } from 'ogive/io';
import { describe, expect, it } from 'vitest';
import { expectRefusal } from '../support/assertions.js';
import { bankOf, sampleBank } from '../support/banks.js';
import { sum, times, uniforms } from '../support/numbers.js';
import { bytesOf, csvOf } from './files.js';

const names = (count) => times(count, (i) => `q${i + 1}`);
const doubtsOf = (text, options) => inspect(text, { kind: 'answers', ...options }).doubts;
const codesOf = (text, options) => doubtsOf(text, options).map(({ code }) => code);

/** The file as read once its first doubt has the choice at this place. */
function choose(text, place, options = {}) {
  return parseResponses(text, settle(options, doubtsOf(text, options)[0].choices.at(place)));
}

/** Answers from 1 to `top` to ten graded items, whose thresholds are spread evenly around `shift`. */
function likert(top, people, { shift = 0, seed = 1 } = {}) {
  const thresholds = (i) => times(top - 1, (k) => shift + i / 20 + (3 * k) / (top - 2) - 1.5);
  const bank = bankOf(times(10, (i) => ({ model: 'GRM', a: 1.4, thresholds: thresholds(i) })));
  return generateResponses(bank, { examinees: people, seed }).rows.map((row) => row.map((score) => score + 1));
}

function withCode(rows, code, share) {
  const uniform = uniforms(5);
  return rows.map((row) => row.map((answer) => (uniform() < share ? code : answer)));
}

describe('a code for no answer', () => {
  it.each([
    [5, 6, 0.01],
    [5, 6, 0.1],
    [5, 6, 0.4],
    [5, 0, 0.03],
    [5, 0, 0.3],
    [7, 8, 0.02],
    [7, 9, 0.02],
    [4, 99, 0.02],
    [4, -9, 0.02],
  ])('beside 1 to %d is doubted in its own words: %d, in a share %d', (top, code, share) => {
    const rows = withCode(likert(top, 400), code, share);
    const text = csvOf(names(10), rows);
    const options = code === 0 ? {} : { countFrom: 1 };
    expectRefusal(() => parseResponses(text, options), 'invalid-file', `${code}`, 'missing');
    expect(choose(text, 0, options).rows).toEqual(
      rows.map((row) => row.map((answer) => (answer === code ? null : answer - 1))),
    );
  });

  it('is doubted among answers that have nothing in common, too', () => {
    const uniform = uniforms(1);
    const rows = times(300, () => times(10, () => 1 + Math.floor(5 * uniform())));
    expect(codesOf(csvOf(names(10), rows), { countFrom: 1 })).toEqual([]);
    expect(codesOf(csvOf(names(10), withCode(rows, 6, 0.04)), { countFrom: 1 })).toEqual(['end-code']);
    expect(codesOf(csvOf(names(10), withCode(rows, 0, 0.04)))).toEqual(['end-code']);
  });

  it('is not seen in the end answers of a scale with reversed items', () => {
    const rows = likert(5, 1000, { shift: 0.5 }).map((row) =>
      row.map((answer, i) => (i % 2 ? 5 - answer : answer - 1)),
    );
    expect(codesOf(csvOf(names(10), rows))).toEqual([]);
    expect(codesOf(csvOf(names(10), withCode(rows, 5, 0.03)))).toEqual(['end-code']);
  });

  it('can be said to be an answer', () => {
    const text = csvOf(names(10), withCode(likert(5, 400), 6, 0.02));
    expect(Math.max(...choose(text, 1, { countFrom: 1 }).rows.flat())).toBe(5);
  });

  it.each([-2, -1, 0, 1, 2])('is not seen in a real end answer that is rare, with thresholds around %d', (shift) => {
    const doubted = times(20, (seed) => {
      const rows = likert(5, 300, { shift, seed }).map((row) => row.map((answer) => answer - 1));
      return Number(codesOf(csvOf(names(10), rows)).includes('end-code'));
    });
    expect(sum(doubted)).toBe(0);
  });
});

describe('a column that is no item', () => {
  const rows = likert(5, 120).map((row) => row.map((answer) => answer - 1));
  const uniform = uniforms(2);

  it.each([
    ['total', sum, 'computed-column'],
    ['q11', sum, 'computed-column'],
    ['q11', (row) => row[3] + row[4], 'computed-column'],
    ['q3r', (row) => 4 - row[2], 'computed-column'],
    ['odd', (row) => row[0] + row[2] + row[4], 'unlike-column'],
    ['passed', (row) => Number(sum(row) > 20), 'unlike-column'],
    ['sex', () => 1 + Math.round(uniform()), 'unlike-column'],
    ['Alter', () => 18 + Math.round(40 * uniform()), 'unlike-column'],
  ])('is asked about: %s', (name, make, code) => {
    const text = csvOf(
      [...names(10), name],
      rows.map((row) => [...row, make(row)]),
    );
    expect(codesOf(text)).toEqual([code]);
    expectRefusal(() => parseResponses(text), 'invalid-file', `"${name}"`);
    expect(choose(text, 0)).toMatchObject({ rows, ignoredColumns: [name] });
  });

  it('is kept as a covariate if it plainly holds no answers', () => {
    const text = csvOf(
      [...names(10), 'mean', 'country'],
      rows.map((row, i) => [...row, sum(row) / 10 + 0.01, i % 2 ? 'Peru' : 'Chad']),
    );
    const data = parseResponses(text);
    expect([data.rows, data.covariates.country.slice(0, 2)]).toEqual([rows, ['Chad', 'Peru']]);
  });

  it('is not fitted when it is a total', () => {
    expectRefusal(() => parseResponses(bytesOf('responses/total-column.csv')), 'invalid-file', '"total"', 'sum');
    expect(choose(bytesOf('responses/total-column.csv'), 0).itemIds).toEqual(['i1', 'i2', 'i3', 'i4', 'i5']);
  });
});

describe.each([[{ bank: parseBank('id,b\nq1,0\nq2,0') }], [{}]])('the people', (options) => {
  const table = (header, make, count = 20) =>
    csvOf(
      [...header, 'q1', 'q2'],
      times(count, (i) => [...make(i), i % 2, (i >> 1) % 2]),
    );

  it.each([
    [['Timestamp', 'PROLIFIC_PID'], (i) => [`2024-03-01 10:${10 + i}:00`, `5f${i}`], '5f0'],
    [['StudentNr', 'Subject'], (i) => [4100 + i, i % 2 ? 'Maths' : 'Art'], '4100'],
    [['study_id'], (i) => [i + 7], '7'],
    [['Kennung'], (i) => [`K-${i}`], 'K-0'],
    [['Timestamp'], (i) => [`2024-03-01 10:${10 + i}:00`], '1'],
  ])('under %j are found', (header, make, first) => {
    expect(parseResponses(table(header, make), options).personIds[0]).toBe(first);
  });

  it.each([
    [['Timestamp', 'Kennung'], (i) => [`2024-03-01 10:${10 + i}:00`, `K-${i}`]],
    [['Subject', 'Kennung'], (i) => [i % 2 ? 'Maths' : 'Art', `K-${i}`]],
  ])('under %j are not numbered or misnamed while a column could name them', (header, make) => {
    const text = table(header, make);
    expectRefusal(() => parseResponses(text, options), 'invalid-file', '"Kennung"', 'columns.person');
    expect(parseResponses(text, { ...options, columns: { person: 'Kennung' } }).personIds[1]).toBe('K-1');
  });

  it('have a row for each occasion', () => {
    const visits = (name) => table(['id', name], (i) => [i >> 1, 1 + (i % 2)]);
    for (const name of ['Visit', 'time']) {
      expect(parseResponses(visits(name), options)).toMatchObject({
        itemIds: ['q1', 'q2'],
        occasions: times(20, (i) => `${1 + (i % 2)}`),
      });
    }
    expect(codesOf(visits('Messung'), options)).toContain('occasions');
    expect(choose(visits('Messung'), 0, options).occasions.slice(0, 2)).toEqual(['1', '2']);
  });
});

describe('a long table', () => {
  const long = (name, make) =>
    csvOf(
      ['person', 'item', 'answer', name],
      times(48, (i) => [`p${i >> 3}`, `q${(i * 5 + (i >> 3)) % 16}`, i % 2, make(i)]),
    );

  it('has a row for each wave', () => {
    const { personIds, occasions, rows } = parseResponses(bytesOf('responses/waves.csv'));
    expect([personIds, occasions]).toEqual([
      ['7', '7'],
      ['1', '2'],
    ]);
    expect(rows).toEqual([
      [0, 0, null, null],
      [null, null, 1, 1],
    ]);
  });

  it('is not merged across what may be sittings', () => {
    const text = long('Termin', (i) => (i % 8 < 4 ? 'May' : 'June'));
    expect(codesOf(text)).toEqual(['occasions']);
    expect([choose(text, 0).rows.length, choose(text, -1).rows.length]).toEqual([12, 6]);
  });

  it.each([
    ['rt', (i) => 300 + ((i * 37) % 101)],
    ['time', (i) => (i * 7) % 5],
    ['position', (i) => i % 8],
    ['correct', (i) => (i % 2 ? 'yes' : 'no')],
  ])('is not split by a column %s', (name, make) => {
    expect(parseResponses(long(name, make))).toMatchObject({
      personIds: times(6, (i) => `p${i}`),
      ignoredColumns: [name],
    });
  });

  it('keeps what is the same for a person as a covariate', () => {
    expect(parseResponses(long('arm', (i) => (i < 24 ? 'A' : 'B'))).covariates).toEqual({ arm: [...'AAABBB'] });
  });
});

it('lists all doubts at once', () => {
  const text = csvOf(
    ['age', ...names(10), 'total'],
    withCode(likert(7, 100), 9, 0.02).map((row, i) => [20 + (i % 9), ...row, sum(row)]),
  );
  expect(codesOf(text).sort()).toEqual(['computed-column', 'count-from', 'unknown-answers', 'unlike-column']);
  expectRefusal(() => parseResponses(text), 'invalid-file', '4 things', '"age"', '"total"', '"9"', 'countFrom');
});

describe('the table', () => {
  const body = 'p1,0,1\np2,1,1\np3,1,0';
  const expected = {
    personIds: ['p1', 'p2', 'p3'],
    itemIds: ['calm', 'tense'],
    rows: [
      [0, 1],
      [1, 1],
      [1, 0],
    ],
  };

  it.each([
    'Answers of each student to every item in the spring term of 2024',
    'Study 3, wave 2, student answers, exported on 3 May, by the office',
    'Mood study,wave two,final',
    'Mood study,,\n,,\nExported in May,,',
  ])('is found below the title %j', (title) => {
    for (const header of ['id,calm,tense', 'Kennung,calm,tense']) {
      expect(parseResponses(`${title}\n${header}\n${body}`)).toMatchObject(expected);
    }
  });

  it('may end with a person named sum', () => {
    const text = `id,calm,tense\n${body}\nsum,1,1`;
    expect([choose(text, 0).personIds.at(-1), choose(text, 1).personIds.at(-1)]).toEqual(['p3', 'sum']);
  });

  it("is not shifted by R's row names when its last column is empty", () => {
    const text = 'q1\tq2\tq3\n1\t0\t1\t\n2\t1\t0\t\n3\t1\t1\t';
    expect(codesOf(text)).toContain('row-names');
    expect(choose(text, 1).rows).toEqual([
      [0, 1, null],
      [1, 0, null],
      [1, 1, null],
    ]);
  });

  it('may have no header, if that is said', () => {
    const bank = sampleBank('2PL', 2);
    expect(parseResponses(body, { bank, headerRow: 0 })).toMatchObject({ ...expected, itemIds: ['0', '1'] });
    expect(parseResponses('0;1\n1;1', { headerRow: 0 })).toMatchObject({
      itemIds: ['item1', 'item2'],
      rows: [
        [0, 1],
        [1, 1],
      ],
    });
  });

  it('is read in another encoding only when that is named', () => {
    const bytes = Buffer.from(`\uFEFFid\tcalm\ttense\nZoë\t0\t1`, 'utf16le');
    expectRefusal(() => parseResponses(bytes), 'invalid-file', 'encoding');
    expect(parseResponses(bytes, { encoding: 'utf-16le' }).personIds).toEqual(['Zoë']);
  });
});
