// Calibrates from a small pilot, and then tests new people with the fitted bank.
import { createBank, generateResponses, simulate } from 'ogive';
import { calibrate } from 'ogive/calibrate';

const NEW_PEOPLE = 1000;

/** Each person answers `length` items in a row, starting five further on than the last person did. */
export const rotated = (rows, length) =>
  rows.map((row, person) => row.map((k, item) => ((item + 5 * person) % row.length < length ? k : null)));

/**
 * Over `pilots` seeded pilots: how many gave a usable bank, the mean coverage of the 95% intervals of adaptive tests with
 * those banks, and their largest |b|. `length` is the number of items that each person of a pilot answers.
 */
export function pilotOutcomes(items, { people, length = items.length, pilots = 20, priors }) {
  const truth = createBank({ items });
  const { rows: responses, trueTheta: thetas } = generateResponses(truth, { examinees: NEW_PEOPLE, seed: 999 });
  const { categories } = truth.items[0];
  const outcome = { usable: 0, coverage: 0, farthest: 0 };
  for (let seed = 1; seed <= pilots; seed++) {
    const rows = rotated(generateResponses(truth, { examinees: people, seed }).rows, length);
    const { bank, converged } = calibrate(rows, { model: items[0].model, categories, priors });
    if (!converged) continue;
    outcome.usable++;
    outcome.coverage += simulate(bank, { stop: { se: 0.35, maxItems: 25 } }, { responses, thetas }).summary.coverage;
    outcome.farthest = Math.max(outcome.farthest, ...bank.items.map(({ b = 0 }) => Math.abs(b)));
  }
  return { ...outcome, coverage: outcome.coverage / outcome.usable };
}
