import * as v from 'valibot';
import { type BankIndex, itemById } from '../bank/bank.js';
import type { Item } from '../bank/types.js';
import { between, fields, isRecord, list, oneOf, parse, seed, whole } from '../check/schema.js';
import { stopReasons } from '../design/stop.js';
import { mismatch, OgiveError, show } from '../errors.js';
import { isCategory } from '../estimate/responses.js';
import { checkLimit, limits } from '../limits.js';
import { fingerprintOf } from './fingerprint.js';
import { SAVE_FORMAT, SAVE_VERSION } from './format.js';
import { migrate } from './migrate.js';
import type { Turn } from './session.js';
import type { SavedTest } from './types.js';

const id = v.string('an item id');
const finite = between(-Number.MAX_VALUE, Number.MAX_VALUE);

const schema = fields({
  format: v.unknown(),
  version: whole(1, SAVE_VERSION),
  bank: v.string('a fingerprint'),
  design: v.custom<object>(isRecord, 'an object'),
  seed,
  answers: list(
    fields({ item: id, response: v.nullable(whole(0, limits.categories - 1)), seconds: v.optional(between(0, 1e9)) }),
  ),
  pending: v.nullable(id),
  stopReason: v.nullable(oneOf(stopReasons)),
  estimate: fields({ theta: finite, se: finite }),
});

const damaged = (problem: string) => new OgiveError('invalid-save', `The saved test is damaged: ${problem}.`);

function parseSaved(input: unknown): SavedTest {
  let value = input;
  try {
    if (typeof input === 'string') value = JSON.parse(input);
  } catch (error) {
    throw damaged(`it is not JSON (${(error as Error).message})`);
  }
  if (!isRecord(value)) throw mismatch('invalid-save', 'The saved test', value, 'the result of save(), or its JSON');
  if (value.format !== SAVE_FORMAT) throw mismatch('invalid-save', 'saved.format', value.format, `"${SAVE_FORMAT}"`);
  if (typeof value.version === 'number' && value.version > SAVE_VERSION) {
    throw new OgiveError(
      'invalid-save',
      `The test was saved in version ${value.version}, by a later release; update Ogive.`,
    );
  }
  if (Array.isArray(value.answers)) checkLimit(value.answers.length, limits.items, 'saved answers');
  return migrate(parse(schema, value, 'saved', 'invalid-save') as SavedTest);
}

export interface Restored {
  saved: SavedTest;
  turns: Turn[];
  pending: Item | null;
}

/** Checks a saved test against its bank. Whether its design would have chosen these items is not asked. */
export function readSaved(index: BankIndex, input: unknown): Restored {
  const saved = parseSaved(input);
  if (saved.bank !== fingerprintOf(index)) {
    const changed = 'D, prior, item ids, item order, models or parameters';
    throw new OgiveError('bank-mismatch', `This test was saved with another bank: the ${changed} differ.`);
  }
  if ((saved.pending === null) === (saved.stopReason === null)) {
    throw damaged('it must have either a pending item or a stop reason');
  }
  const seen = new Set<Item>();
  const take = (name: string) => {
    const item = itemById(index, name, 'The saved test is damaged', 'invalid-save');
    if (seen.has(item)) throw damaged(`item ${show(name)} is given twice`);
    seen.add(item);
    return item;
  };
  const turns = saved.answers.map(({ item: name, response, seconds }): Turn => {
    const item = take(name);
    if (response !== null && !isCategory(response, item.categories)) {
      throw damaged(`the answer to item ${show(name)} is ${response}, outside 0 to ${item.categories - 1}`);
    }
    return seconds === undefined ? [item.index, response] : [item.index, response, seconds];
  });
  return { saved, turns, pending: saved.pending === null ? null : take(saved.pending) };
}
