// Seeded pilot data, and a judge of the banks that are fitted to it.
import { createBank, generateResponses, probabilities } from 'ogive';
import { makeItems } from './banks.mjs';

export const pilotRows = (model, people, items) =>
  generateResponses(createBank({ items: makeItems(model, items) }), { examinees: people, seed: 1 }).rows;

/** Without a prior, guessing is determined only by hard, steep items and many people. */
export function guessingRows(people, count) {
  const items = makeItems('3PL', count).map((item, i) => ({ ...item, a: item.a + 0.8, b: i / count }));
  return generateResponses(createBank({ items }), { examinees: people, seed: 1 }).rows;
}

const NODES = Array.from({ length: 401 }, (_, q) => (q - 200) / 25);

/** The marginal log-likelihood of complete rows, on one fine grid whoever fitted the bank. */
export function fineLogLikelihood(bank, rows) {
  const { mean, sd } = bank.prior;
  const logs = NODES.map((z) => probabilities(bank, mean + sd * z).map((item) => item.map(Math.log)));
  const weight = (NODES[1] - NODES[0]) / Math.sqrt(2 * Math.PI);
  return rows.reduce((total, row) => {
    const terms = NODES.map((z, q) => row.reduce((sum, answer, item) => sum + logs[q][item][answer], (-z * z) / 2));
    const top = Math.max(...terms);
    return total + top + Math.log(weight * terms.reduce((sum, term) => sum + Math.exp(term - top), 0));
  }, 0);
}
