// Runs R scripts. Only base R is used to pass data, since the environments have nothing else in common.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readJson } from '../../../js/scripts/files.mjs';
import { runStep } from '../../../js/scripts/shell.mjs';
import { ensureRscript } from './install.mjs';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const toCsv = (rows) => rows.map((row) => `${Array.from(row, (value) => value ?? 'NA').join(',')}\n`).join('');

/**
 * Runs a script of this folder on one thread. Each of `inputs`, a number or rows of numbers, is a matrix from
 * `input(name)` there. What it passes to `report(name = values, ...)` comes back as `{ name: number[] }`.
 */
export function runR(environment, script, inputs) {
  const rscript = ensureRscript(environment);
  const folder = mkdtempSync(join(tmpdir(), 'ogive-bench-'));
  try {
    for (const [name, rows] of Object.entries(inputs)) {
      writeFileSync(join(folder, `${name}.csv`), toCsv(Array.isArray(rows) ? rows : [[rows]]));
    }
    const env = { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
    runStep(rscript, ['--vanilla', here('harness.R'), here(script), folder], { env });
    return readJson(join(folder, 'figures.json'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
