import type { Bank, Design } from 'ogive';
import runner from './runner.ts?source';
import type { Setup } from './setup.js';

/** The licences of the package, which the build supplies. */
declare const NOTICES: string;

const STYLES = `
:root { color-scheme: light dark; --page: #f7f5f0; --card: #fff; --text: #1c2625;
  --ogive-accent: #0b6e69; --ogive-on-accent: var(--card); --ogive-width: none; }
@media (prefers-color-scheme: dark) { :root { --page: #111717; --card: #192121; --text: #e7eeec; --ogive-accent: #62d2c5; } }
body { max-width: 38rem; margin: 0 auto; padding: 1.5rem 1rem; font: 1rem/1.5 system-ui, sans-serif;
  background: var(--page); color: var(--text); }
h1 { font-size: 1.6rem; line-height: 1.2; overflow-wrap: anywhere; }
ogive-test:not(:defined) [slot] { display: none; }
ogive-test { display: block; padding: 1.25rem; border: 1px solid #8884; border-radius: 0.9rem; background: var(--card); }
button { min-height: 2.75rem; padding: 0 0.9rem; border: 1px solid #888; border-radius: 0.5rem;
  background: none; color: inherit; font: inherit; }
button { margin: 0 0.25rem 0.5rem 0; }
button, summary { cursor: pointer; }
details { margin-top: 2rem; font-size: 0.9rem; }`;

const asText = (text: string) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
/** With no "<" in it, no item text can end the script element or open a comment. */
const asJson = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');
const asScript = (code: string) => code.replace(/<(?=\/script|!--)/gi, '\\x3c');

/** One HTML file that gives the test offline, and can make no request. The element hides its first child once defined. */
export function standalonePage(title: string, bank: Bank, design: Design, credit?: string): string {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('');
  // Some browsers give all local files one storage, so each file has a key of its own.
  const setup: Setup = { bank, design, storageKey: `ogive-test-${nonce}` };
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-${nonce}' 'wasm-unsafe-eval'; style-src 'nonce-${nonce}'; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asText(title)}</title>
<link rel="icon" href="data:,">
<style nonce="${nonce}">${STYLES}</style>
</head>
<body>
<main>
<h1 dir="auto">${asText(title)}</h1>
<noscript>This test needs JavaScript.</noscript>
<ogive-test allow-back ask-name roster>
<p>This browser cannot run the test. Please update it, or use another one.</p>
<div slot="intro">
<p>The questions adapt to your answers, so their number varies. Your answers stay on this device.</p>
</div>
</ogive-test>
${credit ? `<p><small>${asText(credit)}</small></p>` : ''}
<details id="records">
<summary>For the person giving this test <span id="count"></span></summary>
<p>Results are kept by this browser, not in the file. Export them every day, and before you move the file or clear the browser’s data. Safari may delete them after a week without use.</p>
<button type="button" id="results">Export results</button>
<button type="button" id="answers">Export answers</button>
<button type="button" id="clear">Delete all</button>
<p id="outcome" role="status"></p>
</details>
</main>
<script type="application/json" id="setup">${asJson(setup)}</script>
<script nonce="${nonce}">${asScript(runner)}</script>
<script type="text/plain" id="licences">${asScript(NOTICES)}</script>
</body>
</html>
`;
}
