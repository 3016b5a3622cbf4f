// The list of stored tests below the start screen.
import type { Controls } from './screens.js';
import { peek, type StoredTest } from './storage.js';
import { fill } from './strings.js';
import { actions, button, download, make } from './views.js';

function row(stored: StoredTest, isFinished: boolean, isManaged: boolean, { strings, act }: Controls): HTMLElement {
  const { id, name, startedAt, saved } = stored;
  const time = new Date(startedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const whose = name || strings.unnamed;
  const detail = fill(strings.started, { time, count: peek(saved).answers?.length ?? 0 });
  const isSure = () => confirm(fill(strings.confirmDeleteTest, { test: `${whose}. ${detail}` }));
  const open = () => act((sitting) => sitting.open(id));
  return make(
    'li',
    { part: 'entry' },
    make('div', {}, make('strong', {}, make('bdi', {}, whose)), make('div', { part: 'entry-detail' }, detail)),
    actions(
      isFinished ? button('open', strings.show, open) : button('continue', strings.continue, open),
      isManaged && button('export', strings.export, () => download(`${name || 'answers'}.json`, saved)),
      isManaged && button('erase', strings.delete, () => isSure() && act((sitting) => sitting.erase(id))),
    ),
  );
}

/**
 * Newest first. An unfinished test can always be continued. Results, downloads and deleting are offered only if the page
 * asks for them (`isManaged`), since anyone at the device can use them.
 */
export function rosterOf(stored: StoredTest[], isManaged: boolean, isUnfolded: boolean, controls: Controls): Node[] {
  const { strings } = controls;
  const isRunning = ({ saved }: StoredTest) => peek(saved).stopReason === null;
  const unfinished = stored.filter(isRunning).reverse();
  const finished = isManaged ? stored.filter((test) => !isRunning(test)).reverse() : [];
  const list = (tests: StoredTest[], isFinished: boolean) =>
    make('ul', { part: 'entries' }, ...tests.map((test) => row(test, isFinished, isManaged, controls)));
  const summary = make('summary', {}, fill(strings.finished, { count: finished.length }));
  const folded = make('details', { part: 'finished', ...(isUnfolded && { open: '' }) }, summary, list(finished, true));
  return [
    ...(unfinished.length > 0 ? [make('p', { part: 'unfinished' }, strings.unfinished), list(unfinished, false)] : []),
    ...(finished.length > 0 ? [folded] : []),
  ];
}
