// The one way that the package and the site call the bundler.
import { dirname, resolve } from 'node:path';
import { build } from 'rolldown';

const SOURCE = '?source';
const WASM_AS_TEXT = /[\w+/]{10000,}=*/;

/** `import code from './module.ts?source'` gives that module, bundled as a classic script, as text. */
const moduleAsText = {
  name: 'module-as-text',
  resolveId: (id, importer) => (id.endsWith(SOURCE) ? resolve(dirname(importer), id) : null),
  async load(id) {
    if (!id.endsWith(SOURCE)) return null;
    const [{ code, moduleIds }] = await bundle(id.slice(0, -SOURCE.length), {
      format: 'iife',
      minify: true,
      strict: true,
    });
    // A page may run the same wasm on its own thread, so the text shares that one copy.
    const wasm = moduleIds.find((path) => path.includes('/generated/'));
    const parts = code.split(WASM_AS_TEXT);
    if (!wasm || parts.length !== 2) return { code: `export default ${JSON.stringify(code)};`, moduleType: 'js' };
    const shared = `import { packed } from ${JSON.stringify(wasm)};
      export default /* @__PURE__ */ ${JSON.stringify(parts)}.join(packed);`;
    return { code: shared, moduleType: 'js' };
  },
};

/** Bundles in memory and returns the chunks. An import that cannot be resolved is an error, not an external. */
export async function bundle(input, output, { plugins = [], inject } = {}) {
  const result = await build({
    input,
    output,
    plugins: [moduleAsText, ...plugins],
    write: false,
    platform: 'browser',
    transform: { target: 'es2022', inject },
    checks: { pluginTimings: false },
    onLog: (level, log, report) => report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
  });
  return result.output;
}

export const asFiles = (chunks) => chunks.map((chunk) => [chunk.fileName, chunk.code ?? chunk.source]);
