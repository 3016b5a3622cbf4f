// Banks as R, pandas and people write them, each of which could pass for something else.
import { createBank } from 'ogive';
import { bankToCsv, parseBank } from 'ogive/io';
import { describe, expect, it } from 'vitest';
import { expectRefusal } from '../support/assertions.js';

const lines = (...rows) => rows.flat().join('\n');
const refusesBank = (text, ...words) => expectRefusal(() => parseBank(text), 'invalid-file', ...words);
const optionScores = (text) => parseBank(text).items.map(({ options }) => options.map(({ score }) => score).join(''));

describe('a bank', () => {
  it.each([
    'discrim,diff,pseudo_guessing',
    'Discrimination (a),Difficulty (b),Guessing (c)',
    'a_param,b_param,c_param',
    'disc,difficulty,lower_asymptote',
    'item_discrimination,irt_b,Guessing parameter (c)',
    'a_est,b,c (guessing)',
  ])('has its parameters read under the names %s', (names) => {
    expect(parseBank(`id,${names}\nq,2.1,0.5,0.2`).items[0]).toMatchObject({ model: '3PL', a: 2.1, b: 0.5, c: 0.2 });
  });

  it('keeps standard errors and other columns as data', () => {
    const { data } = parseBank('id,a,b,a_se,discrimination_se,param\nq,2,0,0.1,0.2,x').items[0];
    expect(data).toEqual({ a_se: '0.1', discrimination_se: '0.2', param: 'x' });
  });

  it.each([
    ['reverse_scored', 'yes'],
    ['Reverse coded', '1'],
    ['Reverse (Y/N)', 'Y'],
    ['correct', 'True'],
    ['answer_key', 'TRUE'],
    ['correct_answer', 'A'],
  ])('is keyed by a column %s', (name, value) => {
    expect(optionScores(`id,b,options,${name}\nq,0,True|False,${value}`)).toEqual(['10']);
  });

  it.each([
    ['id,b,diff', 'q,0,easy'],
    ['id,model,step1,diff', 'q,PCM,0,easy'],
    ['id,model,b,options,key,correct', 'q,1PL,0,x|y,x,0.7'],
    ['id,b,answer', 'q,0,Paris'],
  ])('keeps the last column of %s as data', (header, row) => {
    const [name, value] = [header, row].map((line) => line.split(',').at(-1));
    expect(parseBank(lines(header, row)).items[0].data).toEqual({ [name]: value });
  });

  it('is refused if one of its two-option items lacks the key that others have', () => {
    refusesBank('id,b,options,key\nq1,0,x|y,x\nq2,0,x|y,', 'Row 3, column "key"');
  });

  it('is refused if numbers stand under no name', () => {
    refusesBank('id,model,step1,step2,\nq,PCM,-1,0,1', 'Column 5', 'no name');
  });

  it("takes R's NA as no text, key or setting, but as a group's name", () => {
    const bank = parseBank(
      'id,b,text,group,options,keys,key,scaling\nq1,0,NA,NA,x|y,1|0,NA,NA\nq2,0,Why?,PA,x|y,NA,y,1.7',
    );
    expect([bank.D, bank.items[0].text, bank.items[0].group]).toEqual([1.7, undefined, 'NA']);
    const worded = createBank({ items: [{ id: 'q', model: '1PL', b: 0, text: 'NA' }] });
    expect(parseBank(bankToCsv(worded))).toEqual(worded);
  });

  it.each([['Mean,1PL,0.5'], ['Mean,,0.5\nSD,,0.7']])('is refused if it ends with %j', (foot) => {
    refusesBank(lines('id,model,b', 'q1,1PL,0', 'q2,1PL,1', foot), 'Row 4', 'summary');
  });

  it.each(['3,Mean,,0.5', '3,Total,all,1', '3,Average,,0.5'])(
    'is refused if it ends with the numbered row %s',
    (foot) => {
      refusesBank(lines(',id,model,b', '1,q1,1PL,0', '2,q2,1PL,1', foot), 'Row 4', 'summary');
    },
  );

  it('may be the flat table as JSON records', () => {
    const records = [{ id: 'q', model: 'PCM', step1: -1, step2: 1, step3: null }];
    expect(parseBank(JSON.stringify(records)).items[0].steps).toEqual([-1, 1]);
  });
});
