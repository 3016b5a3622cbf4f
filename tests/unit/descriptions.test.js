import {
  informationPeaks,
  marginalReliability,
  modalCategories,
  percentile,
  personFit,
  posteriorDensity,
  scoreTable,
  testCurves,
} from 'ogive';
import { describe, expect, it } from 'vitest';
import { anyItem, forAll, scaling } from './support/arbitraries.js';
import { expectClose, expectRefusal } from './support/assertions.js';
import { bankOf, pcmBank, raschBank, sampleBank } from './support/banks.js';
import { indexOfMax, spaced, sum } from './support/numbers.js';
import {
  globalMaximum,
  integrationNodes,
  logLikelihood,
  logPrior,
  trueInformation,
  truePosterior,
  trueProbabilities,
  trueScoreTable,
  trueTestInformation,
} from './support/oracle.js';
import { varied } from './support/respondents.js';

const bank = sampleBank('mixed', 10, { D: 1.702, prior: { type: 'normal', mean: 0.5, sd: 1.5 } });
const responses = bank.items.map(varied);

const integral = (prior, f) => sum(integrationNodes(prior).map(({ theta, weight }) => weight * f(theta)));
const expectation = (chances, value) => sum(chances.map((chance, k) => chance * value(k)));

describe('a bank', () => {
  it('has test curves that sum over its items', () => {
    const thetas = spaced(-5, 5, 11);
    const expected = thetas.map((theta) => {
      const information = trueTestInformation(bank, theta);
      const scores = bank.items.map((item) => expectation(trueProbabilities(item, bank.D, theta), (k) => k));
      return { theta, information, se: information ** -0.5, expectedScore: sum(scores) };
    });
    expectClose(testCurves(bank, thetas), expected, { rel: 1e-10 });
  });

  it('has no SE where it has no information', () => {
    expect(testCurves(raschBank([0]), [1000])).toEqual([{ theta: 1000, information: 0, se: null, expectedScore: 1 }]);
  });

  it('can be described in part', () => {
    const part = bankOf([bank.items[4], bank.items[7]], { D: bank.D, prior: bank.prior });
    const items = [4, 7];
    expect(testCurves(bank, [0.3], { items })).toEqual(testCurves(part, [0.3]));
    expectClose(scoreTable(bank, { items }), trueScoreTable(part), 1e-6);
    expectClose(marginalReliability(bank, { items }), marginalReliability(part), 1e-6);
  });

  it.each([
    [bank.prior, 2.25],
    [{ type: 'uniform', lower: -2, upper: 4 }, 3],
  ])('has a marginal reliability under %j', (prior, variance) => {
    const density = (theta) => Math.exp(logPrior({ prior }, theta));
    const reliability = (theta) => 1 - 1 / (1 + variance * trueTestInformation(bank, theta));
    const expected = integral(prior, (theta) => density(theta) * reliability(theta)) / integral(prior, density);
    expectClose(marginalReliability(bank, { prior }), expected, 1e-6);
  });

  it('gives percentiles of its population', () => {
    expectClose(
      [0.5, 2, -2.5].map((theta) => percentile(bank, theta)),
      [50, 84.1344746069, 2.2750131948],
      1e-9,
    );
    const prior = { type: 'uniform', lower: -1, upper: 3 };
    expect([-2, 0, 4].map((theta) => percentile(bank, theta, { prior }))).toEqual([0, 25, 100]);
    expectRefusal(() => percentile(bank, 0, { prior: { type: 'jeffreys' } }), 'invalid-option', 'Jeffreys');
  });
});

describe('an item', () => {
  it('peaks where its information is highest', async () => {
    await forAll({ item: anyItem(), D: scaling }, 150, ({ item, D }) => {
      const [peak] = informationPeaks(bankOf([item], { D }));
      const curve = (theta) => trueInformation(item, D, theta);
      expectClose(peak.information, curve(peak.theta), { rel: 1e-9 });
      expect(peak.information).toBeGreaterThan(globalMaximum(curve, -15, 15) * (1 - 1e-8));
    });
  });

  it('has a modal category that is the likeliest throughout its range', async () => {
    await forAll({ item: anyItem(), D: scaling }, 150, ({ item, D }) => {
      const [{ modal }] = modalCategories(bankOf([item], { D }));
      for (const theta of spaced(-12, 12, 98)) {
        const { category } = modal.find(({ from, to }) => (from ?? -Infinity) <= theta && theta < (to ?? Infinity));
        const chances = trueProbabilities(item, D, theta);
        expectClose(chances[category], chances[indexOfMax(chances)], 1e-9);
      }
    });
  });

  it('is never likeliest in a category between reversed steps', () => {
    const modal = [
      { category: 0, from: null, to: 0.5 },
      { category: 2, from: 0.5, to: null },
    ];
    expectClose(modalCategories(pcmBank([[2, -1]])), [{ modal, never: [1] }], 1e-9);
  });
});

describe('a pattern', () => {
  it('has a posterior density, likelihood and prior', () => {
    const thetas = spaced(-2, 2, 9);
    const likelihood = (theta) => Math.exp(logLikelihood(bank, responses, theta));
    const prior = (theta) => Math.exp(logPrior(bank, theta)) / (1.5 * Math.sqrt(2 * Math.PI));
    const evidence = integral(bank.prior, (theta) => prior(theta) * likelihood(theta));
    const expected = thetas.map((theta) => ({
      theta,
      density: (prior(theta) * likelihood(theta)) / evidence,
      likelihood: likelihood(theta) / Math.max(...thetas.map(likelihood)),
      prior: prior(theta),
    }));
    expectClose(posteriorDensity(bank, responses, { thetas }), expected, { rel: 1e-6 });
  });

  it('is plotted by default at 201 points that cover the posterior', () => {
    const points = posteriorDensity(bank, responses);
    expect(points).toHaveLength(201);
    expectClose(sum(points.map(({ density }) => density)) * (points[1].theta - points[0].theta), 1, 1e-4);
  });

  it('has lz, infit and outfit, by default at its EAP', () => {
    const { theta } = truePosterior(bank, responses);
    const residuals = (value) =>
      bank.items.map((item, i) => {
        const chances = trueProbabilities(item, bank.D, theta);
        const mean = expectation(chances, (k) => value(k, chances));
        const variance = expectation(chances, (k) => (value(k, chances) - mean) ** 2);
        return { residual: value(responses[i], chances) - mean, variance };
      });
    const scores = residuals((k) => k);
    const logs = residuals((k, chances) => Math.log(chances[k]));
    const totalVariance = (terms) => sum(terms.map(({ variance }) => variance));
    const expected = {
      lz: sum(logs.map(({ residual }) => residual)) / Math.sqrt(totalVariance(logs)),
      infit: sum(scores.map(({ residual }) => residual ** 2)) / totalVariance(scores),
      outfit: sum(scores.map(({ residual, variance }) => residual ** 2 / variance)) / scores.length,
    };
    expectClose(personFit(bank, responses, { theta }), expected, { rel: 1e-10 });
    expectClose(personFit(bank, responses), expected, { rel: 1e-5 });
  });

  it('has no fit without answers', () => {
    expect(personFit(bank, [])).toEqual({ lz: null, infit: null, outfit: null });
  });
});
