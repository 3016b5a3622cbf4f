import type { Bank } from '../bank/types.js';
import type { ErrorCode } from '../errors.js';

export type KernelName = 'simulate' | 'score' | 'generate' | 'tune';

export interface Request {
  kernel: string;
  input: unknown;
  /** Sent only when it is not the bank of the worker's last request. */
  bank?: Bank;
}

export type Reply = { progress: number } | { output: unknown } | { error: { code?: ErrorCode; message: string } };

/** The buffers of the typed arrays in the top two levels of a value, which can be moved and not copied. */
export function buffersIn(value: unknown, depth = 2): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  if (depth === 0 || typeof value !== 'object' || value === null || Array.isArray(value)) return [];
  return [...new Set(Object.values(value).flatMap((inner) => buffersIn(inner, depth - 1)))];
}

/** Node's modules are asked for by name at run time, so that a bundler finds no import to choke on. */
export function nodeModule<T>(name: string): T | undefined {
  return (globalThis as { process?: { getBuiltinModule?(name: string): T } }).process?.getBuiltinModule?.(name);
}
