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

/** A copy of a file. A `File` fails once it is changed on disk, and Safari's private windows cannot store one. */
export interface KeptFile {
  name: string;
  bytes: ArrayBuffer;
}

export const keepFile = async (file: File): Promise<KeptFile> => ({ name: file.name, bytes: await file.arrayBuffer() });

/** What the person has said about a file. The rest of its mapping is worked out. */
export interface Reading<Options = ParseBankOptions | ParseResponsesOptions> {
  options: Options;
  /** Of a workbook. Default: the first. */
  sheet?: string;
}

export interface Inspection<Result = unknown> {
  mapping: Mapping;
  /** There once no doubt is left, unless `error` says why not. */
  result?: Result;
  error?: unknown;
}

const isWorkbook = ({ name }: KeptFile) => /\.xls[xm]?$/i.test(name);

/** Unpacking a workbook is slow, and each answered question reads the file again. */
const workbooks = new WeakMap<KeptFile, ReturnType<typeof openWorkbook>>();

/** None, unless the file is a workbook. */
export async function sheetsOf(file: KeptFile) {
  if (isWorkbook(file) && !workbooks.has(file)) workbooks.set(file, openWorkbook(file.bytes));
  return (await workbooks.get(file)) ?? [];
}

export async function contentOf(file: KeptFile, sheet?: string): Promise<FileContent> {
  const sheets = await sheetsOf(file);
  return sheets.find(({ name }) => name === sheet) ?? sheets[0] ?? file.bytes;
}

async function inspectFile<Result>(file: KeptFile, { options, sheet }: Reading<object>): Promise<Inspection<Result>> {
  const content = await contentOf(file, sheet);
  const mapping = inspect(content, options);
  if (mapping.doubts.length > 0) return { mapping };
  try {
    return { mapping, result: read(content, mapping) as Result };
  } catch (error) {
    return { mapping, error };
  }
}

export const inspectBankFile = (file: KeptFile, { options, sheet }: Reading<ParseBankOptions>) =>
  inspectFile<Bank>(file, { options: { ...options, kind: 'bank' }, sheet });

export const inspectAnswerFile = (file: KeptFile, { options, sheet }: Reading<ParseResponsesOptions>, bank?: Bank) =>
  inspectFile<ResponseData>(file, { options: { ...options, kind: 'answers', bank }, sheet });
