import { estimate, information, probabilities, rankItems, scoreTable } from 'ogive';
import { expect, it } from 'vitest';
import { anyItems, anyRespondent, forAll, real } from './support/arbitraries.js';
import { expectClose } from './support/assertions.js';
import { bankOf, CRITERIA, DICHOTOMOUS_CRITERIA, METHODS, sampleBank } from './support/banks.js';

it.each(['2PL', '3PL', '4PL', 'GPCM', 'GRM', 'MGRM'])(
  '%s items (a, D) and (Da, 1) give the same results',
  async (model) => {
    const dichotomous = model.endsWith('PL');
    const methods = METHODS.filter((method) => dichotomous || method !== 'robust');
    const criteria = CRITERIA.filter((criterion) => dichotomous || !DICHOTOMOUS_CRITERIA.includes(criterion));
    const fields = { items: anyItems(6, [model]), D: real(0.5, 2), theta: real(-4, 4), respond: anyRespondent };
    await forAll(fields, 12, ({ items, D, theta, respond }) => {
      const results = (bank) => {
        const responses = bank.items.map(respond);
        const values = (criterion) => {
          const seed = ['progressive', 'proportional', 'random'].includes(criterion) ? 1 : undefined;
          return rankItems(bank, responses.slice(0, 2), { criterion, seed }).map(({ value }) => value);
        };
        return {
          probabilities: probabilities(bank, theta),
          information: information(bank, theta),
          estimates: methods.map((method) => estimate(bank, responses, { method })),
          jeffreys: estimate(bank, responses, { method: 'MAP', prior: { type: 'jeffreys' } }),
          table: scoreTable(bank),
          criteria: criteria.map(values),
        };
      };
      const absorbed = bankOf(items.map((item) => ({ ...item, a: D * item.a })));
      expectClose(results(bankOf(items, { D })), results(absorbed), { abs: 1e-10, rel: 1e-10 });
    });
  },
);

it('D does not apply to nominal items', () => {
  expect(probabilities(sampleBank('NRM', 5, { D: 1.702 }), 0.7)).toEqual(probabilities(sampleBank('NRM', 5), 0.7));
});
