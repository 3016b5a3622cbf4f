// What the names in the header of an item table mean.
import { isNumeric, keyOf } from '../table/cells.js';

const ALIASES = new Map(
  Object.entries({
    discrimination: 'a',
    difficulty: 'b',
    guessing: 'c',
    slipping: 'd',
    itemmodel: 'model',
    ncat: 'categories',
    itemtext: 'text',
    contentgroup: 'group',
    scores: 'keys',
    reversed: 'reverse',
  }),
);

/** In order of preference. An unnamed column holds R's or pandas' row names. */
export const ID_KEYS = ['id', 'itemid', 'item', 'itemname', 'name', '', 'unnamed:0'];
const SETTING_KEYS = ['scaling', 'prior', 'priormean', 'priorsd', 'priorlower', 'priorupper', 'scalemean', 'scalesd'];
const CONTENT_KEYS = ['model', 'categories', 'group', 'text', 'options', 'keys', 'key', 'reverse', 'json'];

/** Any tool's name for a parameter. A column named so is read as one or refused, and never passed over as data. */
export const PARAMETER =
  /^([abcdgsu]|logs|ak|cb|bj|par|(?:alpha|beta|delta|lambda)j?|tau|gamma|step|threshold|slope|intercept|location|guess|logit\([gu]\))(\d*)$/;

export const isRead = (key: string) => PARAMETER.test(key) || CONTENT_KEYS.includes(key) || SETTING_KEYS.includes(key);

/** People's own names, such as "Guessing parameter (c)", by their words less those of `FILLER`. */
const DESCRIPTIONS = Object.entries({
  a: /^a?(?:disc(?:rim(?:ination)?)?)?a?$/,
  b: /^b?(?:diff(?:iculty)?)?b?$/,
  c: /^c?(?:(?:pseudo)?guess(?:ing)?[cg]?|pseudochancec?|lowerasymptotec?)?$/,
  d: /^d?(?:slipping|upperasymptote)[du]?$/,
  key: /^(?:(?:correct|right)(?:answer|option|response)|correct|answer(?:key)?)$/,
  reverse: /^(?:is)?reversed?(?:scor(?:e|ed|ing)|cod(?:e|ed|ing)|key(?:ed)?)?(?:yn)?$/,
});
const FILLER = /^(?:irt|item|par|param|parameter|est|estimate)$/;

/** The column that a name describes, if any. */
export function describedBy(name: string): string | undefined {
  const words = name.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  const core = words.filter((word) => !FILLER.test(word)).join('');
  return core ? DESCRIPTIONS.find(([, pattern]) => pattern.test(core))?.[0] : undefined;
}

const exactKey = (name: string) => ALIASES.get(keyOf(name)) ?? keyOf(name);

/** Whether a column of this name could be read as anything but data. */
export const isReserved = (name: string): boolean =>
  isRead(exactKey(name)) || ID_KEYS.includes(keyOf(name)) || describedBy(name) !== undefined;

/**
 * A key for each column. A description stands for a column that the table otherwise lacks, since to keep it as data
 * would drop a parameter or a key in silence.
 */
export function columnKeys(header: string[]): string[] {
  // Beside lower-case parameters, a capital D is the scaling constant.
  const hasScaling = header.includes('a') || header.includes('b');
  const keys = header.map((name) => (name === 'D' && hasScaling ? 'scaling' : exactKey(name)));
  const symbols = header.map(keyOf).filter((key, column) => PARAMETER.test(key) && keys[column] !== 'scaling');
  const isWanted = (role: string, name: string) => {
    if (keys.includes(role)) return false;
    if (role === 'key' || role === 'reverse') return keys.includes('options') && !keys.includes('keys');
    // Beside symbols, these are likelier a classical index and a label.
    if (/^(?:disc|discrim|diff)$/.test(keyOf(name))) return symbols.length === 0;
    return symbols.every((symbol) =>
      (role === 'a' ? /^(?:[bcd]|(?:c?b|step|threshold)\d+)$/ : /^[abcd]$/).test(symbol),
    );
  };
  return keys.map((key, column) => {
    const role = isRead(key) ? undefined : describedBy(header[column]);
    return role && isWanted(role, header[column]) ? role : key;
  });
}

export function scoreBankHeader(cells: string[]): number {
  if (cells.some(isNumeric)) return 0;
  const keys = new Set(columnKeys(cells));
  if (![...keys].some((key) => PARAMETER.test(key) || key === 'model')) return 0;
  return [...keys].filter((key) => key !== '' && (isRead(key) || ID_KEYS.includes(key))).length;
}
