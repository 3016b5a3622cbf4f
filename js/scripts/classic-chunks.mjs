// Splits an app into classic scripts, because browsers refuse modules from file://. web/src/boot/loader.ts joins them.
import { bundle } from './bundle.mjs';

/** The chunks that must be there before this one can run. */
function requirementsOf(chunk, chunks) {
  const names = new Set(chunk.imports);
  for (const name of names)
    for (const next of chunks.find(({ fileName }) => fileName === name).imports) names.add(next);
  return [...names];
}

/** Returns the chunks, their `[name, content]` files, and the names of those that a page starts with, in order. */
export async function classicChunks(input, intro) {
  const fileNames = '[name]-[hash].js';
  const chunks = await bundle(input, {
    format: 'cjs',
    dynamicImportInCjs: false,
    entryFileNames: fileNames,
    chunkFileNames: fileNames,
    intro,
    minify: true,
    strict: true,
  });
  const files = chunks.map((chunk) => {
    const [name, requirements] = [chunk.fileName, requirementsOf(chunk, chunks)].map((part) => JSON.stringify(part));
    const definition = `ogiveChunks.define(${name},${requirements},function(require,exports,module){${chunk.code}\n});`;
    return [chunk.fileName, chunk.isEntry ? `${definition}ogiveChunks.require(${name});` : definition];
  });
  const entry = chunks.find(({ isEntry }) => isEntry);
  return { chunks, files, first: [...requirementsOf(entry, chunks), entry.fileName] };
}
