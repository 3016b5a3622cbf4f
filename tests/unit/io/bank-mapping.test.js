import { readdirSync } from 'node:fs';
import * as fc from 'fast-check';
import { createBank, OgiveError } from 'ogive';
import { bankRoles, bankToCsv, inspect, parseBank, read } from 'ogive/io';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { forAll } from '../support/arbitraries.js';
import { expectRefusal } from '../support/assertions.js';
import { textOf } from './files.js';

const inspectBank = (content, options) => inspect(content, { ...options, kind: 'bank' });

const refuses = (text, options, ...words) => expectRefusal(() => parseBank(text, options), 'invalid-file', ...words);
const codesOf = (text, options) => inspectBank(text, options).doubts.map(({ code }) => code);
const asJson = (value) => JSON.parse(JSON.stringify(value));

/** The bank after the first doubt is answered with the choice that has this label. */
function answered(text, label, options = {}) {
  const choice = inspectBank(text, options).doubts[0].choices.find((choice) => choice.label.includes(label));
  return parseBank(text, { ...options, ...choice.options });
}

describe('numbers that nothing reads', () => {
  it.each([
    ['id,disc,b\nq,2.5,1', {}, 'Slope', { model: '2PL', a: 2.5, b: 1 }],
    ['id,a_hat,b\nq,2,1', {}, 'Slope', { model: '2PL', a: 2, b: 1 }],
    ['id,a,b,rho1\nq,2,1,0.4', {}, 'note', { model: '2PL', data: { rho1: '0.4' } }],
    ['id,a,b,c,top\nq,2,1,0.2,0.9', {}, 'Upper', { model: '4PL', d: 0.9 }],
    ['id,a,b1,b2,last\nq,2,-1,0,1.5', { model: 'GRM' }, 'b3', { thresholds: [-1, 0, 1.5] }],
    ['id,text,Schwierigkeit\nq,Why?,0.5', {}, 'Difficulty', { model: '1PL', b: 0.5 }],
  ])('in %j are a doubt', (text, options, label, item) => {
    expect(codesOf(text, options)).toEqual(['unclaimed-numbers']);
    expect(answered(text, label, options).items[0]).toMatchObject(item);
  });

  it('are data once the model is named, unless its steps are missing', () => {
    expect(parseBank('id,disc,b\nq,0.3,1', { model: '1PL' }).items[0].data).toEqual({ disc: '0.3' });
    refuses('id,a,b,Cut.1,Cut.2\nq,2,0.5,-1,1', { model: 'GPCM' }, 'Cut.1', 'Cut.2');
  });

  it('are data in a saved bank, whatever their names', () => {
    const names = ['rho1', 'a_hat', 'Dscrmn', 'xsi', 'Tau.Cat1', 'upper.a', 'ENTRY', 'row_id', 'question'];
    const data = Object.fromEntries(names.map((name) => [name, '0.5']));
    for (const parameters of [{ model: '1PL', b: 0 }, { model: 'PCM', steps: [0, 1] }, { model: 'unscored' }]) {
      const bank = createBank({ items: [{ id: 'q', ...parameters, data }] });
      expect(bankToCsv(bank)).toContain(names.join());
      expect(parseBank(bankToCsv(bank))).toEqual(bank);
    }
  });
});

describe('a header', () => {
  it.each([
    ['Gussng,Difficulty,Dscrmn,row_id\n0,1,2.5,i1', { id: 'i1', model: '2PL', a: 2.5, b: 1 }],
    ['"","Gussng","Dffclt","Dscrmn"\n"i1",0.2,1,2.5', { id: 'i1', model: '3PL', a: 2.5, b: 1, c: 0.2 }],
    ['Discrimination,Difficulty,Tau.Cat1,Tau.Cat2\n2,0.5,-1,1', { model: 'GPCM', a: 2, steps: [-0.5, 1.5] }],
  ])('such as %j gives the whole model', (text, item) => {
    expect(parseBank(text).items[0]).toMatchObject(item);
  });

  it('with a capital D below 1 is a doubt', () => {
    const text = 'id,a,b,c,D\nq1,1,0,0.2,0.95\nq2,1,1,0.2,0.95';
    expect(answered(text, 'asymptote')).toMatchObject({ D: 1, items: [{ d: 0.95 }, { d: 0.95 }] });
    expect(answered(text, 'Scaling').D).toBe(0.95);
    expect(parseBank(text.replaceAll('0.95', '1.7')).D).toBe(1.7);
  });

  it('with two sets of parameters needs one chosen', () => {
    const text = 'id,composite.a,composite.b,upper.a,upper.b\nx,1,-2,NA,NA\ny,1,-1,2,-0.8';
    refuses(text, {}, '"composite", "upper"', 'parameterSet');
    expect(answered(text, 'composite').items.map(({ b }) => b)).toEqual([-2, -1]);
    expect(answered(text, 'upper').items).toMatchObject([{ id: 'y', a: 2, b: -0.8 }]);
    expect(read(text, inspectBank(text, { parameterSet: 'upper' }))).toEqual(answered(text, 'upper'));
  });

  it.each(['word,a,b\nblick,1,0\nriver,1,1', '"",word,a,b\n1,blick,1,0\n2,river,1,1'])(
    'with no id, as %j, asks for one',
    (text) => {
      expect(codesOf(text)).toEqual(['id-column']);
      expect(parseBank(text, { columns: [{ name: 'word', role: 'id' }] }).items[1].id).toBe('river');
      expect(answered(text, 'None').items[1].data).toEqual({ word: 'river' });
    },
  );

  it('with no known name, or none at all, can be given roles', () => {
    const columns = ['id', 'a', 'b'].map((role, i) => ({ number: i + 1, role }));
    const expected = parseBank('id,a,b\nx,1.5,0.5');
    expect(codesOf('Nr,Steigung,Lage\nx,1.5,0.5')).toContain('no-parameters');
    expect(parseBank('Nr,Steigung,Lage\nx,1.5,0.5', { columns })).toEqual(expected);
    expect(parseBank('x,1.5,0.5', { headerRow: 0, columns })).toEqual(expected);
  });

  it("with mirt's intercepts is graded only if they fall, and says so", () => {
    expect(inspectBank('a1,d1,d2\n1,1,-1').assumed.join()).toContain('sequential');
    refuses('a1,d1,d2\n1,-1,1', {}, 'Row 2, column "d2"', 'sequential');
  });
});

it('a list of questions gives unscored items with their text, options and key', () => {
  const { items } = parseBank('id,Question,options,key\ni1,First?,A|B|C,A\ni2,Second?,A|B|C,C');
  const options = [0, 0, 1].map((score, i) => ({ label: 'ABC'[i], score }));
  expect(items[1]).toEqual({ id: 'i2', index: 1, model: 'unscored', categories: 2, text: 'Second?', options });
});

it('a last item named sum can be read', () => {
  expect(answered('id,a,b\nadd,1,0\nsum,1,1', 'read it').items[1].id).toBe('sum');
});

describe('a mapping', () => {
  const doubtful = 'word,disc,b\nblick,1.5,0\nriver,1.5,1';

  it('has all its doubts listed at once, and does not settle them by being passed back', () => {
    const mapping = inspectBank(doubtful);
    refuses(doubtful, {}, '2 things', '"disc"', '"word"');
    refuses(doubtful, mapping, '2 things');
    expectRefusal(() => read(doubtful, mapping), 'invalid-file', '2 things');
    expectRefusal(() => read(doubtful, { ...mapping, doubts: [] }), 'invalid-option', 'needs a role');
  });

  it('is obeyed when edited, and checked', () => {
    const text = 'id,a,b\nq,2,0.5';
    const mapping = inspectBank(text);
    const withRoles = (...roles) => ({
      ...mapping,
      columns: mapping.columns.map((column, i) => ({ ...column, role: roles[i] })),
    });
    expect(read(text, withRoles('id', 'b', 'a')).items[0]).toMatchObject({ a: 0.5, b: 2 });
    expectRefusal(() => read(text, withRoles('id', 'b', 'b')), 'invalid-file', 'both');
    expectRefusal(() => read(text, withRoles('id', 'steep', 'b')), 'invalid-option', 'mapping.columns[1].role');
    expectRefusal(() => read(text, { ...mapping, headerRow: 9 }), 'invalid-file');
    expectRefusal(() => read('id,b,a\nq,2,0.5', mapping), 'invalid-file', 'another file');
  });

  const OPTIONS = {
    'mirt-irt.csv': { model: 'GRM' },
    'testdesign.csv': { attributes: textOf('banks/testdesign-attributes.csv'), groupColumn: 'STRAND' },
    'winsteps-ifile.txt': { sfile: textOf('banks/winsteps-sfile.txt') },
  };
  const names = readdirSync(new URL('../../fixtures/banks', import.meta.url)).filter(
    (name) => !/attributes|sfile|xlsx/.test(name),
  );

  it.each(names)('of %s is plain JSON that gives the same bank', (name) => {
    const text = textOf(`banks/${name}`);
    const mapping = inspectBank(text, OPTIONS[name]);
    expect(asJson(mapping)).toStrictEqual(mapping);
    for (const reader of [read, parseBank])
      expect(reader(text, asJson(mapping))).toEqual(parseBank(text, OPTIONS[name]));
    expect(bankRoles(mapping).map(({ role }) => role)).toEqual(
      expect.arrayContaining(mapping.columns.map(({ role }) => role)),
    );
  });
});

describe('renaming, reordering and adding columns', () => {
  const essentials = ({ D, items }) => ({ D, items: items.map(({ data, ...item }) => item) });
  const NAMES = ['x', 'Wert', 'est 2', 'a_hat', 'rho1', 'V3', 'notes'];
  const edit = fc.record({
    kind: fc.constantFrom('rename', 'capitalise', 'move', 'add numbers', 'add text'),
    at: fc.nat(20),
    to: fc.nat(20),
    name: fc.constantFrom(...NAMES),
  });

  function apply(columns, { kind, at, to, name }) {
    const place = at % columns.length;
    const [header, ...cells] = columns[place];
    if (kind === 'rename') return columns.with(place, [name, ...cells]);
    if (kind === 'capitalise') return columns.with(place, [header.toUpperCase(), ...cells]);
    if (kind === 'move') return columns.toSpliced(place, 1).toSpliced(to % columns.length, 0, columns[place]);
    const added = cells.map((_, row) => (kind === 'add text' ? `note ${row}` : String(0.25 + row + to)));
    return columns.toSpliced(place, 0, [name, ...added]);
  }

  it.each([
    ['id,a,b,c,d\nq1,1.5,-0.5,0.2,0.95\nq2,0.8,0.25,0.1,0.9'],
    ['id,discrimination,difficulty\nq1,1.5,-0.5\nq2,0.8,0.25'],
    ['id,a,b1,b2,b3\nq1,1.5,-0.5,0.5,1.5\nq2,0.8,0.25,1.5,2', { model: 'GRM' }],
    ...['catr-gpcm', 'catr-nrm', 'ltm-grm', 'mirt-rsm', 'mirt-intercepts', 'tam-item', 'testdesign', 'promis'].map(
      (name) => [textOf(`banks/${name}.csv`)],
    ),
  ])('gives the same bank or a refusal: %#', async (text, options = {}) => {
    const { data } = Papa.parse(text.trim());
    const columns = data[0].map((_, column) => data.map((cells) => cells[column] ?? ''));
    const expected = essentials(parseBank(text, options));
    const outcomes = new Set();
    await forAll({ edits: fc.array(edit, { minLength: 1, maxLength: 3 }) }, 150, ({ edits }) => {
      const edited = edits.reduce(apply, columns);
      let bank;
      try {
        bank = parseBank(Papa.unparse(data.map((_, row) => edited.map((cells) => cells[row]))), options);
      } catch (error) {
        expect(error).toBeInstanceOf(OgiveError);
      }
      outcomes.add(bank ? 'read' : 'refused');
      if (bank) expect(essentials(bank)).toEqual(expected);
    });
    expect(outcomes.size).toBe(2);
  });
});
