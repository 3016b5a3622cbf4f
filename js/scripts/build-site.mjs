// Builds web/dist on the built package.
import { asFiles, bundle } from './bundle.mjs';
import { readText, replaceFolder } from './files.mjs';

export async function buildSite() {
  // A classic script, because browsers refuse modules from file://.
  const script = await bundle('web/src/main.ts', { format: 'iife', minify: true, strict: true });
  replaceFolder('web/dist', [
    ...asFiles(script),
    ['index.html', readText('web/index.html')],
    ['style.css', readText('web/src/style.css')],
    ['THIRD-PARTY-NOTICES.txt', readText('dist/THIRD-PARTY-NOTICES.txt')],
  ]);
}
