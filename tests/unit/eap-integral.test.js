import { estimate, scoreTable } from 'ogive';
import { describe, it } from 'vitest';
import { anyItems, anyRespondent, forAll, PRIORS, scaling } from './support/arbitraries.js';
import { expectClose } from './support/assertions.js';
import { bankOf, MODELS, sampleBank } from './support/banks.js';
import { truePosterior, trueScoreTable } from './support/oracle.js';
import { highest, lowest, personAt, runTest } from './support/respondents.js';

function expectTrueIntegral(bank, respond) {
  const responses = bank.items.map(respond);
  const expected = truePosterior(bank, responses);
  expectClose(estimate(bank, responses), expected, 1e-6);
  expectClose(runTest(bank, { stop: {} }, ({ index }) => responses[index]).estimate, expected, 1e-6);
}

describe.each(Object.entries(PRIORS))('under a %s prior, the true integral is', (_, prior) => {
  it('the EAP of a pattern and of a live test', async () => {
    await forAll(
      { items: anyItems(8), D: scaling, prior, respond: anyRespondent },
      30,
      ({ items, respond, ...settings }) => {
        expectTrueIntegral(bankOf(items, settings), respond);
      },
    );
  });

  it('each row of a score table', async () => {
    await forAll({ items: anyItems(3), D: scaling, prior }, 10, ({ items, ...settings }) => {
      const bank = bankOf(items, settings);
      expectClose(scoreTable(bank), trueScoreTable(bank), 1e-6);
    });
  });
});

it.each(MODELS)('the EAP of 25 %s items is the true integral, for extreme patterns too', (model) => {
  for (const respond of [lowest, highest, personAt(1)]) expectTrueIntegral(sampleBank(model, 25), respond);
});
