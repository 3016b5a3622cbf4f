import type { Bank } from 'ogive';
import {
  type FileContent,
  inspect,
  type Mapping,
  openWorkbook,
  type ParseBankOptions,
  type ParseResponsesOptions,
  type ResponseData,
  read,
} from 'ogive/io';

/** What the person has said about a file. The rest of its mapping is worked out. */
export interface Reading<Options = ParseBankOptions | ParseResponsesOptions> {
  options: Options;
  /** Of a workbook. Default: the first. */
  sheet?: string;
}

export interface Inspection<Result = unknown> {
  mapping: Mapping;
  /** Of a workbook. */
  sheets: string[];
  /** There once no doubt is left, unless `error` says why not. */
  result?: Result;
  error?: unknown;
}

const isWorkbook = ({ name }: File) => /\.xls[xm]?$/i.test(name);

/** Unpacking a workbook is slow, and each answered question reads the file again. */
const workbooks = new WeakMap<File, ReturnType<typeof openWorkbook>>();

export async function contentOf(file: File, sheet?: string): Promise<{ content: FileContent; sheets: string[] }> {
  if (!isWorkbook(file)) return { content: await file.arrayBuffer(), sheets: [] };
  if (!workbooks.has(file)) workbooks.set(file, file.arrayBuffer().then(openWorkbook));
  const sheets = (await workbooks.get(file)) ?? [];
  return { content: sheets.find(({ name }) => name === sheet) ?? sheets[0], sheets: sheets.map(({ name }) => name) };
}

async function inspectFile<Result>(file: File, { options, sheet }: Reading<object>): Promise<Inspection<Result>> {
  const { content, sheets } = await contentOf(file, sheet);
  const mapping = inspect(content, options);
  if (mapping.doubts.length > 0) return { mapping, sheets };
  try {
    return { mapping, sheets, result: read(content, mapping) as Result };
  } catch (error) {
    return { mapping, sheets, error };
  }
}

export const inspectBankFile = (file: File, { options, sheet }: Reading<ParseBankOptions>) =>
  inspectFile<Bank>(file, { options: { ...options, kind: 'bank' }, sheet });

export const inspectAnswerFile = (file: File, { options, sheet }: Reading<ParseResponsesOptions>, bank?: Bank) =>
  inspectFile<ResponseData>(file, { options: { ...options, kind: 'answers', bank }, sheet });
