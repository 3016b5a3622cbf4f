// Calls to every entry, written so that they themselves need nothing that Prototype.js replaces.
import * as ogive from 'ogive';
import { calibrate } from 'ogive/calibrate';
import { computeEapPcm } from 'ogive/catr';
import { bankToCsv, parseBank, parseResponses, responsesToCsv, resultsToCsv } from 'ogive/io';
import * as workers from 'ogive/workers';

export async function run(input) {
  const bank = ogive.createBank(input);
  const test = ogive.startTest(bank, { seed: 1, stop: { maxItems: 4 } });
  while (test.next()) test.answer(test.history.length % 3);
  const answers = { q0: 2, q3: 1 };
  const { rows } = ogive.generateResponses(bank, { examinees: 300, seed: 1 });
  const itemIds = bank.items.map(({ id }) => id);
  const file = responsesToCsv({ personIds: rows.map((_, i) => `p${i}`), itemIds, rows });
  return {
    saved: test.save(),
    resumed: ogive.resumeTest(bank, test.save()).estimate,
    ranked: ogive.rankItems(bank, answers),
    density: ogive.posteriorDensity(bank, answers),
    fit: ogive.personFit(bank, answers),
    table: ogive.scoreTable(bank),
    modal: ogive.modalCategories(bank),
    bankFile: bankToCsv(parseBank(bankToCsv(bank))),
    results: resultsToCsv(ogive.scoreBatch(bank, parseResponses(file, { bank, coding: 'scores' }).rows)),
    study: (await workers.simulate(bank, {}, { examinees: 50, seed: 1, workers: 2 })).summary,
    fitted: calibrate(rows, { model: 'GPCM' }).bank,
    catr: computeEapPcm([[0, 1]], [2]),
  };
}
