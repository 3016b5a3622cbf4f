import { gzipSync } from 'node:zlib';
import { listFiles, readText } from '../../js/scripts/files.mjs';
import { bundlers } from './bundlers.js';
import { expect, test } from './fixtures.js';
import { EXPECTED } from './project.js';

const MOST_GZIPPED_BYTES = 72_000;
const WASM_AS_TEXT = /[\w+/]{10000,}/g;

/** For each entry that the bundle must leave out, text of it that survives minifying. */
const MARKERS = { calibrate: 'packedAnchors', io: 'UndetectableDelimiter', workers: 'node:worker_threads' };

for (const [name, bundle] of Object.entries(bundlers)) {
  test(`${name}'s bundle for giving a test is small, and holds no other entry`, async ({ project }) => {
    const out = `${name}-test-only`;
    expect(await bundle(project.folder, ['src/test-only.js'], out)).toEqual([]);
    expect(listFiles(project.path(out))).toEqual(['test-only.js']);
    const loads = ['--require=./take.js', `--require=./${out}/test-only.js`];
    expect(project.node(...loads, '--print', 'sample.take(Ogive)').stdout).toBe(EXPECTED);

    const code = readText(project.path(`${out}/test-only.js`));
    const modules = project.path('node_modules/ogive/dist/esm');
    const source = listFiles(modules)
      .map((file) => readText(`${modules}/${file}`))
      .join('');
    for (const marker of Object.values(MARKERS)) {
      expect([source.includes(marker), code.includes(marker)], marker).toEqual([true, false]);
    }
    expect(code.match(WASM_AS_TEXT).length).toBe(1);

    const { length } = gzipSync(code, { level: 9 });
    console.log(`${name}: ${Buffer.byteLength(code)} bytes, ${length} gzipped`);
    expect(length).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
  });
}
