// Exports as survey tools write them, untouched.
import { inspect, parseBank, parseResponses, settle } from 'ogive/io';
import { describe, expect, it } from 'vitest';
import { expectRefusal } from '../support/assertions.js';
import { bytesOf } from './files.js';

const file = (name) => bytesOf(`responses/${name}`);
const bank = parseBank(file('redcap-bank.csv'));
const itemIds = ['q1', 'q2', 'q3'];

describe.each([[{ bank }], [{}]])('REDCap', (options) => {
  it('keeps its ids, with a row for each event', () => {
    expect(parseResponses(file('redcap-events.csv'), options)).toMatchObject({
      personIds: ['1', '1', '2', '2'],
      occasions: ['week_0_arm_1', 'week_8_arm_1', 'week_0_arm_1', 'week_8_arm_1'],
      itemIds,
      rows: [
        [0, 0, 1],
        [0, 1, 0],
        [3, 3, 2],
        [3, 2, 3],
      ],
    });
  });

  it("does not take a form's status for an item", () => {
    expect(parseResponses(file('redcap-flat.csv'), options)).toMatchObject({
      itemIds,
      covariates: { mood_complete: ['2', '2', '0'] },
    });
  });
});

describe.each(['qualtrics.csv', 'qualtrics-legacy.csv'])('%s', (name) => {
  const expected = {
    personIds: ['R_a', 'R_b'],
    rows: [
      [0, 1, 3],
      [1, 2, 0],
    ],
  };

  it('gives its questions, with their wording, and leaves out personal details', () => {
    const data = parseResponses(file(name), { countFrom: 1 });
    expect(data).toMatchObject({ ...expected, itemIds: ['Q1', 'Q2', 'Q3'], covariates: { Finished: ['1', '1'] } });
    expect(data.questions[0]).toEqual({ id: 'Q1', text: 'I am calm.' });
    expect(JSON.stringify(data)).not.toContain('192.0.2.1');
  });

  it('has only its coding to ask about', () => {
    expect(inspect(file(name))).toMatchObject({ dialect: 'Qualtrics', doubts: [{ code: 'count-from' }] });
  });

  it('is matched to a bank by id, or by wording', () => {
    expect(parseResponses(file(name), { bank })).toMatchObject(expected);
    const worded = parseBank(
      'id,model,step1,step2,step3,text\ncalm,PCM,-1,0,1,I am calm.\nrest,PCM,-1,0,1,I rest\nsmile,PCM,-1,0,1,I smile.',
    );
    expect(parseResponses(file(name), { bank: worded })).toMatchObject(expected);
  });
});

describe.each([
  ['google-forms.csv', 'Google Forms', ['1', '2', '3']],
  ['survey-monkey.csv', 'SurveyMonkey', ['1141', '1142', '1143']],
])('%s', (name, dialect, personIds) => {
  const rows = [
    [0, 1, 2],
    [2, 2, null],
    [1, 0, 0],
  ];

  it('asks for the order of its labels, and offers the usual one', () => {
    const mapping = inspect(file(name));
    expect(mapping).toMatchObject({ dialect, doubts: [{ code: 'labels' }] });
    expectRefusal(() => parseResponses(file(name)), 'invalid-file', 'labels');
    const data = parseResponses(file(name), settle({}, mapping.doubts[0].choices[0]));
    expect(data).toMatchObject({ personIds, rows });
    expect(data.questions.map(({ text }) => text)).toEqual(['I am calm.', 'I rest.', 'How often do you smile?']);
    expect(parseResponses(file(name), { labels: ['Never', 'Sometimes', 'Often'] }).rows).toEqual(rows);
  });

  it('is matched to a bank by wording', () => {
    const item = (id, text) => `${id},PCM,-1,1,${text},Never|Sometimes|Often`;
    const lines = [item('calm', 'I am calm.'), item('rest', 'I rest.'), item('smile', 'How often do you smile?')];
    const worded = parseBank(['id,model,step1,step2,text,options', ...lines].join('\n'));
    expect(parseResponses(file(name), { bank: worded })).toMatchObject({ personIds, rows });
  });
});

it('reads JSON Lines, and names a line that is damaged', () => {
  expect(parseResponses(file('answers.jsonl'))).toMatchObject({
    personIds: ['p1', 'p2'],
    itemIds,
    rows: [
      [1, 0, null],
      [0, null, 1],
    ],
  });
  expectRefusal(() => parseResponses('{"q1":0}\n{"q1":1}\n{"q1":'), 'invalid-file', 'Line 3');
});

it('asks which tool wrote a header that two could have', () => {
  const text = 'ResponseId,Finished,q1,mood_complete\nR_a,1,0,2';
  expectRefusal(() => parseResponses(text), 'invalid-file', 'Qualtrics or REDCap', 'dialect');
  expect(parseResponses(text, { dialect: 'Qualtrics', ignore: ['mood_complete'] }).itemIds).toEqual(['q1']);
});
