import type { OgiveTestElement, StoredTest } from 'ogive/element';
import { counted, whole } from '../ui/format.js';

/** An element's tests. When storage is full or blocked, the one on show is ahead of its stored copy, or has none. */
export function keptTests(element: OgiveTestElement): StoredTest[] {
  let stored: StoredTest[] = [];
  try {
    stored = element.storedTests();
  } catch {
    // The element itself says that storage is blocked.
  }
  const shown = element.entry;
  if (!shown) return stored;
  const copy = stored.findIndex(({ id }) => id === shown.id);
  if (copy < 0) return [...stored, shown];
  return stored.map((test, i) => (i === copy && test.saved !== shown.saved ? shown : test));
}

export function keptLine(tests: StoredTest[]): string {
  const waiting = tests.filter(({ isExported }) => !isExported).length;
  return `${counted(tests.length, 'test')} kept on this device, ${whole(waiting)} not exported`;
}
