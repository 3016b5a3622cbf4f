import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import * as imported from 'ogive';
import * as importedWorkers from 'ogive/workers';
import { describe, expect, it } from 'vitest';
import { sampleItems } from '../support/banks.js';

const require = createRequire(import.meta.url);
const design = { selection: { randomesque: 3 }, stop: { classification: { cuts: [0] }, maxItems: 10 } };
const cohort = { examinees: 1003, seed: 1 };
// Minutes of work, so only an abort can end it within the test's time.
const endless = [{ selection: { criterion: 'MEI', estimator: 'WL' } }, { examinees: 1e6, seed: 1 }];

describe.each([
  ['import', imported, importedWorkers],
  ['require', require('ogive'), require('ogive/workers')],
])('through %s', (_, here, pool) => {
  const bankOf = (model) =>
    here.createBank({ items: sampleItems(model, 40).map((item, id) => ({ id, ...item, text: `Item ${id}` })) });
  const bank = bankOf('mixed');
  const expected = here.simulate(bank, design, cohort);
  const stillWorks = async () => expect(await pool.simulate(bank, design, { ...cohort, workers: 2 })).toEqual(expected);

  it.each([1, 2, 3])('%d workers give the bits of the main thread', async (workers) => {
    const generate = { ...cohort, missing: 0.2 };
    const { rows, trueTheta } = here.generateResponses(bank, generate);
    const same = async (name, ...args) =>
      expect(await pool[name](bank, ...args.slice(0, -1), { ...args.at(-1), workers })).toEqual(
        here[name](bank, ...args),
      );
    await same('generateResponses', generate);
    await same('scoreBatch', rows, { method: 'WL', personFit: true });
    await same('scoreBatch', [], {});
    await same('simulate', design, { ...cohort, first: 7, traces: true });
    await same('simulate', design, { responses: rows, thetas: trueTheta, seed: 2 });
    await same('simulate', design, { ...cohort, exposureControl: { ceiling: 0.4 } });
    await same('tuneExposure', design, { ceiling: 0.4, examinees: 500, seed: 1 });
  });

  it.each([1, 2])('progress rises to 1 on %d workers', async (workers) => {
    const shares = [];
    await pool.simulate(bank, design, { examinees: 20_000, workers, onProgress: (share) => shares.push(share) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares[0]).toBeGreaterThanOrEqual(0);
    expect(shares.at(-1)).toBe(1);
  });

  it('rejects with the reason of a signal that is already aborted', async () => {
    await expect(pool.simulate(bank, design, { ...cohort, signal: AbortSignal.abort('no') })).rejects.toBe('no');
  });

  it.each([1, 2])('aborts running work on %d workers, and reports no more progress', async (workers) => {
    const controller = new AbortController();
    const shares = [];
    const onProgress = (share) => {
      shares.push(share);
      controller.abort();
    };
    const running = pool.simulate(bank, endless[0], { ...endless[1], workers, signal: controller.signal, onProgress });
    await expect(running).rejects.toMatchObject({ name: 'AbortError' });
    await stillWorks();
    expect(shares).toHaveLength(1);
    expect(shares[0]).toBeLessThan(1);
  });

  it('aborts a queued job without waiting for the one before it', async () => {
    const [first, second] = [new AbortController(), new AbortController()];
    const start = ({ signal }) => pool.simulate(bank, endless[0], { ...endless[1], workers: 1, signal });
    const [running, queued, last] = [start(first), start(second), stillWorks()];
    second.abort('second');
    await expect(queued).rejects.toBe('second');
    first.abort('first');
    await expect(running).rejects.toBe('first');
    await last;
  });

  it('rejects with what onProgress throws', async () => {
    const onProgress = () => {
      throw new RangeError('from the caller');
    };
    await expect(pool.simulate(bank, design, { ...cohort, onProgress })).rejects.toThrow(RangeError);
    await stillWorks();
  });

  it.each([
    ['invalid-option', () => pool.simulate(bank, design, { ...cohort, workers: 0 })],
    ['invalid-option', () => pool.simulate(bank, design, { ...cohort, signal: {} })],
    ['invalid-option', () => pool.tuneExposure(bank, {}, { ceiling: 0.1, examinees: 500 })],
    ['invalid-response', () => pool.scoreBatch(bank, [[99]])],
    ['limit-exceeded', () => pool.generateResponses(bank, { examinees: 1e9 })],
  ])('rejects with an OgiveError of the code %s', async (code, call) => {
    const error = await call().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(here.OgiveError);
    expect(error.code).toBe(code);
  });

  it('keeps concurrent jobs on different banks apart', async () => {
    const banks = [bank, bankOf('GRM'), bank, bankOf('3PL')];
    const results = await Promise.all(banks.map((own) => pool.simulate(own, design, { ...cohort, workers: 2 })));
    expect(results).toEqual(banks.map((own) => here.simulate(own, design, cohort)));
  });

  it("leaves the caller's arrays usable, and ignores later changes to them", async () => {
    const { rows } = here.generateResponses(bank, { ...cohort, flat: true });
    const scores = here.scoreBatch(bank, rows);
    const pending = pool.scoreBatch(bank, rows, { workers: 2 });
    rows.fill(0);
    expect(await pending).toEqual(scores);
    expect(rows).toHaveLength(cohort.examinees * 40);
  });
});

it.each([
  ['module', 'await import'],
  ['commonjs', 'require'],
])('a %s process waits for its jobs, and then nothing keeps it alive', (type, load) => {
  const script = `(async () => {
    const [{ bankFromMatrix }, { simulate }] = [${load}('ogive'), ${load}('ogive/workers')];
    const bank = bankFromMatrix([[-1, 0], [0, 1]], { model: 'PCM' });
    const controller = new AbortController();
    const options = { examinees: 1e6, signal: controller.signal, onProgress: () => controller.abort() };
    await simulate(bank, {}, options).catch(({ name }) => console.log(name));
    console.log((await simulate(bank, {}, { examinees: 500, workers: 2 })).summary.examinees);
    // Idle workers close after ten seconds; this fires first only if they hold the process until then.
    setTimeout(() => console.log('held'), 9000).unref();
  })()`;
  const output = execFileSync(process.execPath, [`--input-type=${type}`, '-e', script], {
    encoding: 'utf8',
    timeout: 50_000,
  });
  expect(output).toBe('AbortError\n500\n');
});
