import type { AdaptiveTest } from '../test/types.js';
import type { Sitting } from './sitting.js';
import { fill, type Strings } from './strings.js';
import { button, download, introView, itemView, make, resultView } from './views.js';

// Which view and which messages a sitting calls for.

/** What the screens may offer, and how they act. */
export interface Controls {
  strings: Strings;
  allowsBack: boolean;
  allowsSkip: boolean;
  /** There if the start screen asks for a name. */
  nameInput?: HTMLElement;
  start(): void;
  answer(test: AdaptiveTest, score: number | null): void;
  act(change: (sitting: Sitting) => void): void;
}

export function screenOf(sitting: Sitting, controls: Controls): Node[] {
  const { test, kept, name } = sitting;
  const { strings, start, nameInput, act } = controls;
  if (!test) return introView(strings, start, nameInput, kept && (() => act(() => sitting.showKept())));
  const person = name ? [make('p', { part: 'person' }, fill(strings.person, { name }))] : [];
  return [...person, ...testScreen(test, sitting, controls)];
}

function testScreen(test: AdaptiveTest, { earlier, isStored }: Sitting, controls: Controls): Node[] {
  const { strings, answer, act } = controls;
  const leave = (how: 'shelve' | 'remove') => act((sitting) => sitting.leave(how));
  const item = test.next();
  if (!item) {
    return resultView(
      strings,
      test,
      // Hiding a result that is not stored would delete it, and only the other button says so.
      isStored && button('finish', strings.finish, () => leave('shelve')),
      // It appears where an option just was, so one tap too many must not do it.
      button('delete', strings.deleteResult, () => confirm(strings.confirmDelete) && leave('remove')),
    );
  }
  const actions = {
    answer: (score: number) => answer(test, score),
    back: controls.allowsBack && test.history.length > 0 ? () => act((sitting) => sitting.back(test)) : undefined,
    pause: isStored ? () => leave('shelve') : undefined,
    skip: controls.allowsSkip ? () => answer(test, null) : undefined,
  };
  return itemView(strings, test, item, actions, earlier);
}

export function noticeOf({ notice, isStored }: Sitting, { strings, act }: Controls): (Node | string)[] {
  // By way of the start screen, which the next person has not yet seen.
  const handOver = () => act((sitting) => sitting.leave('shelve'));
  const canLeave = notice === 'resumed' && isStored;
  return notice ? [strings[notice], canLeave ? button('start', strings.startAfresh, handOver) : ''] : [];
}

/** Unsaved answers can be downloaded even while bad settings keep the test off the screen. */
export function storageAlertOf({ test, storageError }: Sitting, { strings, act }: Controls, isUsable: boolean): Node[] {
  if (!storageError) return [];
  if (!test) return [make('span', {}, strings.noStorage)];
  return [
    make('span', {}, strings.notSaved),
    button('download', strings.download, () => download('answers.json', JSON.stringify(test.save()))),
    ...(isUsable ? [button('retry', strings.retry, () => act((sitting) => sitting.store()))] : []),
  ];
}
