import { useLayoutEffect, useRef } from 'preact/hooks';
import { createStore, useStore } from '../state/store.js';
import { isTesting } from '../state/testing.js';
import { OfflineStatus, UpdateNotice } from './offline.js';
import { VIEWS } from './views.js';

const viewInAddress = () => VIEWS.find(({ path }) => location.hash === `#/${path}`) ?? VIEWS[0];
const route = createStore(viewInAddress());
addEventListener('hashchange', () => route.set(viewInAddress()));

export function App() {
  const view = useStore(route);
  const isQuiet = useStore(isTesting);
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(view);
  useLayoutEffect(() => {
    document.title = `${view.title} · Ogive`;
    if (shown.current === view) return;
    shown.current = view;
    scrollTo(0, 0);
    // A screen reader announces the new view, as it would a new page.
    heading.current?.focus({ preventScroll: true });
  }, [view]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="28" height="28" />
          Ogive
        </a>
        <nav aria-label="Views">
          {VIEWS.filter(({ tab }) => tab).map(({ path, tab }) => (
            <a key={path} href={`#/${path}`} aria-current={path === view.path ? 'page' : undefined}>
              {tab}
            </a>
          ))}
        </nav>
      </header>
      <main class="stack">
        {!isQuiet && <UpdateNotice />}
        <div class={isQuiet ? 'page-title quiet' : 'page-title'}>
          <h1 ref={heading} tabIndex={-1}>
            {view.title}
          </h1>
          <p>{view.lead}</p>
        </div>
        <view.Content />
      </main>
      <footer>
        <p>
          Everything is computed on this device. No answer or file is sent anywhere.
          <OfflineStatus />
        </p>
        <a href="THIRD-PARTY-NOTICES.txt">Licences</a>
      </footer>
    </>
  );
}
