import { type MainModule, source } from './generated/analysis.js';
import { checkKnownAnswer } from './wasm/known-answer.js';
import { createLoader } from './wasm/loader.js';

const loader = /* @__PURE__ */ createLoader(source, checkKnownAnswer);

/** The module that describes banks and works on many people. A page that only gives tests leaves it out. */
export const analysis = (): MainModule => loader.get();
