/** Colours follow the page's text colour, so the element suits light and dark pages as it is. */
export const STYLES = `
:host {
  --accent: var(--ogive-accent, light-dark(#1d5fbf, #8ab8ff));
  --border: var(--ogive-border, color-mix(in srgb, currentColor 28%, transparent));
  --radius: var(--ogive-radius, 0.5rem);
  --gap: var(--ogive-gap, 0.5rem);
  display: block;
  max-width: var(--ogive-width, 40rem);
  color: var(--ogive-text, inherit);
  font-family: var(--ogive-font, inherit);
}
:host([hidden]), [part="notice"]:empty, [part="alert"]:empty, [part="actions"]:empty { display: none; }
* { box-sizing: border-box; }
[part="text"], [part="title"] {
  margin: 0.4em 0 0.9em;
  font-size: 1.35em;
  font-weight: 600;
  line-height: 1.3;
  white-space: pre-line;
  overflow-wrap: anywhere;
  outline: none;
}
[part="count"] { margin: 0.9em 0 0; font-size: 0.875em; }
[part="score"] { margin: 0; font-size: 2.2em; font-weight: 650; }
[part="progress"] { height: 0.375rem; border-radius: 1rem; background: var(--border); overflow: hidden; }
[part="progress-value"] { height: 100%; background: var(--accent); }
[part="options"] { display: grid; gap: var(--gap); }
[part="actions"] { display: flex; flex-wrap: wrap; gap: var(--gap); margin-top: 1rem; }
button {
  min-height: 2.75rem;
  padding: 0.5em 1em;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--ogive-surface, transparent);
  color: inherit;
  font: inherit;
  cursor: pointer;
  touch-action: manipulation;
  overflow-wrap: anywhere;
}
[part~="option"] { text-align: start; }
[part~="earlier"] { border-color: var(--accent); box-shadow: inset 0 0 0 1px var(--accent); }
[part~="skip"] { margin-inline-start: auto; }
[part~="primary"] {
  padding-inline: 2em;
  border-color: var(--accent);
  background: var(--accent);
  color: var(--ogive-on-accent, light-dark(#fff, #10141c));
  font-weight: 600;
}
button:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
@media (hover: hover) {
  button:hover { border-color: var(--accent); }
  [part~="option"]:hover { background: color-mix(in srgb, var(--accent) 10%, var(--ogive-surface, transparent)); }
}
@media (forced-colors: active) { [part="progress-value"] { background: Highlight; } }
[part="notice"], [part="alert"] {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap) 1em;
  align-items: center;
  justify-content: space-between;
  margin-bottom: 1rem;
  padding: 0.5em 0.9em;
  border-inline-start: 3px solid var(--accent);
  background: color-mix(in srgb, currentColor 6%, transparent);
  font-size: 0.925em;
}
[part="alert"] { border-color: var(--ogive-danger, light-dark(#b3261e, #ff9c93)); }
`;
