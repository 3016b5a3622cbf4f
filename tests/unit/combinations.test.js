import { startTest, stopReasons } from 'ogive';
import { describe, expect, it } from 'vitest';
import { expectRefusal } from './support/assertions.js';
import { CRITERIA, DICHOTOMOUS_CRITERIA, DICHOTOMOUS_MODELS, METHODS, MODELS, sampleBank } from './support/banks.js';
import { advance, highest, itemsGiven, lowest, personAt } from './support/respondents.js';

const STOP_RULES = {
  classification: { classification: { cuts: [0], method: 'SPRT', delta: 0.6 } },
  se: { se: 0.6, minItems: 2 },
  seChange: { seChange: 0.05 },
  minInformation: { minInformation: 0.2 },
  maxItems: { maxItems: 5 },
  maxSeconds: { maxSeconds: 4 },
  bankExhausted: {},
};

const isSound = ({ theta, se, information = 0 }) => Number.isFinite(theta + se + information) && se > 0;

it('has a case for every stop reason', () => {
  expect(Object.keys(STOP_RULES)).toEqual(stopReasons);
});

describe.each([...MODELS, 'mixed'])('%s items', (model) => {
  const bank = sampleBank(model, 10);

  it.each(METHODS)('under %s finish with every criterion and stop rule, or are refused at the start', (method) => {
    let seed = 0;
    for (const criterion of CRITERIA) {
      const needsDichotomous = method === 'robust' || DICHOTOMOUS_CRITERIA.includes(criterion);
      for (const [reason, stop] of Object.entries(STOP_RULES)) {
        const design = { seed: ++seed, estimator: { method }, selection: { criterion }, stop };
        if (needsDichotomous && !DICHOTOMOUS_MODELS.includes(model)) {
          expectRefusal(() => startTest(bank, design), 'invalid-option', 'right/wrong');
          continue;
        }
        const respond = [lowest, personAt(-1, seed), highest, personAt(0.5, seed)][seed % 4];
        const test = advance(startTest(bank, design), respond, 11, { seconds: 1 });
        const label = JSON.stringify(design);
        expect([reason, 'bankExhausted'], label).toContain(test.stopReason);
        expect(new Set(itemsGiven(test)).size, label).toBe(test.history.length);
        expect([...test.history, test.estimate].every(isSound), label).toBe(true);
      }
    }
  });
});
