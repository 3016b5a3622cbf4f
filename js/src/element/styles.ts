/**
 * Colours follow the page's text colour, so the element suits light and dark pages as it is. Private properties begin
 * with an underscore: slotted content inherits them, and a page is likely to have its own --accent. Empty live regions
 * stay displayed, or a screen reader would miss what is put in them. A colour function that a browser lacks would void
 * every rule that reads it through a variable, so plain colours that suit light and dark pages come first.
 */
export const STYLES = `
:host {
  --_accent: var(--ogive-accent, #2b70d6);
  --_on-accent: var(--ogive-on-accent, #fff);
  --_danger: var(--ogive-danger, #d93a30);
  --_border: var(--ogive-border, #8888);
  --_radius: var(--ogive-radius, 0.5rem);
  --_gap: var(--ogive-gap, 0.5rem);
  display: block;
  max-width: var(--ogive-width, 40rem);
  color: var(--ogive-text, inherit);
  font-family: var(--ogive-font, inherit);
}
@supports (color: light-dark(#000, #fff)) {
  :host {
    --_accent: var(--ogive-accent, light-dark(#1d5fbf, #8ab8ff));
    --_on-accent: var(--ogive-on-accent, light-dark(#fff, #10141c));
    --_danger: var(--ogive-danger, light-dark(#b3261e, #ff9c93));
  }
}
@supports (color: color-mix(in srgb, #000, #fff)) {
  :host { --_border: var(--ogive-border, color-mix(in srgb, currentColor 28%, transparent)); }
}
:host([hidden]), [part="actions"]:empty { display: none; }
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
[part="progress"] { height: 0.375rem; border-radius: 1rem; background: var(--_border); overflow: hidden; }
[part="progress-value"] { height: 100%; background: var(--_accent); }
[part="decision"] { margin: 0; font-weight: 600; }
[part="person"] { margin: 0 0 0.75em; font-weight: 600; overflow-wrap: anywhere; }
[part="name"] { display: grid; gap: 0.25rem; margin-top: 1rem; }
[part="unfinished"], [part="finished"] { margin: 1.5rem 0 0; }
[part="entries"] { margin: 0; padding: 0; list-style: none; }
[part="entry"] {
  display: flex;
  flex-wrap: wrap;
  gap: var(--_gap) 1em;
  align-items: center;
  justify-content: space-between;
  padding-block: 0.6rem;
  border-bottom: 1px solid var(--_border);
  overflow-wrap: anywhere;
}
[part="entry"] > [part="actions"] { margin: 0; }
[part="entry-detail"] { font-size: 0.875em; }
summary { padding-block: 0.5rem; cursor: pointer; }
[part="options"] { display: grid; gap: var(--_gap); }
[part="actions"] { display: flex; flex-wrap: wrap; gap: var(--_gap); margin-top: 1rem; }
button, input {
  min-width: 0;
  min-height: 2.75rem;
  padding: 0.5em 1em;
  border: 1px solid var(--_border);
  border-radius: var(--_radius);
  background: var(--ogive-surface, transparent);
  color: inherit;
  font: inherit;
  cursor: pointer;
  touch-action: manipulation;
  overflow-wrap: anywhere;
}
input { cursor: text; }
[part~="option"] { text-align: start; }
[part~="earlier"] { border-color: var(--_accent); box-shadow: inset 0 0 0 1px var(--_accent); }
[part~="skip"] { margin-inline-start: auto; }
[part~="primary"] {
  padding-inline: 2em;
  border-color: var(--_accent);
  background: var(--_accent);
  color: var(--_on-accent);
  font-weight: 600;
}
button:focus-visible, input:focus-visible { outline: 2px solid var(--_accent); outline-offset: 2px; }
@media (hover: hover) {
  button:hover { border-color: var(--_accent); }
  [part~="option"]:hover { background: color-mix(in srgb, var(--_accent) 10%, var(--ogive-surface, transparent)); }
}
@media (forced-colors: active) { [part="progress-value"] { background: Highlight; } }
[part="notice"]:not(:empty), [part="alert"]:not(:empty) {
  display: flex;
  flex-wrap: wrap;
  gap: var(--_gap) 1em;
  align-items: center;
  justify-content: space-between;
  overflow-wrap: anywhere;
  margin-bottom: 1rem;
  padding: 0.5em 0.9em;
  border-inline-start: 3px solid var(--_accent);
  background: color-mix(in srgb, currentColor 6%, transparent);
  font-size: 0.925em;
}
[part="alert"]:not(:empty) { border-color: var(--_danger); }
[part="alert"] > span { flex-basis: 100%; }
[part~="retry"] { margin-inline-end: auto; }
`;
