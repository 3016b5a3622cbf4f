import * as v from 'valibot';
import { isId } from '../../bank/item.js';
import { fields, flag, list, oneOf, options as optionsOf, whole } from '../../check/schema.js';
import { idList } from '../../design/schema.js';
import { limits } from '../../limits.js';
import { columnList, reportFields } from '../mapping.js';
import { layoutFields } from '../table/layout.js';
import { ANSWER_DIALECTS } from './dialects/index.js';
import { ANSWER_ROLES } from './roles.js';

const text = v.string('a name');
const columns = columnList(Object.keys(ANSWER_ROLES), {
  item: v.optional(text),
  text: v.optional(text),
  labels: v.optional(list(text)),
});
const namesByRole = optionsOf({ person: text, occasion: text, weight: text, item: text, answer: text });

const knownItem = fields({
  id: text,
  model: text,
  categories: v.optional(whole(2, limits.categories)),
  group: v.optional(text),
  text: v.optional(text),
  options: v.optional(list(fields({ label: text, score: whole(0, limits.categories - 1) }))),
  data: v.optional(v.unknown()),
});

const optionalParts = {
  ...layoutFields,
  ...reportFields,
  kind: v.literal('answers', 'answers'),
  dialect: oneOf(ANSWER_DIALECTS),
  countFrom: whole(0, 1),
  coding: oneOf(['scores', 'positions', 'labels']),
  missing: list(v.custom(isId, 'a code')),
  labels: list(text),
  reverse: idList,
  categories: whole(2, limits.categories),
  ignore: list(text),
  items: list(knownItem),
};

/** @internal */
export const optionsSchema = optionsOf({
  ...optionalParts,
  bank: v.unknown(),
  repeatedIds: flag,
  columns: v.lazy((input) => (Array.isArray(input) ? columns : namesByRole)),
});

/** @internal */
export const mappingSchema = fields({
  ...Object.fromEntries(Object.entries(optionalParts).map(([name, schema]) => [name, v.optional(schema)])),
  ...layoutFields,
  doubts: v.optional(list(v.looseObject({ question: text, remedy: text }, 'a doubt'))),
  countFrom: optionalParts.countFrom,
  columns,
});
