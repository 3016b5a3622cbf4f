// Builds web/dist on the built package. Scripts and styles are named by their content, so versions cannot mix.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { bundle } from './bundle.mjs';
import { classicChunks } from './classic-chunks.mjs';
import { listFiles, readText, replaceFolder } from './files.mjs';
import { collectNotices } from './notices.mjs';

const STYLES = ['base', 'controls', 'shell', 'data', 'views'];

const digest = (...parts) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 10);
const hashedFile = (name, extension, content) => [`${name}-${digest(content)}.${extension}`, content];
const fill = (template, values) => template.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]);

async function script(input, intro) {
  const [{ code }] = await bundle(input, { format: 'iife', minify: true, strict: true, intro });
  return code;
}

const packageNotices = () => `== ogive ==\n\n${readText('LICENSE')}\n${readText('dist/THIRD-PARTY-NOTICES.txt')}`;

/** The notices of the package and of the site's own libraries, each once. */
function notices(chunks) {
  const sections = [packageNotices(), collectNotices(chunks)]
    .flatMap((text) => text.split(/^(?=== )/m))
    .map((section) => section.trim());
  return `${[...new Set(sections)].join('\n\n')}\n`;
}

export async function buildSite() {
  // A downloaded test is a copy of the package, so it carries the package's notices.
  const app = await classicChunks('web/src/main.tsx', (chunk) =>
    chunk.moduleIds.some((id) => id.endsWith('page.ts')) ? `const NOTICES = ${JSON.stringify(packageNotices())};` : '',
  );
  const loader = hashedFile('loader', 'js', await script('web/src/boot/loader.ts'));
  const fallback = hashedFile('fallback', 'js', readText('web/src/boot/fallback.js'));
  const styles = hashedFile('style', 'css', STYLES.map((name) => readText(`web/src/styles/${name}.css`)).join('\n'));
  const assets = [
    ...app.files,
    fallback,
    loader,
    styles,
    ...listFiles('web/public').map((name) => [name, readFileSync(`web/public/${name}`)]),
    ['THIRD-PARTY-NOTICES.txt', notices(app.chunks)],
  ];
  const template = readText('web/index.html');
  const version = digest(template, ...assets.flat());
  const scripts = [fallback[0], loader[0], ...app.first]
    .map((name) => `<script src="${name}" defer></script>`)
    .join('');
  const page = fill(template, { version, styles: styles[0] }).replace('</head>', `${scripts}</head>`);
  const release = `const RELEASE = ${JSON.stringify({ version, files: assets.map(([name]) => name) })};`;
  replaceFolder('web/dist', [
    ...assets,
    ['index.html', page],
    ['service-worker.js', await script('web/src/boot/service-worker.ts', release)],
  ]);
}
