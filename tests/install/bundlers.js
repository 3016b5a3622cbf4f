// Each bundler with its production defaults. It writes `entries` to the folder `out` and returns its warnings.
import { basename, extname } from 'node:path';
import { promisify } from 'node:util';
import { requireTool } from './fixtures.js';

/** Vite, set to work in `root` and to add whatever it would warn of to `warnings`. */
export function viteIn(root, warnings) {
  const vite = requireTool('vite');
  const note = (message) => warnings.push(message);
  const customLogger = { ...vite.createLogger('silent'), warn: note, warnOnce: note, error: note };
  return [vite, { root, configFile: false, logLevel: 'warn', customLogger }];
}

export const bundlers = {
  async Vite(root, entries, out) {
    const warnings = [];
    const [vite, settings] = viteIn(root, warnings);
    const rolldownOptions = { input: `${root}/${entries[0]}`, output: { entryFileNames: '[name].js' } };
    await vite.build({ ...settings, base: './', build: { outDir: out, rolldownOptions } });
    return warnings;
  },

  async webpack(context, [first], out) {
    const entry = { [basename(first, extname(first))]: `./${first}` };
    const settings = { mode: 'production', context, entry, output: { path: `${context}/${out}` } };
    const { errors, warnings } = (await promisify(requireTool('webpack'))(settings)).compilation;
    return [...errors, ...warnings].map(({ message }) => message);
  },

  // Unlike the others, esbuild does not follow `new Worker`, so it needs every entry.
  async esbuild(absWorkingDir, entryPoints, outdir) {
    const settings = { absWorkingDir, entryPoints, outdir, bundle: true, minify: true, format: 'esm' };
    return (await requireTool('esbuild').build(settings)).warnings;
  },
};
