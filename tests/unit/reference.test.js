import { estimate, information, probabilities, rankItems } from 'ogive';
import { describe, expect, it } from 'vitest';
import { expectClose } from './support/assertions.js';
import { bankOfRecord, reference } from './support/fixtures.js';
import { sum } from './support/numbers.js';
import { itemsGiven, runTest } from './support/respondents.js';

const CONVERGED = 1e-6;
const UNNORMALISED = ['MLWI', 'MPWI', 'KL', 'KLP'];
const STOP_REASONS = { length: 'maxItems', precision: 'se' };

describe('probabilities', () => {
  it.each(reference('probability').filter(({ expected }) => expected.P))('$id', (record) => {
    const unpadded = record.expected.P.map((row) => row.filter((value) => value !== null));
    expectClose(probabilities(bankOfRecord(record), record.options.theta), unpadded, record.tolerance);
  });
});

describe('information', () => {
  it.each(reference('information'))('$id', (record) => {
    expectClose(information(bankOfRecord(record), record.options.theta), record.expected.I, record.tolerance);
  });
});

describe('EAP, on the stated grid and converged', () => {
  it.each(reference('eap'))('$id', (record) => {
    const { responses, options, expected, converged, tolerance } = record;
    const bank = bankOfRecord(record);
    expectClose(estimate(bank, responses, options), expected, tolerance);
    expectClose(estimate(bank, responses, { prior: options.prior }), converged, CONVERGED);
  });
});

describe('MAP, ML, WL and robust estimates', () => {
  it.each(reference('estimate'))('$id', (record) => {
    const result = estimate(bankOfRecord(record), record.responses, record.options);
    expectClose(result, record.expected, record.tolerance);
    expect(result.flags.includes('atBound')).toBe(record.atBound ?? false);
  });
});

describe('selection criteria', () => {
  it.each(reference('selection'))('$id', (record) => {
    const { candidates, ...options } = record.options;
    const ranked = rankItems(bankOfRecord(record, [...record.items, ...candidates]), record.responses ?? [], options);
    const values = candidates.map((row) => ranked.find(({ item }) => item.id === String(row)).value);
    const factor = UNNORMALISED.includes(options.criterion) ? sum(record.expected.values) / sum(values) : 1;
    expect(factor).toBeGreaterThan(0);
    expectClose(
      { chosen: ranked[0].item.id, values: values.map((value) => factor * value) },
      { chosen: String(record.expected.chosen), values: record.expected.values },
      record.tolerance,
    );
  });
});

describe.each(reference('trace'))('$id', (record) => {
  const { responses, expected, options } = record;
  const { prior, startTheta, stop } = options;
  const run = (quadrature) =>
    runTest(
      bankOfRecord(record),
      { estimator: { prior, quadrature }, start: { theta: startTheta }, stop: { maxItems: stop.length, se: stop.se } },
      (item) => responses[item.index],
    );

  it('gives the same items, estimates and stop reason on the stated grid', () => {
    const test = run(options.quadrature);
    expect(itemsGiven(test)).toEqual(expected.administered);
    expectClose(
      test.history,
      expected.theta.map((theta, i) => ({ theta, se: expected.se[i] })),
      record.tolerance,
    );
    expect(record.stoppedBy.map((rule) => STOP_REASONS[rule])).toContain(test.stopReason);
  });

  it('scores those items by the true integral', () => {
    const given = responses.map((response, row) => (expected.administered.includes(row) ? response : null));
    expectClose(estimate(bankOfRecord(record), given, { prior }), record.converged, CONVERGED);
  });

  it('runs on the true integral by default', () => {
    const { administered, theta, se } = record.convergedRun;
    const test = run();
    expect(itemsGiven(test)).toEqual(administered);
    expectClose(test.estimate, { theta, se }, CONVERGED);
  });
});
