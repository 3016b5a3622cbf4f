import type { BankIndex } from '../bank/bank.js';

/** Called with the share of the work that is done. */
export type OnProgress = (share: number) => void;

/** The heavy part of a job. Its input and output are plain data, so it can run here or in a worker. */
export type Kernel<Input, Output> = (index: BankIndex, input: Input, onProgress?: OnProgress) => Output;

/** A checked request, in a form that can be split among workers. */
export interface Job<Input, Output, Result> {
  index: BankIndex;
  input: Input;
  /** The number of people, if any range of them can be done alone; otherwise 1. */
  size: number;
  slice(start: number, end: number): Input;
  /** `outputs` are those of consecutive slices. */
  finish(outputs: Output[]): Result;
}

export function runHere<Input, Output, Result>(job: Job<Input, Output, Result>, kernel: Kernel<Input, Output>): Result {
  return job.finish([kernel(job.index, job.input)]);
}

type Column = Float64Array | Uint16Array | Uint8Array | Int8Array;

/** Joins the typed arrays of consecutive parts, end to end, for each key of the first. */
export function joinColumns<T extends Partial<Record<keyof T, Column>>>(parts: T[]): T {
  if (parts.length === 1) return parts[0];
  const join = (name: keyof T, first: Column) => {
    const columns = parts.map((part) => part[name] as Column);
    const length = columns.reduce((sum, column) => sum + column.length, 0);
    const joined = new (first.constructor as new (length: number) => Column)(length);
    columns.reduce((offset, column) => {
      joined.set(column, offset);
      return offset + column.length;
    }, 0);
    return joined;
  };
  return Object.fromEntries(
    Object.entries(parts[0]).map(([name, first]) => [name, join(name as keyof T, first as Column)]),
  ) as T;
}
