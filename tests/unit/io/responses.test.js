import { estimate } from 'ogive';
import { parseBank, parseResponses } from 'ogive/io';
import { describe, expect, it } from 'vitest';
import { expectClose, expectRefusal } from '../support/assertions.js';
import { bytesOf, placesOf } from './files.js';

const bank = parseBank(bytesOf('banks/own.json'));
const graded = parseBank('id,a,cb1,cb2,cb3,cb4\nq1,2,-1.5,-0.5,0.5,1.5\nq2,2,-1.5,-0.5,0.5,1.5');

/** Each person's answers as digits, with _ for none. */
const scores = (text, options) =>
  parseResponses(text, options).rows.map((row) => row.map((score) => score ?? '_').join(''));

describe('a response file', () => {
  it.each(['wide.csv', 'long.csv', 'wide.json', 'long.json', 'labels.csv'])('%s is matched to the bank', (name) => {
    expect(parseResponses(bytesOf(`responses/${name}`), { bank, coding: 'scores' })).toEqual({
      personIds: ['Zoë', 'p02', '007'],
      itemIds: ['calm', 'tense', 'tired', 'naps'],
      rows: [
        [0, 1, 2, 1],
        [2, null, 0, 0],
        [1, 2, 1, 1],
      ],
      ignoredColumns: [],
    });
  });

  it('gives its own item ids if there is no bank', () => {
    const content = bytesOf('responses/wide.csv');
    expect(parseResponses(content).itemIds).toEqual(['tired', 'calm', 'naps', 'tense']);
    expect(scores(content)).toEqual(['2011', '020_', '1112']);
    expect(scores(bytesOf('responses/long.csv'))).toEqual(['0121', '2_00', '1211']);
  });

  it.each([[{ bank: graded }], [{}]])('has its columns of remarks reported, not read', (options) => {
    const data = parseResponses('id,q1,note,q2\np1,0,late,1', options);
    expect(data).toEqual({
      personIds: ['p1'],
      itemIds: ['q1', 'q2'],
      rows: [[0, 1]],
      ignoredColumns: ['note'],
      covariates: { note: ['late'] },
    });
  });

  it.each([
    ['"q1" "q2"\n"p7" 0 1', ['p7']],
    ['id,participant,item,answer\n1,p7,q1,0\n2,p7,q2,1', ['p7']],
    ['[{"id":"__proto__","answers":{"q1":0,"q2":1}}]', ['__proto__']],
  ])('%j keeps its people', (text, personIds) => {
    expect(parseResponses(text, { bank: graded })).toMatchObject({ personIds, rows: [[0, 1]] });
  });

  it.each([
    ['q1,q2\n0,-9\nNA,99', { missing: [-9, 99] }, ['0_', '__']],
    ['q1,q2\n1,2\n5,4', { countFrom: 1, reverse: ['q2'], categories: 5 }, ['03', '41']],
    ['q1,q2\nno,YES', { labels: ['No', 'Yes'] }, ['01']],
    ['q1,q2\n-,.\n--,+', { labels: ['--', '-', '+'] }, ['1_', '02']],
    ['q1,q2\nTRUE,FALSE', {}, ['10']],
    ['q1,q2\n1.0,0.0', {}, ['10']],
  ])('%j with %j', (text, options, expected) => {
    expect(scores(text, options)).toEqual(expected);
  });
});

describe('what a number means', () => {
  it('is counted from 1 when only that fits', () => {
    const [row] = parseResponses('q1,q2\n5,', { bank: graded }).rows;
    expectClose(estimate(graded, row), { theta: 1.202334, se: 0.776084 }, 1e-6);
  });

  it.each([[{ bank: graded }], [{}]])('is asked for when both 0 and 1 fit', (options) => {
    expectRefusal(() => scores('q1,q2\n1,4', options), 'invalid-file', 'countFrom');
    expect(scores('q1,q2\n1,4', { ...options, countFrom: 0 })).toEqual(['14']);
    expect(scores('q1,q2\n1,4', { ...options, countFrom: 1 })).toEqual(['03']);
  });

  it('is asked for when the bank reverses an item', () => {
    const text = 'calm,tense\n0,0';
    expectRefusal(() => scores(text, { bank }), 'invalid-file', '"calm"', 'coding');
    expect(scores(text, { bank, coding: 'positions' })).toEqual(['20__']);
    expect(scores(text, { bank, coding: 'scores' })).toEqual(['00__']);
    expectRefusal(() => scores(text, { bank, coding: 'positions', reverse: ['calm'] }), 'invalid-option', 'already');
  });
});

describe('a bad response file', () => {
  it('has each bad cell listed', () => {
    expect(placesOf(() => scores('q1,q2\n0,0.5\n\nx,1', { bank: graded }))).toEqual([
      [2, '"q2"'],
      [4, '"q1"'],
    ]);
  });

  it.each([
    [
      'both 0 and 5',
      'q1,q2\n0,5',
      { bank: graded },
      'Row 2, column "q2": "5" is not an answer to item "q2"; expected 0 to 4',
    ],
    ['a misspelt item', 'q1,qq2\n0,1', { bank: graded }, '"qq2"'],
    ['an id that differs between its digits', 'q1.1,q2\n0,1', { bank: parseBank('id,b\nq11,0\nq2,0') }, '"q1.1"'],
    ['an undeclared missing code', 'q1,q2\n0,1\n99,2', {}, 'Row 3, column "q1"'],
    ['a column of ages', 'age,q1,q2\n34,0,1', {}, 'column "age"'],
    ['undeclared labels', 'q1,q2\nNever,Often', {}, 'labels'],
    ['a footnote', 'id,q1,q2\np1,0,1\nExported in May', {}, 'Row 3'],
    ['a cell too many in every row', 'id,q1,q2\np1,0,1,1\np2,1,0,1', {}, '4 cells under 3'],
    ['no header', '0,1,1\n1,0,1', {}, 'no header'],
    ['two answers to one item', 'person,item,answer\np,q1,0\np,q1,1', {}, 'another answer'],
    ['an item spelt two ways', 'person,item,answer\np1,q1,0\np2,Q1,1', {}, 'one way'],
    ['no item column', 'person,answer\np1,0\np1,1', {}, 'long table'],
  ])('with %s is refused', (_, text, options, word) => {
    expectRefusal(() => parseResponses(text, options), 'invalid-file', word);
  });
});
