import { createRequire } from 'node:module';
import { strToU8, zipSync } from 'fflate';
import { openWorkbook, parseBank, parseResponses } from 'ogive/io';
import { describe, expect, it } from 'vitest';
import { expectRefusal } from '../support/assertions.js';
import { times } from '../support/numbers.js';
import { bytesOf } from './files.js';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A cell is text, a number, or the attributes and content of its element. */
function cellXml(cell, place) {
  if (typeof cell === 'string') return `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return typeof cell === 'number' ? `<c r="${place}"><v>${cell}</v></c>` : `<c r="${place}"${cell[0]}>${cell[1]}</c>`;
}

const rowsXml = (rows) =>
  rows
    .map(
      (cells, i) => `<row r="${i + 1}">${cells.map((cell, j) => cellXml(cell, 'ABCDEFG'[j] + (i + 1))).join('')}</row>`,
    )
    .join('');

const workbook = (sheetData) =>
  zipSync({
    'xl/workbook.xml': strToU8(
      `<workbook xmlns:r="${RELATIONS}"><sheets><sheet name="One" r:id="r1"/></sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships><Relationship Id="r1" Type="${RELATIONS}/worksheet" Target="worksheets/one.xml"/></Relationships>`,
    ),
    'xl/worksheets/one.xml': strToU8(`<worksheet><sheetData>${sheetData}</sheetData></worksheet>`),
  });

const sheetOf = async (rows) => (await openWorkbook(workbook(rowsXml(rows))))[0];

describe('a saved workbook, with a title, formats and an empty sheet', () => {
  it.each([
    ['import', openWorkbook],
    ['require', createRequire(import.meta.url)('ogive/io').openWorkbook],
  ])('is read through %s', async (_, open) => {
    const sheets = await open(bytesOf('banks/pilot.xlsx'));
    expect(sheets.map(({ name }) => name)).toEqual(['Items', 'Answers']);
    const bank = parseBank(sheets[0]);
    expect(bank.items).toMatchObject([
      { id: 'q1', a: 1.23456789012345, b: -0.5, text: 'Je suis énervé.', data: { written: '2024-03-01' } },
      { id: '2', a: 0.8, b: 1e-7 },
    ]);
    expect(parseResponses(sheets[1], { bank }).rows).toEqual([
      [1, 0],
      [0, null],
    ]);
  });
});

describe('a cell', () => {
  it('gives the saved result of its formula', async () => {
    expect(
      (
        await sheetOf([
          [
            ['', '<f>1/4</f><v>0.25</v>'],
            [' t="b"', '<v>1</v>'],
          ],
        ])
      ).rows,
    ).toEqual([['0.25', 'TRUE']]);
  });

  it.each([
    ['#DIV/0!', [' t="e"', '<f>1/0</f><v>#DIV/0!</v>']],
    ['#FORMULA!', ['', '<f>C2+1</f><v></v>']],
    ['2024-01-05', [' t="d"', '<v>2024-01-05T00:00:00Z</v>']],
  ])('that holds %s is neither a number nor empty', async (text, cell) => {
    const sheet = await sheetOf([
      ['id', 'model', 'step1', 'step2'],
      ['q', 'PCM', 0.5, cell],
    ]);
    expectRefusal(() => parseBank(sheet), 'invalid-file', 'Row 2, column "step2"', text);
  });
});

it('a long sheet is read whole', async () => {
  const { rows } = await sheetOf(times(5000, (i) => [`q${i}`, i / 7]));
  expect([rows.length, rows.at(-1)]).toEqual([5000, ['q4999', String(4999 / 7)]]);
});

function claimingSize(bytes, size) {
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(size, copy.lastIndexOf('PK\x01\x02') + 24);
  return copy;
}

it.each([
  ['old or encrypted', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1), 'invalid-file', 'password'],
  ['cut short', workbook(rowsXml([['x']])).slice(0, 200), 'invalid-file', 'damaged'],
  ['a CSV', strToU8('id,b\nq,0'), 'invalid-file', 'not an .xlsx'],
  ['another archive', zipSync({ 'content.xml': strToU8('<x/>') }), 'invalid-file', 'not an .xlsx'],
  ['a name', 'bank.xlsx', 'invalid-file', 'its bytes'],
  ['empty', workbook(''), 'invalid-file', 'empty'],
  [
    'huge once unpacked',
    claimingSize(zipSync({ 'x.xml': strToU8('<x/>') }, { level: 0 }), 2e9),
    'limit-exceeded',
    'unpacked',
  ],
  [
    'filled in its far corner',
    workbook('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    'limit-exceeded',
    'cells',
  ],
])('a workbook that is %s is refused', async (_, bytes, code, words) => {
  await expect(openWorkbook(bytes)).rejects.toMatchObject({
    name: 'OgiveError',
    code,
    message: expect.stringContaining(words),
  });
});
