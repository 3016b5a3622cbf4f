import { render } from 'preact';
import { App } from './shell/app.js';
import { installOffline } from './shell/offline.js';

document.getElementById('not-started')?.remove();
render(<App />, document.getElementById('app') as HTMLElement);
// Late, so that storing the rest of the site does not compete with the first screen.
addEventListener('load', () => setTimeout(installOffline, 500));
