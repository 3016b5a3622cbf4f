// Writes docs/api.md from the built package's declarations and their doc comments.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseSync } from 'rolldown/utils';
import { readJson, readText } from './files.mjs';

const TARGET = 'docs/api.md';
const BIOME = 'node_modules/@biomejs/biome/bin/biome';
const LIFECYCLE = ['constructor', 'connectedCallback', 'disconnectedCallback', 'attributeChangedCallback'];

const nameOf = (node) => (node?.id ?? node?.declarations?.[0].id)?.name;
const withoutStars = (comment) => comment.value.replace(/^ *\* ?/gm, '').trim();

/** One declaration file. */
class Module {
  static #opened = new Map();

  static open(path) {
    if (!Module.#opened.has(path)) Module.#opened.set(path, new Module(path));
    return Module.#opened.get(path);
  }

  #symbols = new Map();

  constructor(path) {
    this.path = path;
    this.source = readText(path);
    const { program, comments } = parseSync(path, this.source);
    this.statements = program.body;
    this.comments = comments;
    for (const statement of program.body) {
      const node = statement.declaration ?? statement;
      const name = nameOf(node);
      if (!name) continue;
      if (!this.#symbols.has(name))
        this.#symbols.set(name, { name, module: this, doc: this.doc(statement), nodes: [] });
      this.#symbols.get(name).nodes.push(node);
    }
  }

  #follow(statement) {
    return Module.open(posix.join(posix.dirname(this.path), statement.source.value.replace(/\.js$/, '.d.ts')));
  }

  /** The declarations that a name stands for here, if they are the package's own. */
  find(name) {
    for (const statement of this.statements.filter(({ source }) => source)) {
      const specifier = statement.specifiers?.find(({ exported, local }) => (exported ?? local).name === name);
      if (specifier) return this.#follow(statement).find((specifier.imported ?? specifier.local).name);
    }
    return this.#symbols.get(name);
  }

  get exports() {
    const symbols = this.statements.flatMap((statement) => {
      if (statement.type === 'ExportAllDeclaration') return this.#follow(statement).exports;
      if (statement.type !== 'ExportNamedDeclaration') return [];
      if (statement.declaration) return this.find(nameOf(statement.declaration));
      return statement.specifiers.map(({ exported }) => this.find(exported.name));
    });
    return [...new Set(symbols)];
  }

  get summary() {
    const comment = this.comments.find(({ value }) => value.includes('@module'));
    return comment ? withoutStars(comment).replace('@module', '').trim() : '';
  }

  /** The comment just before a node, which in a union is also before the bar. */
  doc(node) {
    const comment = this.comments.findLast(({ end }) => end <= node.start);
    const isAdjacent = comment && /^[\s|]*$/.test(this.source.slice(comment.end, node.start));
    return isAdjacent && !comment.value.includes('@module') ? withoutStars(comment) : '';
  }

  /** A node's source on one line, without comments. */
  code({ start, end }) {
    return this.source
      .slice(start, end)
      .replace(/\/\*.*?\*\//gs, '')
      .replace(/\s+/g, ' ')
      .replace(/^declare |;(?= })|;$/g, '')
      .trim();
  }
}

const isType = ({ nodes }) => ['TSInterfaceDeclaration', 'TSTypeAliasDeclaration'].includes(nodes[0].type);

function namesIn(node) {
  if (typeof node !== 'object' || node === null) return [];
  const name = (node.typeName ?? node.expression)?.name;
  return [...(name ? [name] : []), ...Object.values(node).flatMap(namesIn)];
}

/** The package's types that a symbol mentions. */
function typesOf(symbol) {
  const found = [...new Set(namesIn(symbol.nodes))].map((name) => symbol.module.find(name));
  return found.filter((other) => other && other !== symbol && isType(other));
}

/** The parts that get a row each: members, or the alternatives of a union if they have comments. */
function partsOf({ module, nodes: [node] }) {
  const type = node.typeAnnotation ?? node.declarations?.[0].id.typeAnnotation?.typeAnnotation;
  if (type?.type === 'TSUnionType') return type.types.some((part) => module.doc(part)) ? type.types : [];
  const members = node.body?.body ?? (type?.typeArguments?.params[0] ?? type)?.members ?? [];
  const isHidden = ({ key }) => key?.type === 'PrivateIdentifier' || (node.superClass && LIFECYCLE.includes(key?.name));
  return members.filter((member) => !isHidden(member));
}

function signatureOf({ module, nodes }, parts) {
  if (parts.length === 0) return nodes.map((node) => module.code(node)).join('\n');
  const [{ start, body }] = nodes;
  return module.code({ start, end: (body ?? parts[0]).start }).replace(/( =|: (Readonly<)?\{)$/, '');
}

const fence = (code) => `\`\`\`ts\n${code.trim()}\n\`\`\``;
const cell = (text) => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

/** A setter, or a union's value with no comment, shares the row before it. */
function rowsOf(module, parts) {
  const rows = [];
  for (const part of parts) {
    const code = `\`${cell(module.code(part))}\``;
    const meaning = cell(module.doc(part));
    const continues = rows.length > 0 && !meaning && (part.type === 'TSLiteralType' || part.kind === 'set');
    if (continues) rows.at(-1).code += `, ${code}`;
    else rows.push({ code, meaning });
  }
  return rows.map(({ code, meaning }) => `| ${code} | ${meaning} |`);
}

function sectionOf(symbol, anchors) {
  const { name, module, doc } = symbol;
  const [text, example] = doc.split('@example');
  const parts = partsOf(symbol);
  const rows = rowsOf(module, parts);
  const links = typesOf(symbol).map((type) => `[${type.name}](#${anchors.get(type)})`);
  return [
    `### ${name}`,
    fence(signatureOf(symbol, parts)),
    text.trim(),
    rows.length > 0 && ['| Member | Meaning |', '|---|---|', ...rows].join('\n'),
    example && fence(example),
    links.length > 0 && `Types: ${links.join(', ')}.`,
  ];
}

/** Each entry's values, then its types. A type that no entry exports goes with the first that uses it. */
function readEntries() {
  const { name, exports } = readJson('package.json');
  const entries = Object.entries(exports)
    .filter(([, target]) => target.import)
    .map(([path, target]) => {
      const { summary, exports: symbols } = Module.open(posix.normalize(target.import.types));
      return { name: posix.join(name, path), summary, symbols };
    });
  const shown = new Set(entries.flatMap(({ symbols }) => symbols));
  for (const { symbols } of entries) {
    for (const symbol of symbols) {
      const unexported = typesOf(symbol).filter((type) => !shown.has(type));
      for (const type of unexported) shown.add(type);
      symbols.push(...unexported);
    }
    symbols.sort((a, b) => isType(a) - isType(b) || a.name.localeCompare(b.name, 'en'));
  }
  return entries;
}

/** The fragment of each heading, which is numbered if an earlier one has the same. */
function anchorsOf(entries) {
  const counts = new Map();
  const anchors = new Map();
  for (const heading of entries.flatMap((entry) => [entry, ...entry.symbols])) {
    const slug = heading.name.toLowerCase().replace('/', '');
    const count = counts.get(slug) ?? 0;
    counts.set(slug, count + 1);
    anchors.set(heading, count > 0 ? `${slug}-${count}` : slug);
  }
  return anchors;
}

export function apiReference() {
  const entries = readEntries();
  const anchors = anchorsOf(entries);
  const link = (heading) => `[\`${heading.name}\`](#${anchors.get(heading)})`;
  const valuesOf = ({ symbols }) => symbols.filter((symbol) => !isType(symbol));
  const index = entries.map((entry) => `| ${link(entry)} | ${valuesOf(entry).map(link).join(', ')} |`);
  const blocks = [
    '# API reference',
    'Generated from the types by `npm run docs`. To change it, edit the doc comments in `js/src` and build.',
    ['| Entry | Exports |', '|---|---|', ...index].join('\n'),
    ...entries.flatMap(({ name, summary, symbols }) => [
      `## ${name}`,
      summary,
      ...symbols.flatMap((symbol) => sectionOf(symbol, anchors)),
    ]),
  ];
  const input = blocks.filter(Boolean).join('\n\n');
  return execFileSync(process.execPath, [BIOME, 'format', `--stdin-file-path=${TARGET}`], { input, encoding: 'utf8' });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(TARGET, apiReference());
