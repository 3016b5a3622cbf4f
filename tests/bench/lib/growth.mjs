// Jobs whose size can be turned up. Run with a job's name and a size, it prints the cost as JSON: a process of its own
// keeps one job's memory out of the next one's figure.
import { createBank, generateResponses, resumeTest, scoreBatch, simulate, startTest } from 'ogive';
import { bankToCsv, parseBank, parseResponses, responsesToCsv } from 'ogive/io';
import { makeItems } from './banks.mjs';

const bankOf = (size) => createBank({ items: makeItems('mixed', size) });
const rowsOf = (bank, examinees) => generateResponses(bank, { examinees, seed: 1 }).rows;

function longTest(length, method) {
  const bank = bankOf(50_000);
  const [row] = generateResponses(bank, { thetas: [0.5], seed: 1 }).rows;
  return () => {
    const test = startTest(bank, { estimator: { method }, stop: { maxItems: length } });
    while (test.next()) test.answer(row[test.next().index]);
    return test;
  };
}

const job = (sizes, prepare) => ({ sizes, prepare });
const LENGTHS = [1000, 10_000];

/** `prepare(size)` is not measured; the function that it returns is. */
export const JOBS = {
  'Bank and its first test, items': job([20_000, 200_000], (size) => {
    const items = makeItems('mixed', size);
    return () => {
      const test = startTest(createBank({ items }));
      while (test.next()) test.answer(1);
    };
  }),
  ...Object.fromEntries(
    ['EAP', 'ML', 'MAP', 'WL'].map((method) => [
      `Live test by ${method}, answers`,
      job(method === 'EAP' ? LENGTHS : [200, 2000], (size) => longTest(size, method)),
    ]),
  ),
  'Save and resume, answers': job(LENGTHS, (size) => {
    const test = longTest(size, 'EAP')();
    return () => resumeTest(test.bank, JSON.stringify(test.save()));
  }),
  'Undo all, answers': job(LENGTHS, (size) => {
    const test = longTest(size, 'EAP')();
    return () => Array.from({ length: size }, () => test.undo());
  }),
  'Batch on 40 items, people': job([100_000, 1_000_000], (examinees) => {
    const bank = bankOf(40);
    const { rows } = generateResponses(bank, { examinees, seed: 1, flat: true });
    return () => scoreBatch(bank, rows);
  }),
  'Simulation on 1,000 items, people': job([100_000, 1_000_000], (examinees) => {
    const bank = bankOf(1000);
    return () => simulate(bank, {}, { examinees, seed: 1 });
  }),
  'Bank file, items': job([10_000, 100_000], (size) => {
    const text = bankToCsv(bankOf(size));
    return () => parseBank(text);
  }),
  'Answers file of 40 items, people': job([20_000, 200_000], (size) => {
    const bank = bankOf(40);
    const rows = rowsOf(bank, size);
    const text = responsesToCsv({
      personIds: rows.map((_, i) => `p${i}`),
      itemIds: bank.items.map(({ id }) => id),
      rows,
    });
    return () => parseResponses(text, { bank });
  }),
};

const [name, size] = process.argv.slice(2);
if (Object.hasOwn(JOBS, name)) {
  const work = JOBS[name].prepare(Number(size));
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify({ seconds: (user + system) / 1e6, megabytes: process.resourceUsage().maxRSS / 1024 }));
}
