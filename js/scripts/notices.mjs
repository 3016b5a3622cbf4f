// Collects the licence notices of the code that is bundled or compiled into the package.
import { readdirSync } from 'node:fs';
import { readText } from './files.mjs';

/** The notices of the npm packages in these chunks, then those of the wasm. */
export function collectNotices(chunks) {
  // read-excel-file holds a copy of saxen, whose licence is in saxen's own package.
  const modules = chunks
    .flatMap((chunk) => chunk.moduleIds ?? [])
    .map((path) => path.replace('/read-excel-file/modules/saxen/', '/saxen/'));
  const packages = new Map(
    modules.flatMap((path) => {
      const match = path.match(/^.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/);
      return match ? [[match[1], match[0]]] : [];
    }),
  );
  const notices = [...packages].sort().map(([name, folder]) => {
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return `== ${name} ==\n\n${readText(`${folder}/${licence}`).trim()}\n`;
  });
  return [...notices, readText('js/scripts/wasm-notices.txt')].join('\n');
}
