import * as fc from 'fast-check';
import * as catr from 'ogive/catr';
import { describe, expect, it } from 'vitest';
import { forAll, real, scaling } from './support/arbitraries.js';
import { equalChances, expectClose, expectDistribution, expectRefusal } from './support/assertions.js';
import { examples } from './support/fixtures.js';

const { five, fivePadded } = examples.banks;
const steps = fc.array(real(-4, 4), { minLength: 1, maxLength: 7 });
const theta = real(-6, 6);

describe('properties of the PCM', () => {
  it('adjacent category curves cross at their step', async () => {
    await forAll({ steps, D: scaling }, 100, ({ steps, D }) => {
      steps.forEach((step, k) => {
        const [row] = catr.computePiPcm(step, [steps], { D }).Pi;
        expectClose(row[k + 1], row[k], { rel: 1e-12 });
      });
    });
  });

  it('patterns with one raw score share an estimate and SE', async () => {
    const pattern = fc.array(fc.nat(4), { minLength: 5, maxLength: 5 });
    await forAll({ pattern, D: scaling }, 100, ({ pattern, D }) => {
      const score = (x) => [catr.computeEapPcm(five, x, { D }), catr.computeEapSePcm(0.3, five, x, { D })];
      expectClose(score(pattern.toSorted()), score(pattern), 1e-12);
    });
  });

  it('Ii is positive and at most m²/4', async () => {
    await forAll({ steps, theta, D: scaling }, 200, ({ steps, theta, D }) => {
      const [value] = catr.computeIiPcm(theta, [steps], { D }).Ii;
      expect(value).toBeGreaterThan(0);
      expect(value).toBeLessThanOrEqual(steps.length ** 2 / 4);
    });
  });

  it('shifting every step shifts the curves', async () => {
    await forAll({ steps, theta, shift: real(-20, 20) }, 100, ({ steps, theta, shift }) => {
      for (const compute of [catr.computePiPcm, catr.computeIiPcm]) {
        expectClose(compute(theta + shift, [steps.map((step) => step + shift)]), compute(theta, [steps]), 1e-10);
      }
    });
  });

  it('an RSM bank and its PCM rewrite agree in everything', async () => {
    const functions = { ...catr };
    const locations = fc.uniqueArray(real(-2, 2), { minLength: 1, maxLength: 6 });
    await forAll({ locations, steps, theta, D: scaling }, 60, ({ locations, steps, theta, D }) => {
      const x = locations.map((_, i) => i % (steps.length + 1));
      const everything = (model, bank) => [
        ...['Pi', 'Ii', 'NextItem'].map((name) => functions[`compute${name}${model}`](theta, bank, { D })),
        Math.log(functions[`computeLikelihood${model}`](theta, bank, x, { D })),
        functions[`computeEap${model}`](bank, x, { D }),
        functions[`computeEapSe${model}`](theta, bank, x, { D }),
      ];
      const ratingScale = locations.map((location) => [location, ...steps]);
      const partialCredit = locations.map((location) => steps.map((step) => location + step));
      expectClose(everything('Rsm', ratingScale), everything('Pcm', partialCredit), 1e-10);
    });
  });
});

describe("catR's conventions", () => {
  it('leaves D out of derivatives and information', () => {
    const scaled = five.map((row) => row.map((step) => 1.702 * step));
    for (const compute of [catr.computePiPcm, catr.computeIiPcm]) {
      expectClose(compute(0.4, five, { D: 1.702 }), compute(1.702 * 0.4, scaled), 1e-12);
    }
  });

  it('gives null for missing categories in every output', () => {
    for (const matrix of Object.values(catr.computePiPcm(0, fivePadded))) {
      expect(matrix.map((row) => row.filter((value) => value === null).length)).toEqual([0, 2, 0, 0, 1]);
    }
  });

  it('ends a row at its first null', () => {
    expect(catr.computeIiPcm(0.2, [[-1, null, 0.5]])).toEqual(catr.computeIiPcm(0.2, [[-1]]));
    expectRefusal(() => catr.computeEapPcm([[-1, null, 0.5]], [2]), 'invalid-response', '0 to 1');
  });

  it('has no probability floor', () => {
    expectClose(catr.computePiPcm(-100, [[0]]).Pi, [[1, Math.exp(-100)]], { rel: 1e-12 });
  });

  it('drops unanswered items', () => {
    expect(catr.computeEapPcm(five, [3, null, null, null, null])).toBe(catr.computeEapPcm([five[0]], [3]));
    expect(catr.computeLikelihoodPcm(0, [[0]], [null])).toBe(1);
  });

  it('measures the SE from the theta given', () => {
    const x = [4, 3, 2, 1, 0];
    const mean = catr.computeEapPcm(five, x);
    expectClose(catr.computeEapSePcm(mean + 2, five, x), Math.hypot(2, catr.computeEapSePcm(mean, five, x)), 1e-12);
  });

  it('breaks ties by index, and counts what is available', () => {
    const next = catr.computeNextItemPcm(0, [[0], [3], [0], [0]], { out: [0, 0] });
    expect(next).toEqual({ item: 2, info: 0.25, available: 3 });
  });

  it.each([
    [-1, [1]],
    [0.5, [1]],
    [2.9, [1, 2]],
    [99, [0, 1, 2]],
  ])('with randomesque %d draws from rows %j', (randomesque, rows) => {
    const draw = (seed) => catr.computeNextItemPcm(0, [[2], [0], [1]], { randomesque, seed }).item;
    expectDistribution(draw, equalChances(rows), 300);
  });

  it('gives the normal density of a number or an array', () => {
    expectClose(catr.densityFunction(0), 0.3989422804014327, 1e-15);
    expectClose(catr.densityFunction([1, 3], 1, 2), [0.19947114020071635, 0.12098536225957168], 1e-15);
  });

  it('integrates over unevenly spaced points', () => {
    expect(catr.integrateCat([0, 1, 4], [0, 2, 4])).toBe(10);
  });

  it.each([
    ['no item left', () => catr.computeNextItemPcm(0, [[0]], { out: [0] }), 'invalid-option', 'out'],
    ['a row outside the bank', () => catr.computeNextItemPcm(0, five, { out: [5] }), 'invalid-option', 'out[0]'],
    ['too few answers', () => catr.computeEapPcm(five, [0]), 'invalid-response', 'one per row'],
    ['a row with no steps', () => catr.computePiPcm(0, [[null, 1]]), 'invalid-bank', 'steps'],
    ['an ability of NaN', () => catr.computeIiPcm(Number.NaN, five), 'invalid-option', 'theta'],
    ['an unknown option', () => catr.computePiPcm(0, five, { d: 1 }), 'invalid-option', 'options.d'],
    ['a reversed grid', () => catr.computeEapPcm([[0]], [0], { lower: 5 }), 'invalid-option', 'lower'],
    ['an SD of 0', () => catr.densityFunction(0, 0, 0), 'invalid-option', 'sd'],
    ['x and y of two lengths', () => catr.integrateCat([0, 1], [0]), 'invalid-option', '2 numbers'],
  ])('refuses %s', (_, call, code, word) => expectRefusal(call, code, word));
});

it('a matrix that is changed between calls is read again', () => {
  const matrix = [[0], [1]];
  const before = catr.computeIiPcm(0, matrix).Ii;
  matrix[0][0] = 1;
  expect(catr.computeIiPcm(0, matrix).Ii).toEqual([before[1], before[1]]);
  expect(before[0]).toBe(0.25);
});
