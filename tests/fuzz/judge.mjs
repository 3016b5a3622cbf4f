// What every call must do, whatever it is given: return sound numbers, or throw an OgiveError.
import { inspect } from 'node:util';
import { OgiveError } from 'ogive';
import { damageValue } from './damage.mjs';

/** These columns are documented to hold NaN where there is no value. */
const MAY_BE_NAN = ['lz', 'infit', 'outfit'];

export class Finding extends Error {}

/** The path to the first number that JSON could not hold. */
function unsoundPath(value) {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, inner] of Object.entries(value)) {
    if (key === 'data' || (ArrayBuffer.isView(inner) && MAY_BE_NAN.includes(key))) continue;
    const path = unsoundPath(inner);
    if (path) return `${Number.isNaN(Number(key)) ? `.${key}` : '[]'}${path}`;
  }
  return undefined;
}

export class Judge {
  calls = 0;
  refusals = 0;

  /** `trace` is told of each call before it is made. */
  constructor(draw, trace) {
    this.draw = draw;
    this.trace = trace;
    this.damage = draw.pick([0, 0, 0.5]);
  }

  /** The result, or `undefined` if the call was refused. In some cases an argument is spoilt first. */
  call(target, ...args) {
    if (this.draw.chance(this.damage)) {
      const at = this.draw.below(args.length);
      args[at] = damageValue(this.draw, args[at]);
    }
    this.trace?.(
      `${target.name}${inspect(args, { depth: 6, breakLength: Infinity, compact: true, maxArrayLength: 130, maxStringLength: 2000 })}`,
    );
    this.calls++;
    try {
      return this.sound(target.name, target(...args));
    } catch (error) {
      if (error instanceof Finding) throw error;
      if (!(error instanceof OgiveError)) throw new Finding(`${target.name} threw ${error}`, { cause: error });
      this.refusals++;
      return undefined;
    }
  }

  sound(name, result) {
    const path = unsoundPath(result);
    if (path) throw new Finding(`${name}${path}`);
    return result;
  }

  require(holds, claim) {
    if (!holds) throw new Finding(claim);
  }
}
