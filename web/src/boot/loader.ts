// Runs the site's chunks, which are CommonJS in classic scripts. They share one copy of every module, the core included.

interface Module {
  exports: unknown;
}
type Factory = (require: (path: string) => unknown, exports: unknown, module: Module) => void;

const chunks = new Map<string, { requirements: string[]; factory: Factory; module?: Module }>();
const downloads = new Map<string, Promise<unknown>>();

function download(name: string): Promise<unknown> | undefined {
  if (chunks.has(name) || downloads.has(name)) return downloads.get(name);
  const done = new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: name, onload: resolve });
    script.onerror = () => {
      downloads.delete(name);
      reject(new Error('This part of the site could not be loaded. Check your connection, or reload the page.'));
    };
    document.head.append(script);
  });
  downloads.set(name, done);
  return done;
}

/** A promise if the chunk is not here yet. Only `import()` meets that, as static imports are loaded beforehand. */
function requireChunk(path: string): unknown {
  const name = path.replace('./', '');
  const chunk = chunks.get(name);
  const missing = chunk ? chunk.requirements.filter((other) => !chunks.has(other)) : [name];
  if (!chunk || missing.length > 0) {
    return Promise.all(missing.map(download)).then(() => {
      // Some servers answer for a missing file with another page.
      if (!missing.every((other) => chunks.has(other))) throw new Error('The site has changed. Reload the page.');
      return requireChunk(name);
    });
  }
  if (!chunk.module) {
    chunk.module = { exports: {} };
    chunk.factory(requireChunk, chunk.module.exports, chunk.module);
  }
  return chunk.module.exports;
}

const define = (name: string, requirements: string[], factory: Factory) => chunks.set(name, { requirements, factory });

Object.assign(globalThis, { ogiveChunks: { define, require: requireChunk } });

export {};
