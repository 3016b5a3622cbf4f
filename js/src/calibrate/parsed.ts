// What the result of `parseResponses` adds to bare rows.
import type { ItemContent } from '../bank/types.js';
import { isRecord, refuseOptions } from '../check/schema.js';
import { mismatch, show } from '../errors.js';
import { toNumber } from '../io/table/cells.js';
import type { CalibrateOptions } from './types.js';

export interface Parsed {
  rows: unknown;
  itemIds?: unknown;
  /** By item id. */
  questions: Map<unknown, ItemContent>;
  /** The file's own code for a score. */
  fileCode?(item: number, score: number): string | undefined;
  /** With the data's weights, and with columns that were named replaced by their values. */
  options: CalibrateOptions;
}

function covariate({ covariates }: Record<string, unknown>, name: string, subject: string): string[] {
  const columns = isRecord(covariates) ? covariates : {};
  if (Object.hasOwn(columns, name) && Array.isArray(columns[name])) return columns[name];
  const names = Object.keys(columns).slice(0, 20).map(show).join(', ') || 'there is none';
  throw mismatch('invalid-option', subject, name, `a value for each row, or one of the data's covariates: ${names}`);
}

export function readParsed(data: unknown, given: CalibrateOptions): Parsed {
  const parsed = isRecord(data) && 'rows' in data ? data : undefined;
  if (parsed && !('itemIds' in parsed))
    throw mismatch('invalid-response', 'data.itemIds', undefined, 'ids, or else pass data.rows');
  if (parsed) refuseOptions(given, ['ids'], 'options', 'data that has its own itemIds');
  const { groups, weights = parsed?.weights as number[] | undefined } = given;
  const questions = Array.isArray(parsed?.questions) ? parsed.questions.filter(isRecord) : [];
  return {
    rows: parsed ? parsed.rows : data,
    itemIds: parsed && (parsed.itemIds ?? null),
    questions: new Map(questions.map((question) => [question.id, question])),
    fileCode: typeof parsed?.fileCode === 'function' ? (parsed.fileCode as Parsed['fileCode']) : undefined,
    options: {
      ...given,
      groups: typeof groups === 'string' ? covariate(parsed ?? {}, groups, 'options.groups') : groups,
      weights:
        typeof weights === 'string'
          ? covariate(parsed ?? {}, weights, 'options.weights').map((cell) => toNumber(String(cell)))
          : weights,
    },
  };
}
