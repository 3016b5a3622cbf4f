/** The build bundles the named module, and gives its code as text. */
declare module '*?source' {
  const source: string;
  export default source;
}
