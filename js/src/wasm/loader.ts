import inflate from 'tiny-inflate';
import { OgiveError } from '../errors.js';

/**
 * What Emscripten's glue asks of its caller.
 *
 * @internal
 */
interface Hooks {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
  onAbort(): never;
}

/**
 * A module as js/scripts/embed-wasm.mjs writes it.
 *
 * @internal
 */
export interface WasmSource<Module> {
  /** The wasm, deflated and in base64, and its size once unpacked. */
  packed: string;
  size: number;
  /** Adds the module's functions to `hooks`, when it has received an instance. */
  runGlue(hooks: Hooks & Partial<Module>): void;
}

export interface Loader<Module> {
  /** The running instance. If there is none, one starts at once. */
  get(): Module;
  /** Starts an instance without blocking, which older browsers insist on. */
  start(): Promise<void>;
  isRunning(): boolean;
  /** Lets the instance go. Wasm memory never shrinks, so this is how to give it back. */
  drop(): void;
}

/** Those of the modules that this program's bundler has kept. */
const loaders: Loader<unknown>[] = [];

/**
 * Starts the WebAssembly of the functions that you have imported, without blocking the page. It rejects if this browser
 * cannot run it. Chrome before 115 needs this before any other call on the main thread. Elsewhere it is optional.
 *
 * @example
 * await ready();
 * const test = startTest(bank);
 */
export async function ready(): Promise<void> {
  await Promise.all(loaders.map((loader) => loader.start()));
}

const outOfMemory = () => new OgiveError('out-of-memory', 'This device has too little memory for that.');

/** The engine's own words mean nothing to someone taking a test, so they go in `cause`. */
function failureToStart(cause: unknown): OgiveError {
  if (cause instanceof OgiveError) return cause;
  const error = /memory/i.test(`${cause}`)
    ? outOfMemory()
    : new OgiveError('unsupported', 'This browser cannot run the test: it is too old, or WebAssembly is blocked.');
  return Object.assign(error, { cause });
}

function unpack({ packed, size }: WasmSource<unknown>): Uint8Array<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return inflate(bytes, new Uint8Array(size));
}

/**
 * Keeps one instance of a module. A failed allocation leaves the instance half changed, so it is dropped, the call throws,
 * and the next call gets a new one. `verify` throws if a new instance must not be used.
 *
 * @internal
 */
export function createLoader<Module>(source: WasmSource<Module>, verify?: (module: Module) => void): Loader<Module> {
  let compiled: WebAssembly.Module | undefined;
  let running: Module | undefined;
  let starting: Promise<void> | undefined;

  const drop = () => {
    running = undefined;
  };

  /** The imports for a new instance, and the function that puts that instance to use. */
  function link() {
    let imports!: WebAssembly.Imports;
    let receive!: (instance: WebAssembly.Instance) => void;
    const hooks: Hooks = {
      instantiateWasm(...given) {
        [imports, receive] = given;
      },
      onAbort() {
        drop();
        throw outOfMemory();
      },
    };
    source.runGlue(hooks as Hooks & Module);
    const adopt = (instance: WebAssembly.Instance): Module => {
      receive(instance);
      verify?.(hooks as Module);
      // One that started meanwhile may already hold tests.
      running ??= hooks as Module;
      return running;
    };
    return { imports, adopt };
  }

  function startNow(): Module {
    try {
      compiled ??= new WebAssembly.Module(unpack(source));
      const { imports, adopt } = link();
      return adopt(new WebAssembly.Instance(compiled, imports));
    } catch (error) {
      throw failureToStart(error);
    }
  }

  async function startLater(): Promise<void> {
    try {
      compiled ??= await WebAssembly.compile(unpack(source));
      const { imports, adopt } = link();
      adopt(await WebAssembly.instantiate(compiled, imports));
    } catch (error) {
      throw failureToStart(error);
    }
  }

  const loader: Loader<Module> = {
    get: () => running ?? startNow(),
    async start() {
      if (running) return;
      starting ??= startLater().finally(() => {
        starting = undefined;
      });
      await starting;
    },
    isRunning: () => running !== undefined,
    drop,
  };
  loaders.push(loader);
  return loader;
}
