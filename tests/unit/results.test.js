import { createBank, estimate, scoreTable } from 'ogive';
import { describe, expect, it } from 'vitest';
import { expectClose } from './support/assertions.js';
import { bankOf, METHODS, raschBank, sampleBank } from './support/banks.js';
import { runTest, stateOf } from './support/respondents.js';

const bank = raschBank([-1, 0, 1], { scale: { mean: 50, sd: 10 } });

describe('a result', () => {
  it.each([
    [undefined, 1.959963984540054],
    [0.9, 1.6448536269514722],
  ])('has an interval at level %s, and the reporting scale', (level, z) => {
    const { theta, se, ...rest } = estimate(bank, [1, null, 1], { level });
    const interval = [theta - z * se, theta + z * se];
    const scaled = (value) => 50 + 10 * value;
    const expected = { interval, score: scaled(theta), scoreSe: 10 * se, scoreInterval: interval.map(scaled) };
    expectClose(rest, { ...expected, answered: 2, flags: [] }, 1e-10);
  });

  it('is on the reporting scale in tables and live tests, if the bank has one', () => {
    for (const { theta, score } of [...scoreTable(bank), runTest(bank, {}).estimate]) {
      expectClose(score, 50 + 10 * theta, 1e-12);
    }
    expect(estimate(raschBank([0]), [1])).not.toHaveProperty('score');
  });

  it('is the same for answers by position and by id', () => {
    expect(estimate(bank, { 2: 0, 0: 1 })).toEqual(estimate(bank, [1, null, 0]));
    expect(estimate(bank, Uint8Array.of(1, 0))).toEqual(estimate(bank, [1, 0, undefined]));
  });

  it('survives JSON, as does its bank', () => {
    const mixed = sampleBank('mixed', 30, { D: 1.702, scale: bank.scale });
    const state = stateOf(runTest(mixed, {}));
    expect(JSON.parse(JSON.stringify(state))).toEqual(state);
    expect(stateOf(runTest(createBank(JSON.parse(JSON.stringify(mixed))), {}))).toEqual(state);
  });
});

describe('flags', () => {
  it.each(METHODS)('noAnswers marks the prior standing in for %s', (method) => {
    const shifted = raschBank([0], { prior: { type: 'normal', mean: 1, sd: 2 } });
    expectClose(estimate(shifted, [null], { method }), { theta: 1, se: 2, answered: 0, flags: ['noAnswers'] }, 1e-6);
  });

  it('eapFallback marks the EAP standing in for ML', () => {
    const flags = ['noFiniteMaximum', 'eapFallback'];
    expect(estimate(bank, [1, 1, 1], { method: 'ML', extremes: 'EAP' })).toEqual({
      ...estimate(bank, [1, 1, 1]),
      flags,
    });
  });

  it('atBound marks an end of the range or of a uniform prior', () => {
    const prior = { type: 'uniform', lower: -1, upper: 2 };
    expect(estimate(bank, [0, 0, 0], { method: 'ML', range: [-3, 3] })).toMatchObject({
      theta: -3,
      flags: ['noFiniteMaximum', 'atBound'],
    });
    expect(estimate(bank, [1, 1, 1], { method: 'MAP', prior })).toMatchObject({ theta: 2, flags: ['atBound'] });
  });

  it('posteriorSe marks an SE taken from the posterior, where there is no information', () => {
    const steep = bankOf([{ model: '2PL', a: 50, b: 0 }]);
    const eap = estimate(steep, [1]);
    const { theta, se, flags } = estimate(steep, [1], { method: 'ML', range: [-40, 40] });
    expect(flags).toContain('posteriorSe');
    expectClose(se, Math.hypot(theta - eap.theta, eap.se), 1e-6);
  });
});
