import {
  bankFromMatrix,
  estimate,
  information,
  informationPeaks,
  modalCategories,
  probabilities,
  rankItems,
  scoreTable,
  startTest,
} from 'ogive';
import * as catr from 'ogive/catr';
import { describe, expect, it } from 'vitest';
import { equalChances, expectClose, expectDistribution, expectPrinted } from './support/assertions.js';
import { pcmBank } from './support/banks.js';
import { CATR_GRID, examples } from './support/fixtures.js';
import { spaced, times } from './support/numbers.js';
import { runTest } from './support/respondents.js';

const { banks } = examples;
const { five, forty, rsm } = banks;
const onGrid = { quadrature: CATR_GRID };

describe('curves', () => {
  it('probabilities and their derivatives', () => {
    const { bank, ...expected } = examples.probabilitiesAtZero;
    expectPrinted(catr.computePiPcm(0, banks[bank]), expected);
    expectPrinted(probabilities(pcmBank(banks[bank]), 0), expected.Pi);
  });

  it('a row that ends at a gap', () => {
    const { row, theta, Pi } = examples.gapInRow;
    expectPrinted(catr.computePiPcm(theta, [row]).Pi, [Pi]);
  });

  it('information and its derivatives', () => {
    const { bank, ...expected } = examples.informationAtZero;
    expectPrinted(catr.computeIiPcm(0, banks[bank]), expected);
    expectPrinted(information(pcmBank(banks[bank]), 0), expected.Ii);
  });

  it('information peaks', () => {
    const peaks = informationPeaks(pcmBank(five));
    expectClose(
      peaks.map((peak) => peak.theta),
      examples.informationPeaks.theta,
      1e-4,
    );
    expectPrinted(
      peaks.map((peak) => peak.information),
      examples.informationPeaks.information,
    );
  });

  it.each(examples.curveShapes.rows)('the shape of information for steps $steps', ({ steps, ...expected }) => {
    const bank = pcmBank([steps]);
    for (const at of [(theta) => information(bank, theta), (theta) => catr.computeIiPcm(theta, [steps]).Ii]) {
      const curve = spaced(-8, 8, 1601).flatMap(at);
      const localMaxima = curve.filter((value, i) => value > curve[i - 1] && value > curve[i + 1]).length;
      expectPrinted({ maxInformation: Math.max(...curve), localMaxima }, expected);
    }
  });

  it('modal categories', () => {
    const categories = modalCategories(pcmBank(five)).map(({ modal }) => modal.map(({ category }) => category));
    expect(categories).toEqual(examples.modalCategories.categories);
  });
});

describe('scores', () => {
  it.each(examples.likelihood)('the likelihood with D = $D', ({ bank, theta, responses, D, value }) => {
    expectPrinted(catr.computeLikelihoodPcm(theta, banks[bank], responses, { D }), value);
  });

  it('the trapezoid rule', () => {
    const x = spaced(-3, 3, 33);
    const y = x.map((at) => Math.round(100 * Math.exp(at)) / 100);
    expectClose(catr.integrateCat(x, y), examples.trapezoid.value, 1e-5); // printed to five decimals
  });

  it.each(examples.eap)('the EAP of $responses on $bank with D = $D', ({ bank, D, responses, ...expected }) => {
    const theta = catr.computeEapPcm(banks[bank], responses, { D });
    expectPrinted({ theta, se: catr.computeEapSePcm(theta, banks[bank], responses, { D }) }, expected);
    expectPrinted(estimate(pcmBank(banks[bank], { D }), responses, onGrid), expected);
  });

  it.each(examples.rsmEap)('the RSM EAP of $responses', ({ responses, theta }) => {
    expectPrinted(catr.computeEapRsm(rsm, responses), theta);
    expectPrinted(estimate(bankFromMatrix(rsm, { model: 'RSM' }), responses, onGrid).theta, theta);
  });

  it.each(examples.numericalSettings.rows)('the EAP with %j', ({ theta, ...settings }) => {
    const { responses } = examples.numericalSettings;
    const { D, lower = -4, upper = 4, nqp = 33, priorPar: [mean, sd] = [0, 1] } = settings;
    const options = { prior: { type: 'normal', mean, sd }, quadrature: { lower, upper, points: nqp } };
    expectPrinted(catr.computeEapPcm(five, responses, settings), theta);
    expectPrinted(estimate(pcmBank(five, { D }), responses, options).theta, theta);
  });

  it('the raw-score table', () => {
    expectPrinted(scoreTable(pcmBank(five), onGrid), examples.scoreTable.rows);
  });
});

describe.each([
  ['computeNextItemPcm', (theta, D, out) => catr.computeNextItemPcm(theta, five, { D, out }).item],
  [
    'rankItems',
    (theta, D, out) => {
      const candidates = times(5, (row) => row).filter((row) => !out.includes(row));
      return rankItems(pcmBank(five, { D }), [], { theta, candidates })[0].item.index;
    },
  ],
  [
    'startTest',
    (theta, D, out) => {
      const bank = pcmBank(five, { D });
      return startTest(bank, { start: { theta }, exclude: out.map((row) => bank.items[row].id) }).next().index;
    },
  ],
])('selection by %s', (_, choose) => {
  const tally = (chosen) => times(5, (row) => chosen.filter((item) => item === row).length);

  it('with exclusions', () => {
    const { D: constants, out: exclusions, timesChosen } = examples.selectionCounts;
    const chosenAt = (theta) => constants.flatMap((D) => exclusions.map((out) => choose(theta, D, out)));
    expect(tally(spaced(-6, 6, 121).flatMap(chosenAt))).toEqual(timesChosen);
  });

  it('from the whole bank', () => {
    expect(tally(spaced(-4, 4, 161).map((theta) => choose(theta, 1, [])))).toEqual(examples.bestItemCounts.timesChosen);
  });
});

describe('the worked adaptive test', () => {
  const { trace, startTheta } = examples.adaptiveTest;

  it('by startTest', () => {
    const design = { estimator: onGrid, start: { theta: startTheta }, stop: { maxItems: trace.length } };
    const { history } = runTest(
      pcmBank(forty),
      design,
      ({ index }) => trace.find(({ item }) => item === index).response,
    );
    expectPrinted(
      history.map((entry) => ({ ...entry, item: entry.item.index })),
      trace,
    );
  });

  it('by the catR functions', () => {
    const x = forty.map(() => null);
    const out = [];
    let theta = startTheta;
    for (const { response, ...expected } of trace) {
      const { item, info } = catr.computeNextItemPcm(theta, forty, { out });
      out.push(item);
      x[item] = response;
      theta = catr.computeEapPcm(forty, x);
      expectPrinted({ item, information: info, theta, se: catr.computeEapSePcm(theta, forty, x) }, expected);
    }
  });

  it('opens with any of the best few under randomesque', () => {
    const { theta, k: randomesque, items } = examples.randomesque;
    const bank = pcmBank(forty);
    const live = (seed) => startTest(bank, { seed, start: { theta }, selection: { randomesque } }).next().index;
    expectDistribution(live, equalChances(items));
    expectDistribution(
      (seed) => catr.computeNextItemPcm(theta, forty, { randomesque, seed }).item,
      equalChances(items),
      600,
    );
  });
});
