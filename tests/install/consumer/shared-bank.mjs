// Reads a bank by import or by require, as the first argument says, and uses it in every entry loaded as the second does.
import './take.js';
import { createRequire } from 'node:module';

const loaders = { import: (name) => import(name), require: createRequire(import.meta.url) };
const [maker, user] = process.argv.slice(2).map((way) => loaders[way]);
const bank = (await maker('ogive/io')).parseBank(sample.csv);
const ogive = await user('ogive');

const node = (await user('ogive/jspsych')).adaptiveTimeline(bank, sample.design, (item) => ({ id: item.id }));
const [loop] = node.timeline;
for (let more = loop.conditional_function(); more; more = loop.loop_function()) {
  const [trial] = loop.timeline;
  trial.on_finish({ response: sample.answers[trial.id] });
}

const { rows } = ogive.generateResponses(bank, { examinees: 300, seed: 1 });
const ids = bank.items.map(({ id }) => id);
const anchored = (await user('ogive/calibrate')).calibrate(rows, { model: 'PCM', ids, anchors: bank });
const io = await user('ogive/io');

console.log(
  JSON.stringify({
    ogive: sample.take(ogive, bank),
    io: sample.take(ogive, io.parseBank(io.bankToCsv(bank))),
    jspsych: sample.outcome(node.test),
    calibrate: sample.take(ogive, ogive.createBank({ items: anchored.bank.items })),
    workers: await sample.replay((await user('ogive/workers')).simulate, bank),
  }),
);
