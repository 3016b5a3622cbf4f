import { type MainModule, source } from './generated/core.js';
import { checkKnownAnswer } from './wasm/known-answer.js';
import { createLoader } from './wasm/loader.js';

/** `step` is a view of this instance's memory, which live tests keep here. */
type Core = MainModule & { step?: Float64Array };

const loader = /* @__PURE__ */ createLoader(source, (module) => {
  // A few browsers have SIMD but not this, the newest built-in that a test needs.
  if (!Object.hasOwn) throw new Error('Object.hasOwn is missing.');
  checkKnownAnswer(module);
});

/**
 * The WebAssembly core, started on first use. It is replaced when memory runs out, so ask for it at each call.
 *
 * @internal
 */
export function core(): Core {
  return loader.get();
}

/**
 * Starts the WebAssembly without blocking the page, and rejects if this browser cannot run it. Chrome before 115 needs
 * this before any other call on the main thread. Elsewhere it is optional.
 *
 * @example
 * await ready();
 * const test = startTest(bank);
 */
export function ready(): Promise<void> {
  return loader.start();
}
