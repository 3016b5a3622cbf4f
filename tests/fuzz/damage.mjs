// Turns good input into bad: one value of the wrong kind, or a few edits to a text.

function cycle() {
  const value = { type: 'normal' };
  value.self = value;
  return value;
}

/** Made afresh each time, since a call might keep or change them. */
const strangers = () => [
  ...[undefined, null, true, '', '1', 'constructor', '__proto__', 'x'.repeat(1000), 1n, Symbol('s'), () => 1],
  ...[Number.NaN, Infinity, -Infinity, -1, -0, 0, 0.5, 128, 5e-324, 1e6 + 1, 2 ** 31, 2 ** 32, 2 ** 53, 1.7e308],
  ...[[], [[]], [null], [Symbol('s')], [1n], new Array(3), new Array(2 ** 32 - 1), {}, Object.create(null), cycle()],
  ...[{ length: 2 ** 32 }, { byteLength: 1 }, { toString: null }, Object.freeze({ items: Object.freeze([]) })],
  ...[
    new Map([[0, 1]]),
    new Set([1]),
    new Date(0),
    /x/,
    Object(1),
    new ArrayBuffer(8),
    new DataView(new ArrayBuffer(8)),
  ],
  ...[new Float64Array([Number.NaN, 1]), new Int8Array(0), new Uint8Array([1, 0]), new BigInt64Array(2)],
];

const isOpen = (value) => Array.isArray(value) || value?.constructor === Object;

/** A copy of `value` with one part replaced. */
export function damageValue(draw, value) {
  const keys = isOpen(value) ? Object.keys(value) : [];
  if (keys.length === 0 || draw.chance(0.2)) return draw.pick(strangers());
  const copy = Array.isArray(value) ? [...value] : { ...value };
  const key = draw.pick(keys);
  if (draw.chance(0.05)) delete copy[key];
  else copy[key] = damageValue(draw, value[key]);
  return copy;
}

const TOKENS = [
  ...['', ',', ';', '\t', '|', ' ', '"', '""', '\n', '\r', '\0', '\uFEFF', '\ud800', '{', '}', '[', ']', '\\', '='],
  ...[
    'NA',
    'NaN',
    'Inf',
    '1e999',
    '-1',
    '0',
    '1e-320',
    '1e6',
    '127',
    '128',
    '4294967296',
    '0x10',
    '1,5',
    'null',
    '{}',
    '[]',
  ],
  ...[
    '__proto__',
    'constructor',
    'toString',
    'id',
    'model',
    'a',
    'b1',
    'b999999999',
    'd0',
    'step200',
    'item',
    'person',
  ],
  ...['GRM', 'NRM', 'unscored', `${'['.repeat(20_000)}${']'.repeat(20_000)}`, ' '.repeat(50_000), '1'.repeat(50_000)],
];

function edit(draw, text) {
  const parts = text.split(draw.pick([/([^\w.-]+)/, /([^\w.-]+)/, /(\n)/, /(,)/]));
  const at = draw.below(parts.length);
  const edits = [
    () => parts.splice(at, 1, draw.pick(TOKENS)),
    () => parts.splice(at, 1, draw.pick(parts)),
    () => parts.splice(at, 0, draw.pick(TOKENS)),
    () => parts.splice(at, 0, parts[at].slice(0, 200).repeat(draw.pick([1, 300]))),
    () => parts.splice(at, draw.pick([1, 2, parts.length])),
  ];
  draw.pick(edits)();
  return parts.join('');
}

export function damageText(draw, text) {
  return draw.list(1 + draw.below(3), () => edit).reduce((result, apply) => apply(draw, result), text);
}
