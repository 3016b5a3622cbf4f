declare module 'tiny-inflate' {
  export default function inflate<T extends Uint8Array>(deflated: Uint8Array, output: T): T;
}
