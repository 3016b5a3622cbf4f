import { ready } from 'ogive';
import { render } from 'preact';
import { App } from './shell/app.js';
import { installOffline } from './shell/offline.js';

const root = document.getElementById('app') as HTMLElement;
// Taken out at once, or boot/fallback.js would show it if the page finished loading first.
const notStarted = document.getElementById('not-started') as HTMLElement;
notStarted.remove();
ready().then(
  () => render(<App />, root),
  () => root.append(Object.assign(notStarted, { hidden: false })),
);
// Late, so that storing the rest of the site does not compete with the first screen.
addEventListener('load', () => setTimeout(installOffline, 500));
