import { probabilities } from 'ogive';
import { parseBank } from 'ogive/io';
import { describe, expect, it } from 'vitest';
import { expectClose, expectRefusal } from '../support/assertions.js';
import { sum } from '../support/numbers.js';
import { bytesOf } from './files.js';

const read = (name, options) => parseBank(bytesOf(`banks/${name}`), options);
const parametersOf = ({ items }) => items.map(({ id, index, categories, ...parameters }) => parameters);

const FOUR_PL = { model: '4PL', a: 1.5, b: -0.5, c: 0.2, d: 0.95 };
const TWO_PL = { model: '2PL', a: 0.8, b: 0.25 };

describe("another program's table", () => {
  it.each(
    Object.entries({
      'catr-gpcm.csv': [
        { model: 'GPCM', a: 1.5, steps: [-0.5, 0.75] },
        { model: 'GPCM', a: 0.8, steps: [0.25] },
        { model: 'GPCM', a: 1.25, steps: [1.5, -1.125] },
      ],
      'catr-grm-csv2.csv': [
        { model: 'GRM', a: 1.5, thresholds: [-0.5, 0.75] },
        { model: 'GRM', a: 0.8, thresholds: [0.25] },
      ],
      'catr-nrm.csv': [
        { model: 'NRM', slopes: [0.5, 1.5], intercepts: [-0.25, 0.75] },
        { model: 'NRM', slopes: [1.25], intercepts: [2] },
      ],
      'catr-4pl.txt': [FOUR_PL, TWO_PL],
      'jscat.json': [FOUR_PL, TWO_PL],
      'mirt-nominal.csv': [{ model: 'NRM', slopes: [1.25, 1.75], intercepts: [1.5, 0] }],
      'mirt-rsm.csv': [
        { model: 'RSM', b: 0, steps: [-1.5, 0.5] },
        { model: 'RSM', b: -0.75, steps: [-1.5, 0.5] },
      ],
      'promis.csv': [
        { model: 'GRM', a: 2.5, thresholds: [-0.5, 0.75, 1.5] },
        { model: 'GRM', a: 3.25, thresholds: [0.25, 1.125] },
      ],
      'testdesign.csv': [
        { model: '3PL', a: 1.5, b: -0.5, c: 0.2 },
        { model: '1PL', b: 0.25 },
        { model: 'GPCM', a: 0.8, steps: [0.5, -0.75] },
        { model: 'PCM', steps: [0.8, 0.5, -0.75] },
        { model: 'GRM', a: 1.25, thresholds: [-1.5, 0.5] },
      ],
    }),
  )('%s gives its ids and parameters', (name, expected) => {
    const bank = read(name);
    expect(parametersOf(bank)).toEqual(expected);
    expect(bank.items.map(({ id }) => id)).toEqual(expected.map((_, i) => `q${i + 1}`));
  });

  it.each([
    ['deltaj1,deltaj2\n1,-1', {}, { model: 'PCM', steps: [1, -1] }],
    ['lambdaj,delta1,delta2\n0.5,-1,1', {}, { model: 'RSM', b: 0.5, steps: [-1, 1] }],
    ['alphaj,bj,c1,c2\n2,0.5,1,-1', {}, { model: 'MGRM', a: 2, b: 0.5, thresholds: [1, -1] }],
    ['"a","b"\n"q1",0.8,0.25', {}, TWO_PL],
    ['a1,b1,b2,c\n2,1,-1,0', { model: 'GPCM' }, { model: 'GPCM', a: 2, steps: [1, -1] }],
    ['a1,b1,b2,c\n1,1,-1,2', { model: 'RSM' }, { model: 'RSM', b: -2, steps: [1, -1] }],
    ['a1,d,g,u,b1,b2,c\n0.8,-0.2,0,1,NA,NA,NA', {}, TWO_PL],
    ['a1,d\n0.8,-0.2', { model: '2PL' }, { ...TWO_PL, c: 0, d: 1 }],
    ['"",b\nq1,0.5', { model: '1PL' }, { model: '1PL', b: 0.5 }],
  ])('%j with %j', (text, options, expected) => {
    expect(parametersOf(parseBank(text, options))).toEqual([expected]);
  });

  it("joins TestDesign's attributes by id", () => {
    const attributes = bytesOf('banks/testdesign-attributes.csv');
    const { items } = read('testdesign.csv', { attributes, groupColumn: 'STRAND' });
    expect(items.map(({ group, data }) => group + data.DOK)).toEqual(['Life1', 'Life2', 'Earth1', 'Life2', 'Earth3']);
    expectRefusal(() => read('testdesign.csv', { attributes: 'ID,DOK\nq1,1' }), 'invalid-file', 'no row for "q2"');
  });
});

describe("mirt's tables", () => {
  it('have intercepts in d, and asymptotes in g and u', () => {
    const theta = 0.3;
    const logistic = (logit) => 1 / (1 + Math.exp(-logit));
    const shares = (logits) => logits.map((logit) => Math.exp(logit) / sum(logits.map(Math.exp)));
    const right = 0.2 + 0.75 * logistic(2 * theta - 1);
    const [above0, above1] = [logistic(2 * theta + 1.5), logistic(2 * theta - 0.5)];
    const expected = [
      [1 - right, right],
      shares([0, 0.5 * theta + 0.75, theta + 0.25]),
      [1 - above0, above0 - above1, above1],
      shares([0, 1.5 * theta + 0.5, 4 * theta - 1.25]),
    ];
    expectClose(probabilities(read('mirt-intercepts.csv'), theta), expected, 1e-14);
  });

  it.each([
    ['GRM', 'thresholds'],
    ['GPCM', 'steps'],
  ])('are read as %s when named, with right/wrong items mixed in and columns out of order', (model, list) => {
    expect(parametersOf(read('mirt-irt.csv', { model }))).toEqual([
      { model, a: 1.5, [list]: [-0.5, 0.75] },
      TWO_PL,
      { model, a: 1.25, [list]: [-1.5, 0.125, 2.5] },
    ]);
  });

  it('take D and the prior from the caller', () => {
    const settings = { D: 1.702, prior: { type: 'normal', mean: 0, sd: 1.4 } };
    expect(read('mirt-rsm.csv')).toMatchObject({ D: 1, prior: { sd: 1 } });
    expect(read('mirt-rsm.csv', settings)).toMatchObject(settings);
  });

  it.each([
    ['GRM or GPCM', 'a,b1,b2\n1.5,-1,1', 'option model'],
    ['GRM or PCM', 'a,b1,b2\n1,-1,1', 'option model'],
    ['two dimensions', 'a1,a2,d,g,u\n1,0.5,0,0,1', 'multidimensional'],
    ['two dimensions with IRTpars', 'a1,a2,d1,d2,b1,b2\n1,0,1,-1,-1,1', 'multidimensional'],
    ['grsm', 'a1,b1,b2,c\n1.5,1,-1,0', 'grsm'],
    ['grsm with slopes fixed at 1', 'a1,b1,b2,c\n1,1,-1,0', 'grsm'],
    ['5PL', 'a1,d,g,u,logS\n1,0,0,1,0.5', 'logS'],
    ['5PL with IRTpars', 'a,b,g,u,S\n1,0,0,1,0.5', 'known layout'],
    ['ideal', '"",a1,d\nq1,1,-0.5', 'ideal-point'],
    ['CLL', '"",b\nq1,0.5', 'log-log'],
  ])('are refused for %s', (_, text, word) => {
    expectRefusal(() => parseBank(text), 'invalid-file', word);
  });

  it('are refused if they are not of the model named', () => {
    expectRefusal(() => parseBank('a1,d1,d2\n1,1,-1', { model: 'GPCM' }), 'invalid-file', 'is GRM');
    expectRefusal(() => parseBank('a,b1,b2\n1.5,-1,1', { model: 'PCM' }), 'invalid-file', 'GPCM');
  });
});
