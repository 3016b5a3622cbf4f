import * as v from 'valibot';
import { ability, fields, isRecord, oneOf, positive } from '../check/schema.js';
import { limits } from '../limits.js';
import type { Prior } from './types.js';

export const STANDARD_NORMAL: Prior = { type: 'normal', mean: 0, sd: 1 };

export const isAscending = ({ lower, upper }: { lower: number; upper: number }) => upper - lower >= limits.smallest;
export const ASCENDING = `lower must be below upper, by at least ${limits.smallest}`;

const SCHEMAS = new Map<unknown, v.GenericSchema>([
  ['normal', fields({ type: v.literal('normal'), mean: v.optional(ability), sd: v.optional(positive) })],
  [
    'uniform',
    v.pipe(
      fields({ type: v.literal('uniform'), lower: ability, upper: ability }),
      v.check((prior) => isAscending(prior), ASCENDING),
    ),
  ],
  ['jeffreys', fields({ type: v.literal('jeffreys') })],
]);
const unknownType = fields({ type: oneOf([...SCHEMAS.keys()] as string[]) });

export const priorSchema = v.lazy(
  (input) => SCHEMAS.get(isRecord(input) && input.type) ?? unknownType,
) as v.GenericSchema<unknown, Prior>;
