import { estimate, flagNames, generateResponses, simulate, startTest } from 'ogive';
import { describe, expect, it } from 'vitest';
import { expectClose } from '../support/assertions.js';
import { bankOf, raschBank, sampleBank } from '../support/banks.js';
import { sum } from '../support/numbers.js';
import { trueProbabilities } from '../support/oracle.js';
import { advance, answersById, itemsGiven } from '../support/respondents.js';
import { itemsOf, mean } from './support.js';

const bank = sampleBank('mixed', 30);
const design = { selection: { randomesque: 2 }, stop: { maxItems: 8 } };
const cohort = { examinees: 50, seed: 5 };

describe('simulated people', () => {
  it('have the abilities that were given', () => {
    const thetas = [-2, 0.25, 3];
    const run = simulate(bank, design, { thetas, seed: 1 });
    expect([...run.trueTheta]).toEqual(thetas);
    expect(simulate(bank, design, { thetas: Float32Array.from(thetas), seed: 1 })).toEqual(run);
  });

  it('answer alike whether their abilities were drawn or given', () => {
    const run = simulate(bank, design, cohort);
    expect(simulate(bank, design, { thetas: run.trueTheta, seed: cohort.seed }).theta).toEqual(run.theta);
  });

  it.each([
    [undefined, 0, 1],
    [{ type: 'normal', mean: 2, sd: 0.5 }, 2, 0.5],
    [{ type: 'uniform', lower: -1, upper: 3 }, 1, 4 / Math.sqrt(12)],
  ])('come from the population %j', (population, centre, sd) => {
    const { trueTheta } = generateResponses(raschBank([0]), { examinees: 20_000, population, seed: 1 });
    const spread = Math.sqrt(mean(trueTheta.map((theta) => (theta - centre) ** 2)));
    expectClose([mean(trueTheta), spread], [centre, sd], (4 * sd) / Math.sqrt(20_000));
  });

  it("take the options' seed, or the design's, or a new one that is recorded", () => {
    const run = simulate(bank, design, cohort);
    expect(simulate(bank, { ...design, seed: cohort.seed }, { examinees: 50 })).toEqual(run);
    expect(simulate(bank, { ...design, seed: 99 }, cohort)).toEqual(run);
    const fresh = simulate(bank, design, { examinees: 50 });
    expect(fresh.theta).not.toEqual(run.theta);
    expect(simulate(bank, design, { examinees: 50, seed: fresh.study.seed })).toEqual(fresh);
  });
});

describe('post hoc', () => {
  const { rows, trueTheta } = generateResponses(bank, { ...cohort, missing: 0.4 });
  const run = simulate(bank, design, { responses: rows, seed: 1, traces: true });

  it('gives the test of a bank without the missing items', () => {
    rows.forEach((row, i) => {
      const exclude = row.flatMap((response, item) => (response === null ? [item] : []));
      const test = advance(startTest(bank, { ...design, exclude, seed: run.seeds[i] }), ({ index }) => row[index]);
      expect(itemsOf(run.traces[i])).toEqual(itemsGiven(test));
      expect(run.theta[i]).toBe(test.estimate.theta);
    });
  });

  it('has no figures about errors without true abilities, and bands by estimate', () => {
    expect(run).not.toHaveProperty('trueTheta');
    expect(run.summary).toMatchObject({ bias: null, rmse: null, correlation: null, coverage: null });
    for (const { from, to, examinees } of run.bands) {
      expect(run.theta.filter((theta) => theta >= (from ?? -9) && theta < (to ?? 9))).toHaveLength(examinees);
    }
  });

  it('has them with true abilities, which change no test', () => {
    const known = simulate(bank, design, { responses: rows, thetas: trueTheta, seed: 1 });
    expect(known.theta).toEqual(run.theta);
    expectClose(known.summary.bias, mean(run.theta) - mean(trueTheta), 1e-12);
  });

  it('reads flat rows as it does nested ones', () => {
    const flat = generateResponses(bank, { ...cohort, missing: 0.4, flat: true }).rows;
    expect(simulate(bank, design, { responses: flat, seed: 1, traces: true })).toEqual(run);
  });

  it('passes over a missing first item, and ends when the answers run out', () => {
    const short = simulate(bank, { start: { items: [0] } }, { responses: [{ 3: 1, 5: 0 }, {}], seed: 1, traces: true });
    expect(answersById(short.traces[0])).toEqual({ 3: 1, 5: 0 });
    expectClose(short.theta[0], estimate(bank, { 3: 1, 5: 0 }).theta, 1e-9);
    expect([...short.answered]).toEqual([2, 0]);
    expect(flagNames(short.flags[1])).toEqual(['noAnswers']);
    expect(short.summary.stopReasons).toEqual({ bankExhausted: 1 });
  });
});

describe('generateResponses', () => {
  it('gives the people and the answers of simulate', () => {
    const { rows, trueTheta, seed } = generateResponses(bank, cohort);
    const drawn = simulate(bank, design, { ...cohort, traces: true });
    expect(trueTheta).toEqual(drawn.trueTheta);
    expect(simulate(bank, design, { responses: rows, thetas: trueTheta, seed, traces: true }).traces).toEqual(
      drawn.traces,
    );
  });

  it.each([-1, 0.8])("has each model's category frequencies at %d, and leaves out the share asked for", (theta) => {
    const scaled = sampleBank('mixed', 10, { D: 1.702 });
    const count = 20_000;
    const { rows } = generateResponses(scaled, { thetas: new Float64Array(count).fill(theta), missing: 0.2, seed: 1 });
    for (const item of scaled.items) {
      const chances = trueProbabilities(item, 1.702, theta).map((p, category) => [category, 0.8 * p]);
      for (const [value, p] of [...chances, [null, 0.2]]) {
        const found = rows.filter((row) => row[item.index] === value).length;
        expectClose(found, count * p, 4 * Math.sqrt(count * p * (1 - p)) + 1);
      }
    }
  });

  it('does not reseed between answers, across items or people', () => {
    const draws = [
      () => generateResponses(raschBank(Array(1000).fill(0)), { thetas: [0], seed: 1 }).rows[0],
      () => generateResponses(raschBank([0]), { thetas: Array(1000).fill(0), seed: 1 }).rows.flat(),
    ];
    for (const draw of draws) {
      expectClose(sum(draw()), 500, 50);
      expect(draw()).toEqual(draw());
    }
  });

  it('gives any range of the people alone', () => {
    const { rows } = generateResponses(bank, cohort);
    expect(generateResponses(bank, { ...cohort, first: 40, examinees: 10 }).rows).toEqual(rows.slice(40));
  });

  it('answers unscored items within their options', () => {
    const options = [0, 1, 2].map((score) => ({ label: `${score}`, score }));
    const { rows } = generateResponses(
      bankOf([
        { model: '1PL', b: 0 },
        { model: 'unscored', options },
      ]),
      cohort,
    );
    expect(new Set(rows.map((row) => row[1]))).toEqual(new Set([0, 1, 2]));
  });
});
