import createCore, { type MainModule } from './generated/core.js';

let instance: MainModule | undefined;
let serial = 0;

/** The WebAssembly core, started on first use. */
export function core(): MainModule {
  instance ??= createCore();
  return instance;
}

/** A number by which the core can know a bank or a test. */
export function nextSerial(): number {
  return ++serial;
}
