// Loads every entry as a server that renders pages does, with no DOM, and counts the wasm instances that start.
import './take.js';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
let started = 0;
for (const name of ['Instance', 'instantiate']) {
  const count =
    (call) =>
    (target, ...rest) => {
      started++;
      return call(target, ...rest);
    };
  WebAssembly[name] = new Proxy(WebAssembly[name], {
    construct: count(Reflect.construct),
    apply: count(Reflect.apply),
  });
}

const globals = new Set(Object.getOwnPropertyNames(globalThis));
const { exports } = require('ogive/package.json');
const entries = Object.keys(exports)
  .filter((subpath) => exports[subpath].import)
  .map((subpath) => subpath.replace('.', 'ogive'));
for (const entry of entries) {
  await import(entry);
  require(entry);
}
const onImport = started;
const newGlobals = Object.getOwnPropertyNames(globalThis).filter((name) => !globals.has(name));

const ogive = await import('ogive');
const outcome = sample.take(ogive, (await import('ogive/io')).parseBank(sample.csv));
(await import('ogive/catr')).computeEapPcm([[0, 1]], [2]);
console.log(JSON.stringify({ entries, onImport, newGlobals, outcome, afterUse: started }));
