import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { calibrate } from 'ogive/calibrate';
import * as workers from 'ogive/workers';
import { expect, it } from 'vitest';
import { answersTo, makeItems } from './pilots.js';

const options = { model: 'GRM' };
const rows = answersTo(makeItems('GRM', 10), 1000, { missing: 0.1 });
const fit = calibrate(rows, options);

it('gives the same bits from nested, flat and keyed rows, and by require', () => {
  const ids = fit.bank.items.map(({ id }) => id);
  const keyed = rows.map((row) => Object.fromEntries(row.map((k, item) => [ids[item], k])));
  expect(
    calibrate(
      Int8Array.from(rows.flat(), (k) => k ?? -1),
      { ...options, ids },
    ),
  ).toEqual(fit);
  expect(calibrate(keyed, options)).toEqual(fit);
  expect(createRequire(import.meta.url)('ogive/calibrate').calibrate(rows, options)).toEqual(fit);
});

it('gives the same bits on a worker, with progress that rises to 1', async () => {
  const shares = [];
  expect(await workers.calibrate(rows, { ...options, onProgress: (share) => shares.push(share) })).toEqual(fit);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares[0]).toBeGreaterThanOrEqual(0);
  expect(shares.at(-1)).toBe(1);
});

it('can be aborted on a worker, and then works again', async () => {
  const controller = new AbortController();
  const reason = new Error('Enough.');
  const long = answersTo(makeItems('GRM', 150), 10_000);
  const onProgress = () => controller.abort(reason);
  await expect(workers.calibrate(long, { ...options, signal: controller.signal, onProgress })).rejects.toBe(reason);
  expect(await workers.calibrate(rows, options)).toEqual(fit);
});

it('rejects on a worker what it would throw', async () => {
  await expect(workers.calibrate(rows.slice(0, 5), options)).rejects.toMatchObject({ code: 'insufficient-data' });
});

it('refuses a pilot that does not fit in memory, and then works again', () => {
  const input = `
    import { calibrate } from 'ogive/calibrate';
    const pilot = (items) => Array.from({ length: 200 }, (_, p) => Array.from({ length: items }, (_, i) => Number((p * (i + 7)) % 101 < p / 2)));
    const outcomes = [10, 1400, 10].map((items) => {
      try {
        return calibrate(pilot(items), { model: '2PL' }).logLikelihood;
      } catch ({ code }) {
        return code;
      }
    });
    console.log(JSON.stringify(outcomes));`;
  const flags = ['--wasm-max-mem-pages=512', '--input-type=module'];
  const output = execFileSync(process.execPath, flags, { cwd: new URL('.', import.meta.url), input });
  const [before, refusal, after] = JSON.parse(output);
  expect(before).toBeLessThan(0);
  expect([refusal, after]).toEqual(['out-of-memory', before]);
});

/** The text of a built file, and of all that it imports. */
function loadedBy(url) {
  const text = readFileSync(url, 'utf8');
  const imports = [...text.matchAll(/(?:from|import)\s*["'](\.[^"']+)["']/g)];
  return [text, ...imports.flatMap(([, path]) => loadedBy(new URL(path, url)))];
}

it("is not loaded by importing 'ogive'", () => {
  // A wasm module is inlined as one long run of base 64.
  const modulesOf = (entry) =>
    new Set(
      loadedBy(new URL(`../../../dist/esm/${entry}`, import.meta.url))
        .join()
        .match(/[\w+/]{20000,}/g),
    );
  const core = modulesOf('index.js');
  // One gives tests, and one does analysis.
  expect(core.size).toBe(2);
  expect([...modulesOf('calibrate/index.js')].filter((module) => !core.has(module))).toHaveLength(1);
});
