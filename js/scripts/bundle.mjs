// The one way that the package and the site call the bundler.
import { build } from 'rolldown';

/** Bundles in memory and returns the chunks. An import that cannot be resolved is an error, not an external. */
export async function bundle(input, output) {
  const result = await build({
    input,
    output,
    write: false,
    platform: 'browser',
    transform: { target: 'es2022' },
    checks: { pluginTimings: false },
    onLog: (level, log, report) => report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
  });
  return result.output;
}

export const asFiles = (chunks) => chunks.map((chunk) => [chunk.fileName, chunk.code ?? chunk.source]);
