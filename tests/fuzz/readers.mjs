// Cases that give damaged files and saved tests to their readers.
import { readdirSync, readFileSync } from 'node:fs';
import { createBank, estimate, resumeTest, startTest, verifyTest } from 'ogive';
import { bankToCsv, bankToJson, parseBank, parseResponses } from 'ogive/io';
import { MODELS } from '../unit/support/banks.js';
import { damageText } from './damage.mjs';

function textsIn(name) {
  const folder = new URL(`../fixtures/${name}/`, import.meta.url);
  return readdirSync(folder)
    .sort()
    .map((file) => readFileSync(new URL(file, folder), 'utf8'));
}

const [BANKS, RESPONSES] = ['banks', 'responses'].map(textsIn);

const spoil = (draw, text) => (draw.chance(0.8) ? damageText(draw, text) : Buffer.from(damageText(draw, text)));

function bankFile(judge, inputs) {
  const { draw } = inputs;
  const own = draw.chance(0.3) && judge.call(createBank, inputs.bank());
  const text = (own && judge.call(draw.pick([bankToCsv, bankToJson]), own)) || draw.pick(BANKS);
  const options = draw.some({ model: () => draw.pick(MODELS), attributes: () => spoil(draw, draw.pick(BANKS)) }, 0.15);
  const bank = judge.call(parseBank, spoil(draw, text), options);
  if (!bank) return;
  judge.call(estimate, bank, inputs.responses(bank));
  judge.call(bankToCsv, bank);
  const json = judge.call(bankToJson, bank);
  if (json && !judge.damage)
    judge.require(bankToJson(parseBank(json)) === json, 'a bank changes on its way through JSON');
}

function responseFile(judge, { draw }) {
  const options = draw.some({
    countFrom: () => draw.below(2),
    missing: () => [-9, 99],
    categories: () => 5,
    reverse: () => ['calm'],
  });
  if (draw.chance(0.4)) options.bank = parseBank(readFileSync(new URL('../fixtures/banks/own.json', import.meta.url)));
  judge.call(parseResponses, spoil(draw, draw.pick(RESPONSES)), options);
}

function savedTest(judge, inputs) {
  const bank = judge.call(createBank, inputs.bank());
  const test = bank && judge.call(startTest, bank, inputs.design(bank));
  if (!test) return;
  for (let turn = 0; turn < 3 && test.next(); turn++) test.answer(0);
  for (const text of inputs.draw.list(10, () => damageText(inputs.draw, JSON.stringify(test.save())))) {
    judge.call(verifyTest, bank, text, { design: {} });
    const resumed = judge.call(resumeTest, bank, text);
    if (!resumed) continue;
    if (resumed.history.length > 0 && inputs.draw.chance(0.3)) resumed.undo();
    while (resumed.next()) resumed.answer(1, { seconds: 1 });
    judge.sound('a resumed test', [resumed.save(), resumed.history, resumed.progress]);
  }
}

export const READERS = [bankFile, bankFile, bankFile, responseFile, responseFile, savedTest];
