import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that outlives the views that show it. */
export interface Store<T> {
  readonly value: T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

export function createStore<T>(value: T): Store<T> {
  const listeners = new Set<() => void>();
  return {
    get value() {
      return value;
    },
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  const [, show] = useState(store.value);
  useLayoutEffect(() => {
    show(store.value);
    return store.subscribe(() => show(store.value));
  }, [store]);
  return store.value;
}
