// Cases that call the public functions. Each takes a Judge and a source of Inputs.
import { isDeepStrictEqual } from 'node:util';
import * as ogive from 'ogive';
import { calibrate } from 'ogive/calibrate';
import * as catr from 'ogive/catr';
import * as io from 'ogive/io';
import { MODELS } from '../unit/support/banks.js';

const onBank = (run) => (judge, inputs) => {
  const bank = judge.call(ogive.createBank, inputs.bank());
  if (bank) run(judge, inputs, bank);
};

const isShare = (value) => value === undefined || (value >= 0 && value <= 1 + 1e-6);

const scoring = onBank((judge, inputs, bank) => {
  const { draw, ability } = inputs;
  const responses = inputs.responses(bank);
  const estimate = judge.call(ogive.estimate, bank, responses, inputs.estimator());
  if (estimate) judge.call(io.resultsToCsv, [estimate], { personIds: ['p'] });
  judge.call(ogive.personFit, bank, responses, draw.some({ theta: ability }));
  judge.call(ogive.posteriorDensity, bank, responses, {
    ...inputs.integration(),
    ...draw.some({ thetas: () => draw.list(3, ability) }),
  });
  const rows = draw.list(3, () => inputs.responses(bank));
  const scores = judge.call(ogive.scoreBatch, bank, rows, { ...inputs.estimator(), personFit: draw.chance(0.5) });
  if (scores) judge.call(io.resultsToCsv, scores);
  judge.call(ogive.flagNames, draw.below(32));
});

const ranking = onBank((judge, inputs, bank) => {
  const state = inputs.draw.some({
    theta: inputs.ability,
    prior: inputs.prior,
    candidates: () => inputs.ids(bank),
    limit: () => 2,
  });
  const responses = inputs.responses(bank).map((answer) => (inputs.draw.chance(0.5) ? answer : null));
  judge.call(ogive.rankItems, bank, responses, { ...inputs.criterion(), ...state });
});

const describing = onBank((judge, inputs, bank) => {
  const { draw, ability, prior } = inputs;
  const choice = () => draw.some({ items: () => inputs.ids(bank) });
  for (const row of judge.call(ogive.probabilities, bank, ability()) ?? []) {
    judge.require(
      row.length === 0 || Math.abs(row.reduce((sum, p) => sum + p) - 1) < 1e-6,
      'probabilities do not sum to 1',
    );
  }
  judge.require(
    (judge.call(ogive.information, bank, ability()) ?? []).every((value) => value >= 0),
    'information is negative',
  );
  judge.call(ogive.informationPeaks, bank, choice());
  judge.call(ogive.modalCategories, bank, choice());
  judge.call(ogive.testCurves, bank, draw.list(3, ability), choice());
  judge.call(ogive.percentile, bank, ability(), draw.some({ prior }));
  judge.require(
    isShare(judge.call(ogive.marginalReliability, bank, { ...choice(), ...draw.some({ prior }) })),
    'reliability is not a share',
  );
  judge.call(ogive.scoreTable, bank, { ...choice(), ...inputs.integration() });
});

const stateOf = (test) => [test.history, test.estimate, test.next(), test.stopReason];

const testing = onBank((judge, inputs, bank) => {
  const { draw } = inputs;
  const test = judge.call(ogive.startTest, bank, inputs.design(bank));
  if (!test) return;
  const [answer, skip, undo] = [test.answer, test.skip, test.undo].map((method) => method.bind(test));
  const person = inputs.person();
  for (let turn = 0; turn < 30 && test.next(); turn++) {
    if (draw.chance(0.1)) judge.call(draw.pick([skip, undo]), { seconds: 1 });
    else judge.call(answer, person(test.next()), {});
    judge.require(isShare(judge.sound('progress', test.progress)), 'progress is not a share');
  }
  const saved = JSON.stringify(judge.sound('save', test.save()));
  const state = judge.sound('test', stateOf(test));
  judge.require(isDeepStrictEqual(stateOf(ogive.resumeTest(bank, saved)), state), 'a resumed test differs');
  judge.require(ogive.verifyTest(bank, saved, { design: test.design }).valid, 'an honest test is not verified');
  judge.call(ogive.resumeTest, bank, JSON.parse(saved));
  judge.call(ogive.verifyTest, bank, JSON.parse(saved), { design: test.design });
  judge.call(io.historyToCsv, test.history);
});

const simulating = onBank((judge, inputs, bank) => {
  const { draw } = inputs;
  const people = [
    { examinees: 3, ...draw.some({ population: inputs.prior }) },
    { thetas: draw.list(3, inputs.ability) },
  ];
  judge.call(ogive.generateResponses, bank, { ...draw.pick(people), seed: 1, missing: 0.2, flat: draw.chance(0.5) });
  const study = judge.call(ogive.simulate, bank, inputs.design(bank), {
    ...draw.pick([...people, { responses: draw.list(3, () => inputs.responses(bank)) }]),
    ...draw.some({
      traces: () => true,
      bandCuts: () => inputs.ascending(3),
      exposureControl: () => ({ method: draw.pick(['restricted', 'eligibility']), ceiling: draw.size(0.001, 1) }),
    }),
    seed: 1,
  });
  if (study) judge.call(ogive.mergeSimulations, bank, [study]);
  // Tuning gives thousands of tests, so it has a small bank, a plain design and few turns.
  if (bank.items.length > 3 || !draw.chance(0.02)) return;
  judge.call(
    ogive.tuneExposure,
    bank,
    { stop: { maxItems: 1 } },
    { ceiling: draw.size(0.001, 1), examinees: 500, seed: 1, population: inputs.prior() },
  );
});

function porting(judge, inputs) {
  const { draw, ability } = inputs;
  const model = draw.pick(['Pcm', 'Rsm']);
  const compute = (name) => Reflect.get(catr, `compute${name}${model}`);
  const matrix = draw.list(1 + draw.below(5), () => draw.list(2 + draw.below(3), ability));
  const x = matrix.map(() => draw.below(2));
  const scaling = draw.some({ D: () => draw.size(0.001, 100) });
  const [lower, upper] = inputs.interval();
  const grid = { ...scaling, priorPar: [ability(), inputs.width()], lower, upper, nqp: draw.pick([2, 33]) };
  judge.call(compute('Pi'), ability(), matrix, scaling);
  judge.call(compute('Ii'), ability(), matrix, scaling);
  judge.call(compute('NextItem'), ability(), matrix, { out: [0], randomesque: ability(), seed: 1 });
  judge.call(compute('Likelihood'), ability(), matrix, x, scaling);
  judge.call(compute('Eap'), matrix, x, grid);
  judge.call(compute('EapSe'), ability(), matrix, x, grid);
  const huge = () => draw.sign() * draw.size(1e-300, 1.7e308);
  judge.call(catr.densityFunction, draw.list(2, huge), huge(), Math.abs(huge()));
  judge.call(catr.integrateCat, draw.list(3, huge), draw.list(3, huge));
  judge.call(ogive.bankFromMatrix, matrix, { model: draw.pick(MODELS), ids: matrix.map((_, i) => i) });
}

function calibrating(judge, inputs) {
  const { draw, width, ability } = inputs;
  const model = draw.pick(['PCM', 'RSM', 'GPCM', 'GRM', '1PL', '2PL', '3PL']);
  const [items, categories] = [1 + draw.below(5), model.endsWith('PL') ? 2 : 3];
  const rows = draw.list(draw.pick([2, 10, 40]), () =>
    inputs.responses({ items: draw.list(items, () => ({ categories })) }),
  );
  const priors = () =>
    draw.some({
      slope: () => ({ meanLog: ability(), sdLog: width() }),
      location: () => ({ mean: ability(), sd: width() }),
    });
  const anchors = () => judge.call(ogive.createBank, { items: [{ id: 'item1', model, ...inputs.parameters(model) }] });
  const options = draw.some({
    priors,
    anchors,
    D: () => draw.size(0.001, 100),
    standardErrors: () => true,
    categories: () => categories,
  });
  judge.call(calibrate, rows, { model, maxIterations: 30, ...options });
  judge.call(io.responsesToCsv, { personIds: rows.map((_, i) => `p${i}`), itemIds: draw.list(items, String), rows });
}

export const CALLS = [
  scoring,
  scoring,
  ranking,
  ranking,
  describing,
  testing,
  testing,
  simulating,
  porting,
  calibrating,
];
