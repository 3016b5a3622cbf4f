import type { AdaptiveTest } from '../test/types.js';
import type { Sitting } from './sitting.js';
import type { Strings } from './strings.js';
import { button, download, introView, itemView, make, resultView } from './views.js';

// Which view and which messages a sitting calls for.

/** What the screens may offer, and how they act. */
export interface Controls {
  strings: Strings;
  allowsBack: boolean;
  allowsSkip: boolean;
  start(): void;
  answer(test: AdaptiveTest, score: number | null): void;
  act(change: (sitting: Sitting) => void): void;
}

export function screenOf({ test, kept, earlier, storage, storageError }: Sitting, controls: Controls): Node[] {
  const { strings, start, answer, act } = controls;
  if (!test) return introView(strings, start, kept && (() => act((sitting) => sitting.showKept())));
  const item = test.next();
  if (!item) {
    const leave = (how: 'shelve' | 'remove') => act((sitting) => sitting.leave(how));
    return resultView(
      strings,
      test,
      // Hiding a result that is not stored would delete it, and only the other button says so.
      storage && !storageError && button('finish', strings.finish, () => leave('shelve')),
      // It appears where an option just was, so one tap too many must not do it.
      button('delete', strings.deleteResult, () => confirm(strings.confirmDelete) && leave('remove')),
    );
  }
  const actions = {
    answer: (score: number) => answer(test, score),
    back: controls.allowsBack && test.history.length > 0 ? () => act((sitting) => sitting.back(test)) : undefined,
    skip: controls.allowsSkip ? () => answer(test, null) : undefined,
  };
  return itemView(strings, test, item, actions, earlier);
}

export function noticeOf({ notice }: Sitting, { strings, act }: Controls): (Node | string)[] {
  // By way of the start screen, which the next person has not yet seen.
  const handOver = () => act((sitting) => sitting.leave('shelve'));
  return notice ? [strings[notice], notice === 'resumed' ? button('start', strings.startAfresh, handOver) : ''] : [];
}

/** Unsaved answers can be downloaded even while bad settings keep the test off the screen. */
export function storageAlertOf({ test, storageError }: Sitting, { strings, act }: Controls, isUsable: boolean): Node[] {
  if (!storageError) return [];
  if (!test) return [make('span', {}, strings.noStorage)];
  return [
    make('span', {}, strings.notSaved),
    button('download', strings.download, () => download('answers.json', test.save())),
    ...(isUsable ? [button('retry', strings.retry, () => act((sitting) => sitting.store()))] : []),
  ];
}
