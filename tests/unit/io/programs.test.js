// The files of Winsteps, ConQuest, flexMIRT, TAM, ltm, Firestar and jsCAT.
import { inspect, parseBank, read } from 'ogive/io';
import { describe, expect, it } from 'vitest';
import { expectRefusal } from '../support/assertions.js';
import { bytesOf, textOf } from './files.js';

const inspectBank = (content, options) => inspect(content, { ...options, kind: 'bank' });

const itemsOf = ({ items }) => Object.fromEntries(items.map(({ id, index, categories, data, ...rest }) => [id, rest]));
const refuses = (text, options, ...words) => expectRefusal(() => parseBank(text, options), 'invalid-file', ...words);
const [ifile, sfile, show, prm] = ['winsteps-ifile.txt', 'winsteps-sfile.txt', 'conquest.shw', 'flexmirt-prm.txt'].map(
  (name) => textOf(`banks/${name}`),
);

describe.each(
  [
    [
      'winsteps-ifile.txt',
      'Winsteps',
      {
        'Sleeps well': { model: 'RSM', b: -0.5, steps: [-1.25, 1.25] },
        'Wakes early': { model: 'RSM', b: 0.75, steps: [-1.25, 1.25] },
        Naps: { model: 'PCM', steps: [0.75, -0.25] },
        Snores: { model: '1PL', b: -0.5 },
      },
      { sfile: bytesOf('banks/winsteps-sfile.txt') },
    ],
    [
      'conquest.shw',
      'ConQuest',
      { 'Sleeps well': { model: 'PCM', steps: [-1.25, 0.25] }, 2.1: { model: '1PL', b: 0.5 } },
    ],
    [
      'flexmirt-prm.txt',
      'flexMIRT',
      {
        q1: { model: '3PL', a: 1.5, b: -0.5, c: 0.5 },
        q2: { model: '2PL', a: 2, b: 0.25 },
        q3: { model: 'GRM', a: 2, thresholds: [-0.5, 0.75] },
      },
    ],
    [
      'firestar.csv',
      'Firestar',
      {
        q1: { model: '3PL', a: 1.5, b: -0.5, c: 0.2 },
        q2: { model: '1PL', b: 0.25 },
        q3: { model: 'GPCM', a: 0.8, steps: [0.5, -0.75] },
        q4: { model: 'PCM', steps: [0.8, 0.5] },
        q5: { model: 'GRM', a: 1.25, thresholds: [-1.5, 0.5] },
        q6: { model: '2PL', a: 0.8, b: 0.25 },
      },
    ],
    [
      'tam-item.csv',
      'TAM-item',
      {
        q1: { model: 'PCM', steps: [-1, 0.5] },
        q2: { model: '1PL', b: 0.5 },
        q3: { model: 'GPCM', a: 2, steps: [-0.5, 1] },
      },
    ],
    ['tam-xsi.csv', 'TAM-xsi', { q1: { model: 'PCM', steps: [-1, 0.5] }, q2: { model: '1PL', b: 0.5 } }],
    [
      'ltm-grm.csv',
      'ltm',
      {
        q1: { model: 'GRM', a: 1.5, thresholds: [-0.5, 0.75] },
        q2: { model: 'GRM', a: 0.8, thresholds: [0.25, 1.125] },
      },
    ],
  ].map(([name, dialect, items, options = {}]) => ({ name, dialect, items, options })),
)('$name', ({ name, dialect, items, options }) => {
  const bytes = bytesOf(`banks/${name}`);

  it('gives its ids and parameters', () => {
    expect(itemsOf(parseBank(bytes, options))).toEqual(items);
  });

  it('is read alike from its mapping, as JSON', () => {
    const mapping = JSON.parse(JSON.stringify(inspectBank(bytes, options)));
    expect(mapping).toMatchObject({ dialect, doubts: [], summary: { items: Object.keys(items).length } });
    for (const reader of [read, parseBank]) expect(reader(bytes, mapping)).toEqual(parseBank(bytes, options));
  });
});

it.each([
  ['"","xsi","se.xsi"\n"q_Cat1",-1,0.1\n"q_Cat2",0.5,0.1', { model: 'PCM', steps: [-1, 0.5] }],
  ['"xsi" "se.xsi"\n"q" 0.5 0.1\n"Cat1" -1 0.1', { model: 'RSM', b: 0.5, steps: [-1, 1] }],
  ['item,alpha,beta,tau.Cat1,tau.Cat2\nq,2,0.5,-1,1', { model: 'GPCM', a: 2, steps: [-0.5, 1.5] }],
  ['"",Catgr.1,Catgr.2,Dscrmn\nq,1,-1,2', { model: 'GPCM', a: 2, steps: [1, -1] }],
  ['ID,MODEL,PAR1,PAR2,PAR3\nq,6,2,-1,1', { model: 'GRM', a: 2, thresholds: [-1, 1] }],
  ['se.xsi,xsi,,Remarks\n0.1,0.5,q,checked', { model: '1PL', b: 0.5 }],
  ['Spring pilot\n\nq,2.0,1.5,0.5', { model: '2PL', a: 1.5, b: 0.5 }],
  ['2.5,-0.5,0.75,0,3', { model: 'GRM', a: 2.5, thresholds: [-0.5, 0.75] }],
  ['";ENTRY","MEASURE","NAME"\n1,0.5,"q"', { model: '1PL', b: 0.5 }],
])('%j is read', (text, expected) => {
  expect(Object.values(itemsOf(parseBank(text)))).toEqual([expected]);
});

describe('the population', () => {
  it.each([show, prm])('becomes the prior, unless one is given', (text) => {
    expect(parseBank(text).prior).toEqual({ type: 'normal', mean: 0.25, sd: 1.5 });
    expect(parseBank(text, { prior: { type: 'jeffreys' } }).prior.type).toBe('jeffreys');
  });

  it('is not the intercept of a regression', () => {
    const { prior, assumed } = inspectBank(show.replace('0.060)', '0.060)\nage 0.500 ( 0.010)'));
    expect([prior, assumed]).toEqual([undefined, [expect.stringContaining('regressors')]]);
  });

  it("is that of the group chosen from flexMIRT's", () => {
    const text = `${prm}1\tq1\t2\t1\t2\t2\t1.0\t2.0\n0\tTeens\t2\t1\t0\t-1.0\t4.0\n`;
    const { label, options } = inspectBank(text).doubts[0].choices[1];
    expect([label, parseBank(text, options)]).toMatchObject([
      'Teens',
      { prior: { mean: -1, sd: 2 }, items: [{ b: -0.5 }] },
    ]);
  });
});

describe('Winsteps', () => {
  it('needs the SFILE for polytomous items, even hard ones', () => {
    refuses(ifile, {}, 'SFILE');
    refuses(ifile.replace('260.0', '160.0'), {}, 'SFILE');
    refuses(ifile, { sfile: sfile.replace(/ +4 .*\n/g, '') }, 'Row 6', 'no thresholds');
  });

  it('shares the thresholds of an SFILE that names no item', () => {
    const { items } = parseBank(ifile, { sfile: '1 .00\n2 -1.5\n3 1.5' });
    expect(items.map(({ steps }) => steps.join())).toEqual(Array(4).fill('-1.5,1.5'));
  });

  it('is refused for people, and for measures that are not logits', () => {
    refuses(ifile.replace('ITEM', 'PERSON'), { sfile }, 'people');
    refuses(';ENTRY MEASURE NAME\n1 45.5 x\n2 56.5 y', { prior: { type: 'normal', mean: 50, sd: 10 } }, 'USCALE');
  });
});

it.each([
  ['a total', ',xsi,se.xsi\nq,0.5,0.1\nTotal,0.5,0.1', 'summary'],
  ['no names', 'xsi,se.xsi\n0.5,0.1', 'names'],
  ['a facet', show.replace('TERM 2: item*step', 'TERM 2: rater'), 'rater'],
  ['a missing term', show.slice(0, show.indexOf('TERM 2')), 'lacks'],
  ['two dimensions', show.replace('2.250', '2.250  1.500'), 'multidimensional'],
  ['two factors', '1\tq\t1\t2\t2\t2\t0.5\t1.5\t0.7', 'multidimensional'],
  ['a nominal item', '1\tq\t1\t1\t3\t3\t0\t1\t0\t1.5\t0\t0.5\t0.2', 'graded items'],
  ['a second dimension in TAM', 'item,AXsi_.Cat1,B.Cat1.Dim1,B.Cat1.Dim2\nq,0.5,1,0', 'multidimensional'],
])('a report with %s is refused', (_, text, word) => {
  refuses(text, {}, word);
});

it('a file that two programs could have written needs its dialect named', () => {
  const twice = 'xsi,se.xsi\nq,0.5,0.1\nENTRY,MEASURE';
  refuses(twice, {}, 'TAM', 'Winsteps', 'dialect');
  expect(parseBank(twice, { dialect: 'TAM-xsi', skipRows: [3] }).items[0].b).toBe(0.5);
});

describe("jsCAT's stimuli", () => {
  it('take its defaults for what they leave out, in either spelling', () => {
    const stimuli = [
      { id: 'x', difficulty: 0.5 },
      { id: 'y', a: 2, b: 1, guessing: 0.25 },
      { id: 'z', discrimination: 1.5 },
    ];
    expect(itemsOf(parseBank(JSON.stringify(stimuli)))).toEqual({
      x: { model: '2PL', a: 1, b: 0.5 },
      y: { model: '3PL', a: 2, b: 1, c: 0.25 },
      z: { model: '2PL', a: 1.5, b: 0 },
    });
  });

  it('do not take a default for a null or a misspelt parameter', () => {
    refuses('[{"a":null,"b":0}]', {}, 'missing');
    refuses('[{"a":1,"b":0,"c":0,"d":1},{"a":1,"dificulty":0.5}]', {}, 'dificulty');
  });
});
