import * as v from 'valibot';
import { settingsSchema } from '../../bank/bank.js';
import { MODELS } from '../../bank/models.js';
import { fields, list, oneOf, options, parse } from '../../check/schema.js';
import { columnList, reportFields } from '../mapping.js';
import { layoutFields } from '../table/layout.js';
import { BANK_DIALECTS, SHAPES } from './dialects/index.js';
import { isParameter, shapeOf } from './roles.js';
import type { BankMapping, ParseBankOptions } from './types.js';

const role = v.custom<string>(
  (value) => typeof value === 'string' && (!isParameter(value) || SHAPES.has(shapeOf(value))),
  'a role such as id, a, b, threshold1, text, data or ignore',
);

const required = {
  kind: v.literal('bank', '"bank"'),
  ...layoutFields,
  dialect: oneOf([...Object.keys(BANK_DIALECTS), 'unknown']),
  columns: columnList(role),
};

const optional = {
  ...reportFields,
  model: oneOf(MODELS),
  D: v.unknown(),
  prior: v.unknown(),
  scale: v.unknown(),
  parameterSet: v.string('the name of a set of parameters'),
  attributes: v.unknown(),
  sfile: v.unknown(),
};

const optionsSchema = options({ ...required, ...optional, groupColumn: v.string('the name of a column') });

const text = v.string('text');
const mappingSchema = fields({
  ...required,
  ...v.partial(v.object(optional)).entries,
  attributes: v.optional(fields({ name: text, rows: v.pipe(list(list(text)), v.minLength(2, 'a header and rows')) })),
  sfile: v.optional(text),
  doubts: list(v.looseObject({ question: text, remedy: text }, 'a doubt')),
});

function check<T extends ParseBankOptions>(schema: v.GenericSchema, value: T, name: string): T {
  const checked = parse(schema, value, name) as T;
  parse(settingsSchema, { D: checked.D, prior: checked.prior, scale: checked.scale }, name);
  return checked;
}

export const checkOptions = (given: ParseBankOptions) => check(optionsSchema, given, 'options');
export const checkMapping = (mapping: BankMapping) => check(mappingSchema, mapping, 'mapping');
