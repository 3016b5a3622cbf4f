import { estimate, resumeTest, scoreBatch, simulate, startTest } from 'ogive';
import { expect, it } from 'vitest';
import { expectRefusal } from '../support/assertions.js';
import { sampleBank } from '../support/banks.js';
import { highest, runTest, stateOf } from '../support/respondents.js';

const bank = sampleBank('GRM', 60, { scale: { mean: 50, sd: 10 } });
const classify = (classification) => ({ stop: { classification } });

it.each([
  [classify({ cuts: [55, 60, 70] }), 'scoreCuts'],
  [classify({ scoreCuts: [0.5, 1] }), 'Use cuts'],
  [classify({ scoreCuts: [55], delta: 2 }), 'scoreDelta'],
  [{ start: { theta: 45 } }, 'start.score'],
  [{ start: { score: -0.5 } }, 'start.theta'],
  [{ stop: { se: 3 } }, 'scoreSe'],
  [{ estimator: { prior: { type: 'normal', mean: 50, sd: 10 } } }, 'estimator.prior'],
  [{ finalEstimator: { method: 'ML', range: [20, 80] } }, 'finalEstimator.range'],
  [classify({ cuts: [0.5], scoreCuts: [55] }), 'does not apply'],
  [{ stop: { se: 0.3, scoreSe: 3 } }, 'does not apply'],
])('a bank with a T scale refuses %j', (design, words) => {
  expectRefusal(() => startTest(bank, design), 'invalid-option', words);
  expectRefusal(() => simulate(bank, design, { examinees: 1 }), 'invalid-option', words);
});

it('refuses scores for thetas in scoring and simulation too', () => {
  const prior = { type: 'normal', mean: 50, sd: 10 };
  expectRefusal(() => estimate(bank, [1], { prior }), 'invalid-option', 'looks like a score');
  expectRefusal(() => scoreBatch(bank, [[1]], { prior }), 'invalid-option', 'looks like a score');
  for (const options of [
    { examinees: 1, population: prior },
    { thetas: [40, 60] },
    { examinees: 1, bandCuts: [40, 50] },
  ]) {
    expectRefusal(() => simulate(bank, {}, options), 'invalid-option', 'looks like a score');
  }
});

it('refuses score units, and cuts that nobody can reach, on a bank without a scale', () => {
  const plain = sampleBank('GRM', 10);
  expectRefusal(() => startTest(plain, { stop: { scoreSe: 3 } }), 'invalid-option', 'needs a bank with a scale');
  expectRefusal(() => startTest(plain, classify({ cuts: [55] })), 'invalid-option', 'scoreCuts');
});

it.each([
  [{ start: { score: [45, 70] } }, { start: { theta: [-0.5, 2] } }],
  [{ stop: { scoreSe: 3 } }, { stop: { se: 0.3 } }],
  [classify({ scoreCuts: [55, 60, 70], scoreDelta: 2.5 }), classify({ cuts: [0.5, 1, 2], delta: 0.25 })],
])('%j gives the test of %j, and resumes', (inScores, inThetas) => {
  const test = runTest(bank, inScores);
  expect(stateOf(test)).toEqual(stateOf(runTest(bank, inThetas)));
  expect(stateOf(resumeTest(bank, test.save()))).toEqual(stateOf(test));
  const study = (design) => simulate(bank, design, { examinees: 50, seed: 1 }).summary;
  expect(study(inScores)).toEqual(study(inThetas));
});

it('puts the highest answers in the highest class', () => {
  const { classification } = runTest(bank, classify({ scoreCuts: [55, 60, 70] }), highest).estimate;
  expect(classification).toEqual({ class: 3, decided: true });
});
