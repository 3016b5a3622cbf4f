import { information, startTest } from 'ogive';
import { describe, expect, it } from 'vitest';
import { equalChances, expectDistribution } from './support/assertions.js';
import { raschBank } from './support/banks.js';
import { sum } from './support/numbers.js';
import { advance, highest } from './support/respondents.js';

const bank = raschBank([3, 0, 1, -0.5, -2]);
const anyItem = equalChances([0, 1, 2, 3, 4]);

const firstItem =
  (design, from = bank) =>
  (seed) =>
    startTest(from, { seed, ...design }).next().index;
const afterRightAnswer = (design, seed) =>
  advance(startTest(bank, { seed, start: { items: [0] }, ...design }), highest, 1);

describe('randomesque', () => {
  it('draws evenly among the best', () => {
    expectDistribution(firstItem({ selection: { randomesque: 3 } }), equalChances([1, 2, 3]));
    expectDistribution(firstItem({ selection: { criterion: 'bOpt', randomesque: 2 } }), equalChances([1, 3]));
  });

  it('draws evenly among all if fewer remain', () => {
    expectDistribution(firstItem({ selection: { randomesque: 4 }, exclude: [1, 2] }), equalChances([0, 3, 4]));
  });

  it('gives ties no extra places', () => {
    expectDistribution(firstItem({ selection: { randomesque: 2 } }, raschBank([0, 0, 0, 0])), equalChances([0, 1]));
  });

  it('draws afresh for each item', () => {
    const pair = (seed) => {
      const test = advance(startTest(raschBank([0, 0, 0]), { seed, selection: { randomesque: 2 } }), highest, 1);
      return `${test.history[0].item.id} then ${test.next().id}`;
    };
    expectDistribution(pair, equalChances(['0 then 1', '0 then 2', '1 then 0', '1 then 2']));
  });
});

describe('random criteria', () => {
  it.each(['random', 'progressive', 'proportional'])('%s opens with any item', (criterion) => {
    expectDistribution(firstItem({ selection: { criterion } }), anyItem);
  });

  it('a random start opens with any item', () => {
    expectDistribution(firstItem({ start: { random: 1 } }), anyItem);
  });

  it.each([
    [1, (4 * 1) / (1 + 2 + 3)],
    [2, (4 * 1) / (1 + 4 + 9)],
  ])('proportional with acceleration %d draws by information to the power %d', (acceleration, power) => {
    const design = { selection: { criterion: 'proportional', acceleration }, stop: { maxItems: 4 } };
    const { theta } = afterRightAnswer(design, 0).estimate;
    const weights = information(bank, theta).map((value, i) => (i === 0 ? 0 : value ** power));
    const chances = weights.map((weight) => weight / sum(weights));
    expectDistribution((seed) => afterRightAnswer(design, seed).next().index, { ...chances }, 8000);
  });

  it('progressive mixes information with noise', () => {
    const design = { selection: { criterion: 'progressive' }, exclude: [1, 3], stop: { maxItems: 3 } };
    const [, , better, , worse] = information(bank, afterRightAnswer(design, 0).estimate.theta);
    // At t = 1/3, the worse item wins if the difference of two uniforms exceeds this lead.
    const lead = (better - worse) / (2 * better);
    const upset = (1 - lead) ** 2 / 2;
    expectDistribution((seed) => afterRightAnswer(design, seed).next().index, { 2: 1 - upset, 4: upset });
  });

  it('progressive ends with the most informative item', () => {
    const design = { selection: { criterion: 'progressive' }, stop: { maxItems: 2 } };
    for (let seed = 0; seed < 50; seed++) expect(afterRightAnswer(design, seed).next().index).toBe(2);
  });
});

describe('Sympson-Hetter exposure control', () => {
  it('gives the best item with its chance, and otherwise tries the next', () => {
    expectDistribution(firstItem({ exposure: { 1: 0.3, 3: 0.5 } }), { 1: 0.3, 3: 0.35, 2: 0.35 });
  });

  it('bars a refused item for the whole test', () => {
    const isGiven = (seed) =>
      advance(startTest(bank, { seed, exposure: { 1: 0.3 }, stop: { maxItems: 4 } })).history.some(
        ({ item }) => item.index === 1,
      );
    expectDistribution(isGiven, { true: 0.3, false: 0.7 });
  });

  it('does not cut a test short', () => {
    expect(advance(startTest(raschBank([0, 1]), { exposure: { 0: 0, 1: 0 } })).history).toHaveLength(2);
  });
});
