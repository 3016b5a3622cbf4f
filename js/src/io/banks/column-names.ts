// What the names in the header of an item table mean.
import { keyOf } from '../table/cells.js';
import { COMMON_ROLES, isRepeatable } from './roles.js';

const NAMED_ROLES = Object.keys(COMMON_ROLES).filter((role) => role !== 'id' && !isRepeatable(role));

const ALIASES = new Map(
  Object.entries({
    ...Object.fromEntries(NAMED_ROLES.map((role) => [keyOf(role), role])),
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

/**
 * Any tool's symbol for a parameter. A column named so is read as one or questioned, and never passed over as data.
 * Saved banks have data columns under any name that is not reserved, so this list cannot grow.
 */
const PARAMETER =
  /^(?:[abcdgsu]|logs|ak|cb|bj|par|(?:alpha|beta|delta|lambda)j?|tau|gamma|step|threshold|slope|intercept|location|guess|logit\([gu]\))\d*$/;

/** The role that a name has in every dialect, if any. */
export function roleNamed(name: string): string | undefined {
  const key = keyOf(name);
  return ALIASES.get(key) ?? (PARAMETER.test(key) ? key : undefined);
}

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

/** Whether a column of this name could be read as anything but data, in a table that names its items' models. */
export const isReserved = (name: string): boolean =>
  (roleNamed(name) ?? describedBy(name)) !== undefined || ID_KEYS.includes(keyOf(name));
