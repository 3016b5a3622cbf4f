import { flagNames, generateResponses, simulate, startTest, stopReasons } from 'ogive';
import { describe, expect, it } from 'vitest';
import { CRITERIA, METHODS } from '../support/banks.js';
import { CATR_GRID } from '../support/fixtures.js';
import { times } from '../support/numbers.js';
import { advance } from '../support/respondents.js';
import { groupedBank } from './support.js';

const RULES = {
  'no random rule': {},
  randomesque: { selection: { randomesque: 4 } },
  strata: { selection: { strata: 3, randomesque: 2 } },
  'a random start': { start: { items: [3], random: 2, theta: [-1, 1] } },
  content: { content: { a: 1, b: 1, c: 1 } },
  enemies: { enemies: [times(12, (i) => i), times(12, (i) => 10 + i)], selection: { randomesque: 2 } },
  'field-test items': { fieldTest: { items: [0, 1, 2, 3], count: 2 } },
  'exposure parameters': { exposure: Object.fromEntries(times(30, (id) => [id, 0.5])) },
  classification: { stop: { classification: { cuts: [0], method: 'SPRT', delta: 0.5 }, maxItems: 12 } },
  'a final estimator': { finalEstimator: { method: 'ML', range: [-2, 2] }, stop: { se: 0.5, maxItems: 12 } },
  'a time limit': { stop: { maxSeconds: 20 } },
  ...Object.fromEntries(CRITERIA.map((criterion) => [criterion, { selection: { criterion } }])),
};

function expectReplay(bank, design, cohort) {
  const seconds = design.stop?.maxSeconds && 3;
  const run = simulate(bank, design, { ...cohort, traces: true, secondsPerItem: seconds });
  const { rows } = generateResponses(bank, cohort);
  for (let i = 0; i < rows.length; i++) {
    const test = startTest(bank, { ...design, seed: run.seeds[i] });
    advance(test, (item) => rows[i][item.index], Infinity, { seconds });
    const { theta, se, answered, flags, classification } = test.estimate;
    expect(run.traces[i]).toEqual(test.history.map(({ item, response, theta, se }) => ({ item, response, theta, se })));
    expect([run.theta[i], run.se[i], run.answered[i], flagNames(run.flags[i])]).toEqual([theta, se, answered, flags]);
    expect([stopReasons[run.stopReason[i]], run.class?.[i]]).toEqual([test.stopReason, classification?.class]);
  }
}

describe.each([...METHODS.map((method) => ({ method })), { quadrature: CATR_GRID }])(
  'startTest repeats a simulated examinee to the bit, with %j',
  (estimator) => {
    const bank = groupedBank('3PL', 36);
    it.each(Object.entries(RULES))('%s', (_, rules) => {
      expectReplay(bank, { estimator, stop: { maxItems: 8 }, ...rules }, { examinees: 6, seed: 3 });
    });
  },
);

it.each([
  { type: 'normal', mean: 0, sd: 1 },
  { type: 'normal', mean: 1, sd: 4 },
  { type: 'uniform', lower: -3, upper: 2 },
])('a fresh bank repeats the late examinees of a long study, with the prior %j', (prior) => {
  const design = { selection: { randomesque: 3 }, stop: { maxItems: 40 } };
  const run = simulate(groupedBank('mixed', 150, { prior }), design, { examinees: 300, seed: 4, traces: true });
  for (let i = 280; i < 300; i++) {
    const answers = run.traces[i].map(({ response }) => response);
    const test = startTest(groupedBank('mixed', 150, { prior }), { ...design, seed: run.seeds[i] });
    expect(advance(test, () => answers.shift()).history).toMatchObject(run.traces[i]);
  }
});
