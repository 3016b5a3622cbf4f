import * as fc from 'fast-check';
import {
  bankFromMatrix,
  createBank,
  estimate,
  flagNames,
  marginalReliability,
  posteriorDensity,
  scoreBatch,
  simulate,
  startTest,
} from 'ogive';
import { bankToCsv, bankToJson, parseBank } from 'ogive/io';
import { describe, expect, it } from 'vitest';
import { forAll, real } from '../support/arbitraries.js';
import { expectClose, expectRefusal } from '../support/assertions.js';
import { bankOf, CRITERIA, METHODS, sampleBank, sampleItems } from '../support/banks.js';
import { times } from '../support/numbers.js';
import { highest, lowest, runTest, varied } from '../support/respondents.js';

const normal = (mean, sd) => ({ type: 'normal', mean, sd });

/** The same item where ability is mean + sd × theta. */
function rescaled({ a, b, steps, thresholds, ...rest }, mean, sd) {
  const move = (theta) => mean + sd * theta;
  const locations = steps
    ? { steps: steps.map(move) }
    : thresholds
      ? { thresholds: thresholds.map(move) }
      : { b: move(b) };
  return { ...rest, a: a / sd, ...locations };
}

describe('rescaling a bank and its prior rescales', () => {
  const metric = { mean: real(-900, 900), sd: fc.constantFrom(0.05, 0.4, 10, 300) };
  const banksOf = (model, { mean, sd }) => {
    const items = sampleItems(model, 40);
    return [
      bankOf(items),
      bankOf(
        items.map((item) => rescaled(item, mean, sd)),
        { prior: normal(mean, sd) },
      ),
    ];
  };

  it('every simulated test', async () => {
    const stops = [
      () => ({}),
      (_, sd) => ({ se: 0.45 * sd }),
      (mean, sd) => ({ classification: { cuts: [mean + sd / 2] } }),
      (mean) => ({ classification: { cuts: [mean], method: 'SPRT' } }),
    ];
    const estimators = [...METHODS.map((method) => ({ method })), { prior: { type: 'jeffreys' } }];
    const fields = {
      ...metric,
      model: fc.constantFrom('2PL', '3PL'),
      estimator: fc.constantFrom(...estimators),
      criterion: fc.constantFrom(...CRITERIA),
      stop: fc.constantFrom(...stops),
    };
    await forAll(fields, 80, ({ mean, sd, model, estimator, criterion, stop }) => {
      const run = (bank, rules) =>
        simulate(
          bank,
          { estimator, selection: { criterion }, stop: { ...rules, maxItems: 12 } },
          { examinees: 8, seed: 1 },
        );
      const [standard, other] = banksOf(model, { mean, sd });
      const [expected, actual] = [run(standard, stop(0, 1)), run(other, stop(mean, sd))];
      for (const column of ['answered', 'stopReason', 'flags', 'class'])
        expect(actual[column]).toEqual(expected[column]);
      expectClose(
        [...actual.theta].map((theta) => (theta - mean) / sd),
        [...expected.theta],
        1e-4,
      );
      expectClose(
        [...actual.se].map((se) => se / sd),
        [...expected.se],
        { abs: 1e-4, rel: 1e-3 },
      );
      expect(actual.bands.map((band) => band.examinees)).toEqual(expected.bands.map((band) => band.examinees));
    });
  });

  it('scores, extreme ones included, and descriptions', async () => {
    const fields = {
      ...metric,
      model: fc.constantFrom('GRM', 'GPCM', '4PL'),
      method: fc.constantFrom('EAP', 'MAP', 'ML', 'WL'),
      respond: fc.constantFrom(lowest, highest, varied, () => null),
    };
    await forAll(fields, 80, ({ mean, sd, model, method, respond }) => {
      const [standard, other] = banksOf(model, { mean, sd });
      const answers = standard.items.slice(0, 9).map(respond);
      const [expected, actual] = [standard, other].map((bank) => estimate(bank, answers, { method }));
      expect(actual.flags).toEqual(expected.flags);
      expectClose([(actual.theta - mean) / sd, actual.se / sd], [expected.theta, expected.se], {
        abs: 1e-4,
        rel: 1e-3,
      });
      expectClose(marginalReliability(other), marginalReliability(standard), 1e-6);
      expectClose(
        posteriorDensity(other, answers)[100].density * sd,
        posteriorDensity(standard, answers)[100].density,
        1e-4,
      );
    });
  });
});

describe('a bank whose items are on another scale', () => {
  const rows = times(20, (i) => [0.1, 180 + 2 * i]);
  const half = times(20, (i) => Number(i < 10));

  it('is refused without a prior, however it is made', () => {
    const makers = [
      () => bankFromMatrix(rows, { model: '2PL' }),
      () => bankFromMatrix(rows, { model: '2PL', prior: { type: 'normal', mean: 200 } }),
      () => parseBank(`a,b\n${rows.join('\n')}`),
      () => parseBank(JSON.stringify({ items: rows.map(([a, b], id) => ({ id, model: '2PL', a, b })) })),
      () => bankOf(sampleItems('GRM', 10).map((item) => rescaled(item, 50, 10))),
      () => bankOf(sampleItems('GPCM', 10).map((item) => rescaled(item, 0, 100))),
      () => bankOf(times(5, (i) => ({ model: 'NRM', slopes: [0.1, 0.2], intercepts: [-5 - i / 10, -10] }))),
    ];
    for (const make of makers) expectRefusal(make, 'invalid-bank', 'prior');
  });

  it('scores on that scale with one, also under Jeffreys', () => {
    for (const prior of [normal(200, 15), { type: 'jeffreys' }]) {
      const bank = bankFromMatrix(rows, { model: '2PL', prior });
      expectClose(estimate(bank, half), { theta: 199, flags: [] }, 0.2);
      expectClose(estimate(bank, half, { method: 'ML' }), { theta: 199, flags: [] }, 1e-6);
      expect([9, 10]).toContain(startTest(bank).next().index);
    }
  });

  it("completes an estimator's prior from the bank's", () => {
    const bank = bankFromMatrix(rows, { model: '2PL', prior: normal(200, 15) });
    expect(estimate(bank, half, { prior: { type: 'normal', mean: 190 } })).toEqual(
      estimate(bank, half, { prior: normal(190, 15) }),
    );
  });

  it.each([normal(0, 1), { type: 'uniform', lower: -40, upper: 40 }])(
    'flags every score under the stated prior %j',
    (prior) => {
      const bank = bankFromMatrix(rows, { model: '2PL', prior });
      for (const method of ['EAP', 'MAP'].slice(0, prior.type === 'normal' ? 2 : 1)) {
        expect(estimate(bank, half, { method }).flags).toEqual(['contradictsPrior']);
        expect(flagNames(scoreBatch(bank, [half], { method }).flags[0])).toEqual(['contradictsPrior']);
        expect(runTest(bank, { estimator: { method } }, ({ index }) => half[index]).estimate.flags).toEqual([
          'contradictsPrior',
        ]);
      }
      for (const write of [bankToCsv, bankToJson]) expect(parseBank(write(bank))).toEqual(bank);
    },
  );
});

it('takes a bank of rare symptoms, or with a few far items, as it is', () => {
  const rare = times(10, (i) => ({ id: i, model: 'GRM', a: 2, thresholds: [2 + i / 5, 4.5, 6] }));
  expect(createBank({ items: rare }).prior).toEqual(normal(0, 1));
  expect(bankOf([...sampleItems('2PL', 6), ...times(4, () => ({ model: '1PL', b: 40 }))]).prior).toEqual(normal(0, 1));
});

it.each(['GRM', '3PL', 'mixed'])('flags hardly anyone who does come from the prior, on %s items', (model) => {
  for (const maxItems of [2, 20]) {
    const { flags } = simulate(sampleBank(model, 100), { stop: { maxItems } }, { examinees: 10_000, seed: 1 });
    expect(flags.filter(Boolean).length).toBeLessThan(5);
  }
});
