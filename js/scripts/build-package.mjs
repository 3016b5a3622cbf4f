// Builds dist/ from js/src. The entries are those of "exports" in package.json: ./name is js/src/name/index.ts.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { asFiles, bundle } from './bundle.mjs';
import { emitDeclarations } from './declarations.mjs';
import { readJson, replaceFolder } from './files.mjs';
import { collectNotices } from './notices.mjs';
import { TaskError } from './shell.mjs';
import { sturdyBuiltins } from './sturdy-builtins.mjs';

/** Each adds its exports to the global `Ogive`. */
const CLASSIC_SCRIPTS = {
  'ogive.global.js': 'js/src/index.ts',
  'element.global.js': 'js/src/element/global.ts',
  'jspsych.global.js': 'js/src/jspsych/global.ts',
};

/** The first screen of a page may need these, so each has a chunk apart from the functions that bring in `analysis`. */
const ONE_PERSON = ['describe/percentile', 'describe/pattern', 'design/rank', 'estimate/estimate'];

/** A page that reads only banks, or only writes results, need not carry the other readers. */
const FILE_JOBS = ['io/banks/index', 'io/responses/index', 'io/results'];

const inFolder = (folder, files) => files.map(([name, content]) => [join(folder, name), content]);

/**
 * A twin of the main entry moves that entry's own code to a shared chunk and leaves it only re-exports. esbuild can then
 * skip the chunk whole; it would otherwise keep the option schemas of functions that are never called.
 */
async function bundleModules(input, chunkFileNames) {
  const chunkOf = (path) => [`shared/${path.replaceAll('/', '-')}`, `js/src/${path}.ts`];
  const apart = Object.fromEntries([...ONE_PERSON, ...FILE_JOBS].map(chunkOf));
  const chunks = await bundle(
    { ...input, ...apart, twin: input.index },
    { format: 'esm', chunkFileNames },
    sturdyBuiltins,
  );
  return chunks.filter(({ name }) => name !== 'twin');
}

/** A classic script is decoded in the charset of its page, and only ASCII reads the same in all of them. */
const asAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

async function classicScript(source, version) {
  const [{ code }] = await bundle(source, { format: 'iife', name: 'api', minify: true, strict: true }, sturdyBuiltins);
  return `/*! Ogive ${version}, MIT licence. See THIRD-PARTY-NOTICES.txt in the package. */
(()=>{${asAscii(code)}
globalThis.Ogive={...globalThis.Ogive,...api}})();
`;
}

export async function buildPackage() {
  if (!existsSync('js/src/generated')) throw new TaskError('The wasm is not built yet. Run `npm run build` once.');
  const { exports, version } = readJson('package.json');
  const entries = Object.keys(exports)
    .filter((subpath) => exports[subpath].import)
    .map((subpath) => join(subpath, 'index'));
  const input = Object.fromEntries(entries.map((entry) => [entry, `js/src/${entry}.ts`]));

  const chunkFileNames = 'shared/[name].js';
  const [esm, cjs, ...scripts] = await Promise.all([
    bundleModules(input, chunkFileNames),
    bundle(input, { format: 'cjs', chunkFileNames, strict: true }, sturdyBuiltins),
    ...Object.entries(CLASSIC_SCRIPTS).map(async ([name, source]) => [name, await classicScript(source, version)]),
  ]);
  const declarations = emitDeclarations(entries);

  replaceFolder('dist', [
    ...inFolder('esm', [...asFiles(esm), ...declarations]),
    // This makes Node and TypeScript read the same file names as CommonJS.
    ['cjs/package.json', '{ "type": "commonjs", "sideEffects": ["./element/index.js"] }\n'],
    ...inFolder('cjs', [...asFiles(cjs), ...declarations]),
    ...scripts,
    ['THIRD-PARTY-NOTICES.txt', collectNotices(esm)],
  ]);
}
