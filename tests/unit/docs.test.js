import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { apiReference } from '../../js/scripts/api-reference.mjs';
import { readText } from '../../js/scripts/files.mjs';

const docs = readdirSync('docs').filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', 'CHANGELOG.md', ...docs.map((name) => `docs/${name}`)];

const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, capture]) => capture);
const proseOf = (page) => readText(page).replace(/^```.*?^```/gms, '');

/** The file is inside the package, so that `ogive` names the built one. */
async function outputOf(name, code) {
  mkdirSync('build/samples', { recursive: true });
  const path = `build/samples/${name}.mjs`;
  writeFileSync(path, code);
  return (await promisify(execFile)(process.execPath, [path])).stdout;
}

/** A comment beside a `console.log`, or on the lines straight after it, states lines of output. */
function statedLines(code) {
  const comments = captures(code, /console\.log\(.*?\);((?:\n? *\/\/ .*)+)/g);
  return comments.flatMap((comment) => captures(comment, /\/\/ (.*)/g));
}

/** Matches these whole lines in this order. An ellipsis stands for any text. */
function patternOf(lines) {
  const escaped = lines.map((line) => line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('…', '.*'));
  return new RegExp(escaped.map((line) => `^${line}$`).join('[^]+'), 'm');
}

function anchorsOf(page) {
  const anchors = new Set();
  for (const heading of captures(proseOf(page), /^#+ (.*)/gm)) {
    const slug = heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-');
    let anchor = slug;
    for (let count = 1; anchors.has(anchor); count++) anchor = `${slug}-${count}`;
    anchors.add(anchor);
  }
  return anchors;
}

describe.each(PAGES)('%s', (page) => {
  const samples = page === 'docs/api.md' ? [] : captures(readText(page), /^```js\n(.*?)^```/gms);

  it.each(samples.map((code, index) => [index + 1, code]))('sample %d prints what it states', async (number, code) => {
    expect(await outputOf(`${basename(page, '.md')}-${number}`, code)).toMatch(patternOf(statedLines(code)));
  });

  it('links to files and headings that exist', () => {
    const links = new Set(captures(proseOf(page), /\]\((?!\w+:)([^)\s]+)\)/g));
    const broken = [...links].filter((link) => {
      const [file, anchor] = link.split('#');
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).has(anchor));
    });
    expect(broken).toEqual([]);
  });
});

it('the README lists every page', () => {
  const readme = readText('README.md');
  expect(docs.filter((name) => !readme.includes(`](docs/${name})`))).toEqual([]);
});

it('the architecture page names files that exist', () => {
  const paths = captures(readText('docs/architecture.md'), /`((?:cpp|js|tests|web)\/[^`]+)`/g);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

it('the API reference is up to date', () => {
  expect(readText('docs/api.md'), 'Regenerate it with `npm run docs`').toBe(apiReference());
});
