import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

const SETUP = `
  import { bankFromMatrix, estimate, startTest } from 'ogive';
  import { simulate } from 'ogive/workers';
  const make = (n) => bankFromMatrix(Array.from({ length: n }, (_, i) => [1.5, i / n - 1, i / n, i / n + 1]), { model: 'GRM' });
  const greedy = { selection: { criterion: 'MEPV' }, stop: { maxItems: 2 } };
  const take = (test, count = Infinity) => {
    while (count-- > 0 && test.next()) test.answer(test.history.length % 4);
    return test;
  };
  const outcome = async (work) => {
    try {
      return await work();
    } catch ({ name, code }) {
      return [name, code];
    }
  };`;

/** The value of `body` in a program whose wasm memories cannot pass 32 MB, or that has no such limit. */
function run(body, flags = ['--wasm-max-mem-pages=512']) {
  const input = `${SETUP} console.log(JSON.stringify(await (async () => { ${body} })()));`;
  const options = { cwd: new URL('.', import.meta.url), encoding: 'utf8', input };
  return JSON.parse(execFileSync(process.execPath, [...flags, '--input-type=module'], options));
}

const REFUSAL = ['OgiveError', 'out-of-memory'];

it('refuses work that does not fit, time after time, and banks and running tests go on', () => {
  const { refusals, interrupted, undisturbed, scores } = run(`
    const [bank, huge] = [make(200), make(10000)];
    const whole = take(startTest(bank, { seed: 1 }));
    const scores = [estimate(bank, { [bank.items[0].id]: 1 })];
    const test = startTest(bank, { seed: 1 });
    const refusals = [];
    for (let round = 0; round < 3; round++) {
      take(test, 2);
      refusals.push(await outcome(() => take(startTest(huge, greedy))));
    }
    scores.push(estimate(bank, { [bank.items[0].id]: 1 }));
    const record = (done) => [done.save(), done.history.map(({ theta }) => theta)];
    return { refusals, interrupted: record(take(test)), undisturbed: record(whole), scores };`);
  expect(refusals).toEqual([REFUSAL, REFUSAL, REFUSAL]);
  expect(interrupted).toEqual(undisturbed);
  expect(scores[1]).toEqual(scores[0]);
});

it('gives every test that fits alone, though together they fill the memory', () => {
  const body = 'return Array.from({ length: 8 }, (_, i) => take(startTest(make(1500 + i), greedy)).estimate);';
  expect(run(body)).toEqual(run(body, []));
});

it('refuses in a worker too, and the next job runs', () => {
  const [before, refusal, after] = run(`
    const study = (bank, design) => outcome(async () => (await simulate(bank, design, { examinees: 4, seed: 1 })).summary.rmse);
    return [await study(make(200), {}), await study(make(10000), greedy), await study(make(200), {})];`);
  expect(refusal).toEqual(REFUSAL);
  expect(before).toBeGreaterThan(0);
  expect(after).toBe(before);
});

it('names the cause when there is no memory to start with', () => {
  expect(run('return outcome(() => startTest(make(5)));', ['--wasm-max-mem-pages=8'])).toEqual(REFUSAL);
});
