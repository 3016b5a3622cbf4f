import { useState } from 'preact/hooks';
import { createStore, useStore } from '../state/store.js';

const waitingRelease = createStore<ServiceWorker | null>(null);
const isStored = createStore(false);

/** Makes the site installable and usable offline. A copy opened from disk needs neither, and may have neither. */
export async function installOffline(): Promise<void> {
  if (!location.protocol.startsWith('http')) return;
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'manifest', href: 'manifest.webmanifest' }),
  );
  // Where service workers are refused, as in some private windows, the site still works online.
  const registration = await navigator.serviceWorker?.register('service-worker.js').catch(() => undefined);
  if (!registration) return;
  // A worker becomes active only once it has stored every file.
  navigator.serviceWorker.ready.then(() => isStored.set(true));
  const check = () => waitingRelease.set(registration.active && registration.waiting);
  const watch = () => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', watch);
  watch();
  check();
}

export const OfflineStatus = () => <span>{useStore(isStored) && ' The site is ready for offline use.'}</span>;

export function UpdateNotice() {
  const release = useStore(waitingRelease);
  const [isBlocked, setBlocked] = useState(false);
  if (!release) return null;
  const update = () => {
    navigator.serviceWorker.onmessage = () => setBlocked(true);
    release.onstatechange = () => release.state === 'activated' && location.reload();
    release.postMessage('update');
  };
  return (
    <div class="notice spread" role="status">
      {isBlocked ? 'Close the other Ogive tabs first: a test may be running there.' : 'A new version is ready.'}
      <button type="button" onClick={update}>
        Update now
      </button>
    </div>
  );
}
