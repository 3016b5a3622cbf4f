import { type MainModule, source } from './generated/core.js';
import { checkKnownAnswer } from './wasm/known-answer.js';
import { createLoader } from './wasm/loader.js';

/** `step` is a view of this instance's memory, which live tests keep here. */
type Core = MainModule & { step?: Float64Array };

const loader = /* @__PURE__ */ createLoader(source, checkKnownAnswer);

/**
 * The module that gives and scores one person's test, started on first use. It is replaced when memory runs out, so ask
 * for it at each call.
 */
export function core(): Core {
  return loader.get();
}

/** @internal */
export const isCoreRunning = () => loader.isRunning();
