import { parse } from '../../check/schema.js';
import { limits } from '../../limits.js';
import { doubtsLeft, refuseDoubts } from '../doubts.js';
import { checkColumns } from '../mapping.js';
import { type FileContent, openSource } from '../source.js';
import { readTable } from '../table/table.js';
import { arrange } from './arrange.js';
import { readCodes } from './codes.js';
import { inspectAnswers } from './inspect.js';
import { tableOfJson } from './json.js';
import { readAnswers } from './read.js';
import { mappingSchema, optionsSchema } from './schema.js';
import type { AnswerMapping, ParseResponsesOptions, ResponseData } from './types.js';

function inspectContent(content: FileContent, options: ParseResponsesOptions) {
  const given = parse(optionsSchema, options, 'options') as ParseResponsesOptions;
  return inspectAnswers(openSource(content, given.encoding), given);
}

export const inspectResponses = (content: FileContent, options: ParseResponsesOptions): AnswerMapping =>
  inspectContent(content, options).mapping;

export function readResponses(content: FileContent, given: AnswerMapping): ResponseData {
  const mapping = parse(mappingSchema, given, 'mapping') as unknown as AnswerMapping;
  refuseDoubts(mapping.doubts ?? []);
  const source = openSource(content, mapping.encoding);
  const table =
    source.format === 'json' ? tableOfJson(source.json, mapping.items) : readTable(source, mapping, limits.people);
  checkColumns(table, mapping.columns);
  return readAnswers(readCodes(table, arrange(table, mapping), mapping), mapping);
}

/**
 * Reads answers from a wide table (a row per person) or a long one (person, item, answer): CSV, JSON, JSON Lines, a
 * sheet of a workbook, or the export of a survey tool. It is `inspect` and then `read`. Where the file could mean two
 * things, the error lists every doubt and the option that settles it.
 *
 * @example
 * const { personIds, rows } = parseResponses(text, { bank, countFrom: 1, missing: [-9] });
 */
export function parseResponses(content: FileContent, options: ParseResponsesOptions = {}): ResponseData {
  const { mapping, coded } = inspectContent(content, options);
  refuseDoubts(doubtsLeft(mapping, options));
  return readAnswers(coded, mapping);
}
