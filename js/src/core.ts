import createCore, { type MainModule } from './generated/core.js';

let instance: MainModule | undefined;

/** The WebAssembly core, started on first use. */
export function core(): MainModule {
  instance ??= createCore();
  return instance;
}
