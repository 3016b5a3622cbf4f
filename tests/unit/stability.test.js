import { information, probabilities } from 'ogive';
import { describe, it } from 'vitest';
import { expectClose } from './support/assertions.js';
import { METHODS, raschBank, sampleBank } from './support/banks.js';
import { trueInformation, trueProbabilities } from './support/oracle.js';
import { runTest } from './support/respondents.js';

describe.each([-1000, -100, 100, 1000])('at an ability of %d', (theta) => {
  it('probabilities and information keep their relative accuracy', () => {
    const bank = sampleBank('mixed', 30, { D: 1.702 });
    const tolerance = { abs: 1e-300, rel: 1e-9 };
    expectClose(
      probabilities(bank, theta),
      bank.items.map((item) => trueProbabilities(item, bank.D, theta)),
      tolerance,
    );
    expectClose(
      information(bank, theta),
      bank.items.map((item) => trueInformation(item, bank.D, theta)),
      tolerance,
    );
  });

  it.each(METHODS)('%s scores a test as it does at 0', (method) => {
    const around = (mean) => {
      const bank = raschBank([mean - 1, mean + 0.2, mean + 1], { prior: { type: 'normal', mean, sd: 1 } });
      return runTest(bank, { estimator: { method } }, ({ index }) => Number(index < 2)).estimate;
    };
    const atZero = around(0);
    expectClose(around(theta), { theta: theta + atZero.theta, se: atZero.se }, 1e-6);
  });
});
