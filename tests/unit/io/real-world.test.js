// Files as survey tools, R, pandas and people write them, each of which could pass for something else.
import { parseBank, parseResponses } from 'ogive/io';
import { describe, expect, it } from 'vitest';
import { expectRefusal } from '../support/assertions.js';
import { times } from '../support/numbers.js';

const lines = (...rows) => rows.flat().join('\n');
const refuses = (text, options, ...words) =>
  expectRefusal(() => parseResponses(text, options), 'invalid-file', ...words);

describe('the header of answers without a bank', () => {
  const labels = ['Never', 'Rarely', 'Often', 'Always'];
  const words = ['Ann,Never,Never,Often', 'Bob,Often,Always,Often', 'Cy,Rarely,Often,Always', 'Di,Never,Never,Rarely'];
  const numbers = ['Ann,0,0,2', 'Bob,2,3,2', 'Cy,1,2,3', 'Di,0,0,1'];

  describe.each([
    ['words', words],
    ['numbers', numbers],
  ])('above %s', (_, body) => {
    it.each([',q1,q2,q3', 'id,1,2,3', ',1,2,3', ',0,1,2'])('is found when it is %s', (header) => {
      const { personIds, itemIds, rows } = parseResponses(lines(header, body), { labels });
      expect([personIds.join(), itemIds, rows[2]]).toEqual(['Ann,Bob,Cy,Di', header.split(',').slice(1), [1, 2, 3]]);
    });

    it("is found when it is one name short, as R's is", () => {
      const text = lines('q1,q2,q3', body).replaceAll(',', '\t');
      expect(parseResponses(text, { labels }).personIds).toHaveLength(4);
    });
  });

  it('is not a row with a long remark', () => {
    const remark = 'it was late and I had 2 more tests to sit that day';
    const { rows } = parseResponses(lines('id,q1,q2,note', `a,0,1,${remark}`, `b,1,0,${remark} too`, 'c,1,1,'));
    expect(rows).toHaveLength(3);
  });
});

describe('answers', () => {
  const bank = parseBank('id,model,step1,step2,step3,step4\nq1,PCM,-1,0,1,2\nq2,PCM,-1,0,1,2');

  it.each([
    ['id,pupil,item,answer', '7,3.1,q1,0', '7,3.4,q2,0', '8,2.9,q1,0'],
    ['UserID,ResponseId,q1,q2', ',7,0,1', ',8,1,2'],
    ['id,subject,q1,q2', '1,7,0,1', '2,8,1,2'],
    ['ppt,item,answer', '7,q1,0', '8,q1,0'],
    ['id,worker_id,item,answer', '1,7,q1,0', '2,7,q2,1', '3,8,q1,0'],
  ])('under %s go to the right people', (...rows) => {
    expect(parseResponses(lines(rows), { bank }).personIds).toEqual(['7', '8']);
  });

  it.each([
    ['who,item,answer', 'a,q1,0', 'b,q1,0'],
    ['id,who,item,answer', '1,a,q1,0', '2,a,q2,1', '3,b,q1,0'],
  ])('under %s are refused until the person column is named', (...rows) => {
    refuses(lines(rows), { bank }, '"who"', 'columns.person');
    expect(parseResponses(lines(rows), { bank, columns: { person: 'who' } }).personIds).toEqual(['a', 'b']);
  });

  it.each([
    ['id,subject,q1,q2', '7,Maths,0,1', '8,Maths,1,2'],
    ['id,patient,q1,q2', '7,1,0,1', '8,1,1,2'],
    ['id,subject,item,answer', '7,Maths,q1,0', '7,Maths,q2,0', '8,Maths,q1,0'],
  ])('under %s, which disagree on the people, are refused until one is named', (...rows) => {
    refuses(lines(rows), { bank }, '"id"', 'columns.person');
    expect(parseResponses(lines(rows), { bank, columns: { person: 'id' } }).personIds).toEqual(['7', '8']);
  });

  it('that are nearly all right are still counted from 0', () => {
    const text = lines(
      times(30, (i) => `q${i}`).join(),
      times(6, () => times(30, (i) => Math.min(i, 1)).join()),
    );
    expect(parseResponses(text).rows[0].slice(0, 2)).toEqual([0, 1]);
  });

  it('counted from 1 are not shifted by a column of 0s and 1s', () => {
    const text = lines(
      'female,q1,q2',
      times(60, (i) => [i % 2, 1 + (i % 4), 1 + (i % 3)].join()),
    );
    refuses(text, {}, '"female"', 'countFrom');
    expect(parseResponses(text, { countFrom: 1, ignore: ['female'] }).rows[0]).toEqual([0, 0]);
  });

  it('in a misspelt column are noticed despite a code for no answer', () => {
    refuses('id,q1,q02\na,0,1\nb,1,99', { bank, missing: [99] }, '"q02"');
  });

  it('to an item that the bank only marks as reversed must be said to be scored or not', () => {
    const marked = parseBank('id,model,step1,step2,reverse_scored\nq1,PCM,-1,1,no\nq2,PCM,-1,1,yes');
    refuses('q1,q2\n0,2', { bank: marked }, '"q2"', 'reverse');
    expect(parseResponses('q1,q2\n0,2', { bank: marked, reverse: ['q2'] }).rows).toEqual([[0, 0]]);
    expect(parseResponses('q1,q2\n0,2', { bank: marked, coding: 'scores' }).rows).toEqual([[0, 2]]);
  });

  it.each([[{ bank }], [{ ignore: ['Finished'] }]])(
    'from Qualtrics are read below its three header rows',
    (options) => {
      const ids = ['_recordId', 'finished', 'QID1', 'QID2'].map((id) => `"{""ImportId"":""${id}""}"`).join();
      const text = lines(
        'ResponseId,Finished,q1,q2',
        'Response ID,Finished,I feel calm.,I feel tense.',
        ids,
        'R_1,1,0,1',
        'R_2,1,2,x',
      );
      refuses(text, options, 'Row 5, column "q2"');
      expect(parseResponses(text.replace(',x', ',#NULL!'), options).rows).toEqual([
        [0, 1],
        [2, null],
      ]);
    },
  );

  it('may end with the answer Average, and have either apostrophe', () => {
    const labels = ["Don't like", 'Average', 'Good'];
    expect(parseResponses('id,q1,q2\n1,Good,Don’t like\n2,Average,Good', { labels }).rows).toEqual([
      [2, 0],
      [1, 2],
    ]);
  });
});
