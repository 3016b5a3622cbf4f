/** A module, bundled as a classic script, as text. */
declare module '*?source' {
  const code: string;
  export default code;
}
