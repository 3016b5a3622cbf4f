import { type Bank, generateResponses } from 'ogive';
import { type ParseResponsesOptions, responsesToCsv } from 'ogive/io';

export const SAMPLE_NAME = 'simulated-responses.csv';
export const SAMPLE_OPTIONS: ParseResponsesOptions = { coding: 'scores', countFrom: 0 };

const MOST_CELLS = 200_000;

/** Simulated answers to the bank, as CSV. */
export function sampleResponses(bank: Bank, people = 200): string {
  const examinees = Math.min(people, Math.ceil(MOST_CELLS / bank.items.length));
  const { rows } = generateResponses(bank, { examinees, seed: 1, missing: 0.05 });
  return responsesToCsv({
    personIds: rows.map((_, i) => `sim-${i + 1}`),
    itemIds: bank.items.map(({ id }) => id),
    rows,
  });
}
