import { estimate, scoreBatch, simulate, startTest } from 'ogive';
import { historyToCsv, resultsToCsv } from 'ogive/io';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { expectClose } from '../support/assertions.js';
import { sampleBank } from '../support/banks.js';

const bank = sampleBank('GRM', 3, { scale: { mean: 50, sd: 10 } });
const recordsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const rows = [[1, 2, 0], [], [0, 1, 1]];

it.each([
  ['estimates', rows.map((row) => estimate(bank, row))],
  ['a batch', scoreBatch(bank, rows)],
])('a person with no answers has no score in the export of %s', (_, results) => {
  const [scored, unscored] = recordsOf(resultsToCsv(results));
  expect(Object.keys(unscored).filter((column) => unscored[column])).toEqual(['person', 'answered', 'flags']);
  expect(Object.keys(scored).filter((column) => !scored[column])).toEqual(['flags']);
});

it('nor a class, nor a running score after skips alone', () => {
  const test = startTest(bank, { stop: { classification: { cuts: [0] } } });
  while (test.next()) test.skip();
  expect(recordsOf(resultsToCsv([test.estimate]))).toMatchObject([{ theta: '', class: '', decided: '' }]);
  expect(recordsOf(historyToCsv(test.history)).map(({ theta, se }) => theta + se)).toEqual(['', '', '']);
});

it('nor in the summary of a simulation', () => {
  const summary = (responses, thetas) => simulate(bank, {}, { responses, thetas, seed: 1 }).summary;
  const { bias, rmse, meanSe, reliability, coverage } = summary([rows[0], rows[2]], [1, -1]);
  expectClose(
    summary(rows, [1, 3, -1]),
    { examinees: 3, unanswered: 1, bias, rmse, meanSe, reliability, coverage },
    1e-12,
  );
});
