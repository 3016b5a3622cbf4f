import { simulate, stopReasons } from 'ogive';
import { describe, expect, it } from 'vitest';
import { expectClose } from '../support/assertions.js';
import { bankOf, pcmBank, sampleBank } from '../support/banks.js';
import { CATR_GRID, examples } from '../support/fixtures.js';
import { sum, times } from '../support/numbers.js';
import { groupedBank, itemsOf, mean } from './support.js';

const Z = { 0.8: 1.2815515655446004, 0.95: 1.959963984540054 };
const bank = groupedBank('mixed', 60);

const share = (values, holds) => values.filter(holds).length / values.length;

function covariance(xs, ys) {
  const [x, y] = [mean(xs), mean(ys)];
  return mean(xs.map((value, i) => (value - x) * (ys[i] - y)));
}

function classErrorsOf(run, people, cuts) {
  const rate = (among, holds) => (among.length > 0 ? share(among, holds) : null);
  const isDecided = (i) => stopReasons[run.stopReason[i]] === 'classification';
  return times(cuts.length + 1, (k) => {
    const members = people.filter((i) => cuts.filter((cut) => run.trueTheta[i] >= cut).length === k);
    const clearlyBelow = members.filter((i) => run.trueTheta[i] <= cuts[k] - 0.2);
    const clearlyAbove = members.filter((i) => run.trueTheta[i] >= cuts[k - 1] + 0.2);
    return {
      examinees: members.length,
      undecided: rate(members, (i) => !isDecided(i)),
      tooHigh: rate(members, (i) => run.class[i] > k),
      tooLow: rate(members, (i) => run.class[i] < k),
      falseAbove: rate(clearlyBelow, (i) => isDecided(i) && run.class[i] > k),
      falseBelow: rate(clearlyAbove, (i) => isDecided(i) && run.class[i] < k),
    };
  });
}

function accuracyOf(run, people, design) {
  const [truths, thetas, ses] = [run.trueTheta, run.theta, run.se].map((column) => people.map((i) => column[i]));
  const errors = thetas.map((theta, i) => theta - truths[i]);
  const { method = 'EAP', level = 0.95 } = design.finalEstimator ?? design.estimator ?? {};
  const [variance, squaredSe] = [covariance(thetas, thetas), mean(ses.map((se) => se * se))];
  const cuts = design.stop.classification?.cuts;
  const isRight = (i) => run.class[i] === cuts.filter((cut) => run.trueTheta[i] >= cut).length;
  return {
    bias: mean(errors),
    rmse: Math.sqrt(mean(errors.map((error) => error * error))),
    correlation: covariance(thetas, truths) / Math.sqrt(variance * covariance(truths, truths)),
    meanSe: mean(ses),
    reliability: ['EAP', 'MAP'].includes(method) ? variance / (variance + squaredSe) : 1 - squaredSe / variance,
    coverage: share(errors, (error, i) => Math.abs(error) <= Z[level] * ses[i]),
    classificationAccuracy: cuts ? share(people, isRight) : null,
    classErrors: cuts ? classErrorsOf(run, people, cuts) : null,
    unanswered: 0,
  };
}

function usageOf(run, people, { exclude = [], fieldTest }) {
  const tests = people.map((i) => itemsOf(run.traces[i]));
  const exposure = bank.items.map(({ index }) => share(tests, (test) => test.includes(index)));
  const usable = bank.items.filter(({ index }) => !exclude.includes(index) && !fieldTest?.items.includes(index));
  const rates = usable.map(({ index }) => exposure[index]);
  const lengths = tests.map((test) => test.filter((index) => usable.includes(bank.items[index])).length);
  const reasons = people.map((i) => stopReasons[run.stopReason[i]]);
  const groupShare = (group) => sum(rates.filter((_, i) => usable[i].group === group)) / sum(rates);
  return {
    meanLength: mean(lengths),
    minLength: Math.min(...lengths),
    maxLength: Math.max(...lengths),
    lengthCounts: times(Math.max(...lengths) + 1, (n) => lengths.filter((length) => length === n).length),
    stopReasons: Object.fromEntries([...new Set(reasons)].map((name) => [name, share(reasons, (r) => r === name)])),
    exposure,
    maxExposure: Math.max(...rates),
    unusedItems: usable.filter((_, i) => rates[i] === 0).map(({ id }) => id),
    overlap: sum(rates.map((rate) => rate * rate)) / sum(rates),
    contentShares: Object.fromEntries([...'abc'].map((group) => [group, groupShare(group)])),
  };
}

function expectSummary(actual, run, people, design) {
  const expected = { examinees: people.length, ...accuracyOf(run, people, design), ...usageOf(run, people, design) };
  expect(Object.keys(actual).sort()).toEqual(Object.keys(expected).sort());
  expect(Object.keys(actual.stopReasons).sort()).toEqual(Object.keys(expected.stopReasons).sort());
  expectClose(actual, expected, 1e-11);
}

describe('every figure, overall and by band, follows from the examinees', () => {
  it.each(
    Object.entries({
      'a variable length': { stop: { se: 0.3, maxItems: 9 } },
      'MAP with content': { estimator: { method: 'MAP' }, content: { a: 3, b: 2, c: 1 }, stop: { maxItems: 6 } },
      'a final WL at 80%': { finalEstimator: { method: 'WL', level: 0.8 }, stop: { maxItems: 6 } },
      classification: { stop: { classification: { cuts: [-0.5, 1] }, se: 0.28, maxItems: 10 } },
      'field-test and excluded items': {
        fieldTest: { items: [4] },
        exclude: [7, 8],
        stop: { maxItems: 5 },
        start: { random: 1 },
      },
    }),
  )('%s', (_, design) => {
    const edges = [null, -1, 0, 0.7, null];
    const run = simulate(bank, design, { examinees: 400, seed: 1, traces: true, bandCuts: edges.slice(1, -1) });
    const everyone = times(400, (i) => i);
    expectSummary(run.summary, run, everyone, design);
    expect(run.bands).toHaveLength(4);
    run.bands.forEach(({ from, to, ...band }, k) => {
      expect([from, to]).toEqual(edges.slice(k, k + 2));
      const isInside = (i) => run.trueTheta[i] >= (from ?? -Infinity) && run.trueTheta[i] < (to ?? Infinity);
      expectSummary(band, run, everyone.filter(isInside), design);
    });
  });
});

it('puts a cut in the band above it, and leaves out empty bands', () => {
  const { bands } = simulate(bank, {}, { thetas: [-1, -1, 5], bandCuts: [-1, 0, 1], seed: 1 });
  expectClose(
    bands,
    [
      { from: -1, to: 0, examinees: 2, correlation: null },
      { from: 1, to: null, examinees: 1 },
    ],
    0,
  );
});

it("cuts bands every half SD of the bank's prior", () => {
  const wide = sampleBank('PCM', 10, { prior: { type: 'normal', mean: 1, sd: 2 } });
  expect(simulate(wide, {}, { examinees: 1, seed: 1 }).study.bandCuts).toEqual([-3, -2, -1, 0, 1, 2, 3, 4, 5]);
});

it('gives summaries that survive JSON, even of one person who met no item', () => {
  const { summary, bands } = simulate(bankOf([{ model: '1PL', b: 0 }]), {}, { responses: [[null]], seed: 1 });
  expect(JSON.parse(JSON.stringify({ summary, bands }))).toEqual({ summary, bands });
  expectClose(
    summary,
    { meanLength: 0, meanSe: null, unanswered: 1, maxExposure: 0, overlap: 0, unusedItems: ['0'] },
    1e-9,
  );
});

it.each(['PCM', 'GRM', '3PL', 'mixed'])('95%% intervals cover 94 to 96%% on %s items', (model) => {
  const { summary } = simulate(sampleBank(model, 200), {}, { examinees: 10_000, seed: 2 });
  expectClose(summary, { coverage: 0.95, bias: 0 }, 0.01);
});

it.each(examples.exposureStudy.rows)('agrees with the exposure study, randomesque $randomesque', (row) => {
  const forty = pcmBank(examples.banks[examples.exposureStudy.bank]);
  const design = {
    estimator: { quadrature: CATR_GRID },
    selection: { randomesque: row.randomesque },
    stop: { maxItems: 10 },
  };
  // The record is one run of 100 people, so it must lie within three SDs of many such runs.
  const runs = times(200, (seed) => simulate(forty, design, { examinees: 100, seed }).summary).map((summary) => ({
    ...summary,
    neverUsed: summary.unusedItems.length,
  }));
  for (const name of ['maxExposure', 'neverUsed', 'meanSe', 'rmse']) {
    const values = runs.map((run) => run[name]);
    expectClose({ [name]: row[name] }, { [name]: mean(values) }, 3 * Math.sqrt(covariance(values, values)));
  }
});
