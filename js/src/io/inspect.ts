// The two steps behind every reader, for a file of either kind.
import type { Bank } from '../bank/types.js';
import { isRecord } from '../check/schema.js';
import { mismatch } from '../errors.js';
import { type BankMapping, inspectBank, looksLikeBank, type ParseBankOptions, readBank } from './banks/index.js';
import type { Choice } from './doubts.js';
import { statedColumns } from './responses/guess/roles.js';
import { inspectResponses, readResponses } from './responses/index.js';
import type { AnswerMapping, ParseResponsesOptions, ResponseData } from './responses/types.js';
import { type FileContent, openSource } from './source.js';

export type Mapping = BankMapping | AnswerMapping;

const ANSWER_OPTIONS = ['bank', 'countFrom', 'coding', 'missing', 'labels', 'reverse'];
const BANK_OPTIONS = ['model', 'D', 'prior', 'scale', 'attributes', 'groupColumn'];

function kindOf(content: FileContent, options: Record<string, unknown>): unknown {
  if (options.kind !== undefined) return options.kind;
  if (ANSWER_OPTIONS.some((name) => options[name] !== undefined)) return 'answers';
  if (BANK_OPTIONS.some((name) => options[name] !== undefined)) return 'bank';
  const encoding = typeof options.encoding === 'string' ? options.encoding : undefined;
  return looksLikeBank(openSource(content, encoding)) ? 'bank' : 'answers';
}

/**
 * Works out how to read a file, and says what it is unsure of. The options are those of `parseBank` or `parseResponses`,
 * and `kind` says which if the file and the other options do not.
 *
 * @example
 * const mapping = inspect(text);
 * if (mapping.doubts.length === 0) console.log(read(text, mapping));
 */
export function inspect(content: FileContent, options: ParseBankOptions & { kind: 'bank' }): BankMapping;
export function inspect(
  content: FileContent,
  options: ParseResponsesOptions & ({ kind: 'answers' } | { bank: Bank }),
): AnswerMapping;
export function inspect(content: FileContent, options?: ParseBankOptions | ParseResponsesOptions): Mapping;
export function inspect(content: FileContent, options: object = {}): Mapping {
  if (!isRecord(options)) throw mismatch('invalid-option', 'options', options, 'an object');
  const kind = kindOf(content, options);
  if (kind === 'bank') return inspectBank(content, options);
  if (kind === 'answers') return inspectResponses(content, options);
  throw mismatch('invalid-option', 'options.kind', kind, 'bank or answers');
}

/** Reads a file exactly as its mapping says, and guesses nothing. It refuses while the mapping has doubts. */
export function read(content: FileContent, mapping: BankMapping): Bank;
export function read(content: FileContent, mapping: AnswerMapping): ResponseData;
export function read(content: FileContent, mapping: Mapping): Bank | ResponseData;
export function read(content: FileContent, mapping: Mapping): Bank | ResponseData {
  if (mapping?.kind === 'bank') return readBank(content, mapping);
  if (mapping?.kind === 'answers') return readResponses(content, mapping);
  throw mismatch(
    'invalid-option',
    'mapping.kind',
    (mapping as Partial<Mapping>)?.kind,
    'bank or answers, as inspect gives',
  );
}

/** The options with one of a doubt's choices added, to inspect or parse the file again. */
export function settle<Options extends ParseBankOptions | ParseResponsesOptions>(
  options: Options,
  choice: Pick<Choice, 'options'>,
): Options {
  const { doubts: _settled, ...before } = options as ParseResponsesOptions & { doubts?: unknown };
  const { columns, missing } = choice.options as { columns?: object[]; missing?: unknown[] };
  return {
    ...(before as Options),
    ...choice.options,
    ...(columns && { columns: [...statedColumns(before), ...columns] }),
    ...(missing && { missing: [...(before.missing ?? []), ...missing] }),
  };
}
