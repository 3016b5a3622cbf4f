import * as fc from 'fast-check';
import { createBank } from 'ogive';
import { parseBank } from 'ogive/io';
import { describe, expect, it } from 'vitest';
import { forAll } from '../support/arbitraries.js';
import { expectRefusal } from '../support/assertions.js';
import { times } from '../support/numbers.js';
import { bytesOf, errorOf, placesOf, textOf } from './files.js';

const expected = createBank(JSON.parse(textOf('banks/own.json')));

describe("Ogive's own files", () => {
  it.each(['own.csv', 'own.json'])('%s is read from text, a view or a buffer', (name) => {
    const bytes = bytesOf(`banks/${name}`);
    for (const content of [bytes.toString(), bytes, Uint8Array.from(bytes).buffer]) {
      expect(parseBank(content)).toEqual(expected);
    }
  });

  it('score options by order, reverse or key', () => {
    const text = 'model,step1,step2,options,reverse,key\nPCM,0,1,x|y|z,,\nPCM,0,1,x|y|z,yes,\nPCM,0,,x|y|z,,B';
    const scores = parseBank(text).items.map(({ options }) => options.map(({ score }) => score).join(''));
    expect(scores).toEqual(['012', '210', '010']);
  });

  it('take null in JSON as no wording, but not as a parameter', () => {
    const json = (fields) => JSON.stringify([{ id: 'q', model: '2PL', b: 0, ...fields }]);
    expect(parseBank(json({ text: null, group: null, options: null }))).toEqual(parseBank(json({})));
    expectRefusal(() => parseBank(json({ a: null })), 'invalid-file', 'a is null');
  });
});

describe('a table', () => {
  const plain = 'id,a,b\nq1,1.5,-0.5\nq2,0.8,0.25\n';

  it.each(
    Object.entries({
      'a byte order mark and CRLF': `\uFEFF${plain.replaceAll('\n', '\r\n')}`,
      tabs: plain.replaceAll(',', '\t'),
      'decimal commas': plain.replaceAll(',', ';').replaceAll('.', ','),
      'a title and blank rows': `Pilot study\n\n${plain},,\n\n`,
      'capitals and spaces': 'ID, A, B\n q1, 1.5, "-0.5"\nq2 ,0.8 ,0.25',
      'other spellings of numbers': 'id,a,b\nq1,+1.5,\u22120.5\nq2,.8,2.5E-01',
    }),
  )('may have %s', (_, text) => {
    expect(parseBank(text)).toEqual(parseBank(plain));
  });

  it('gives each decimal the double that the engine gives it', async () => {
    const digits = (most) =>
      fc.string({ unit: fc.constantFrom(...'0123456789'), minLength: 1, maxLength: most, size: 'max' });
    const decimal = fc.tuple(fc.constantFrom('', '-'), digits(5), fc.constant('.'), digits(18));
    await forAll(
      {
        cells: fc.array(
          decimal.map((parts) => parts.join('')),
          { minLength: 20 },
        ),
      },
      100,
      ({ cells }) => {
        const { items } = parseBank(`a,b\n${cells.map((cell) => `1,${cell}`).join('\n')}`, {
          prior: { type: 'normal', mean: 0, sd: 1e5 },
        });
        expect(items.map(({ b }) => b)).toEqual(cells.map((cell) => Number(cell) + 0));
      },
    );
  });
});

describe('a bad file', () => {
  it.each([
    ['an empty parameter', 'id,a,b\nq1,1,0\n\nq2,1,', 4, '"b"'],
    ['text for a number', 'id,a,b\nq1,0x10,0', 2, '"a"'],
    ['a gap in a series', 'deltaj1,deltaj2,deltaj3\n0,NA,1', 2, '"deltaj2"'],
    ['unordered thresholds', 'model,a,threshold1,threshold2\nGRM,1,1,-1', 2, '"threshold2"'],
    ['an option beyond the steps', 'model,step1,options,keys\nPCM,0,x|y,0|4', 2, '"options"'],
    ['shared options that suit one item', 'model,step1,step2,options\nPCM,0,,x|y\nPCM,0,1,x|y', 3, undefined],
    ['a parameter that the model lacks', 'model,b,step1\n1PL,0,1', 2, '"step1"'],
    ['an impossible PAR', 'ID,MODEL,PAR1,PAR2,PAR3\nq1,3PL,1,0,2', 2, '"PAR3"'],
    ['unordered PARs', 'ID,MODEL,PAR1,PAR2,PAR3\nq1,GR,1,2,0', 2, '"PAR3"'],
    ['a repeated id', 'id,b\nq1,0\nq1,1', 3, '"id"'],
    ['a group spelt two ways', 'b,group\n0,Mood\n1,mood', 3, '"group"'],
    ['a decimal comma between commas', 'id,b\nq1,0,5', 2, undefined],
    ['an open quote', 'id,b\n"q1,0', 2, undefined],
    ['a row of means', 'id,b\nq1,0\nq2,1\nMean,0.5', 4, undefined],
  ])('with %s names the row and column', (_, text, row, column) => {
    expect(placesOf(() => parseBank(text))).toEqual([[row, column]]);
  });

  it('has all its bad rows listed, up to 20', () => {
    const file = (count) => `a,b\n${times(count, (i) => (i % 2 ? '1,x' : '0,1')).join('\n')}`;
    expect(placesOf(() => parseBank(file(3)))).toEqual(times(3, (i) => [i + 2, i % 2 ? '"b"' : '"a"']));
    const { problems, message } = errorOf(() => parseBank(file(50)));
    expect(problems).toHaveLength(20);
    expect(message).toMatch(/^The file has 50 problems\.\nRow 2, column "a".*and 30 more\.$/s);
  });

  it.each([
    ['a workbook', Uint8Array.of(0x50, 0x4b, 3, 4, 20, 0, 6, 0), 'CSV UTF-8'],
    ['Latin-1', Buffer.from('id,b\né,0', 'latin1'), 'CSV UTF-8'],
    ['nothing', ' \n', 'empty'],
    ['a header alone', 'id,a,b\n', 'no rows'],
    ['no header', '1,0\n2,1', 'No header'],
    ['cut-off JSON', '{"items":[', 'not valid JSON'],
    ['a later version', '{"version":2,"items":[{}]}', 'later release'],
  ])('that is %s is refused', (_, content, word) => {
    expectRefusal(() => parseBank(content), 'invalid-file', word);
  });
});
