// Each makes the page's engine act as an older one did. They run before the page's own scripts.

/** Chrome before 115. */
export function refuseSynchronousStart() {
  for (const name of ['Module', 'Instance']) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      construct() {
        throw new RangeError(
          `WebAssembly.${name} is disallowed on the main thread, if the buffer size is larger than 4KB.`,
        );
      },
    });
  }
}

/** Safari before 16.4. */
export function lackSimd() {
  WebAssembly.compile = () =>
    Promise.reject(new WebAssembly.CompileError("WebAssembly.Module doesn't parse at byte 91"));
  delete ShadowRoot.prototype.adoptedStyleSheets;
  CSSStyleSheet.prototype.replaceSync = () => {
    throw new TypeError('Illegal constructor');
  };
}

/** Safari in Lockdown Mode. */
export function lackWebAssembly() {
  delete globalThis.WebAssembly;
}

/** Every f64x2.mul (FD F2 01) adds instead (FD F0 01). */
export function computeSimdWrongly() {
  const { compile } = WebAssembly;
  const isProduct = (bytes, at) => bytes[at - 1] === 0xfd && bytes[at] === 0xf2 && bytes[at + 1] === 1;
  WebAssembly.compile = (bytes) => compile(bytes.map((byte, at) => (isProduct(bytes, at) ? 0xf0 : byte)));
}
