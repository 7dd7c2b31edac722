import { useSyncExternalStore } from 'react';

/** How long a value lasts: until a reload, until the tab closes, or in every tab of this browser. */
const stores = { page: undefined, tab: sessionStorage, browser: localStorage };

export interface Kept<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

const resets: (() => void)[] = [];

/** State that outlives its page but has no place in the address, such as a draft. */
export function kept<T>(name: string, initial: T, lasts: keyof typeof stores): Kept<T> {
  const [key, store] = [`hearth.${name}`, stores[lasts]];
  const listeners = new Set<() => void>();
  const read = (): T => JSON.parse(store?.getItem(key) ?? 'null') ?? initial;
  let current = read();
  const show = (value: T): void => {
    current = value;
    for (const listener of listeners) listener();
  };
  const set = (value: T): void => {
    show(value);
    store?.setItem(key, JSON.stringify(value));
  };
  addEventListener('storage', (event) => event.key === key && show(read()));
  if (lasts !== 'browser') resets.push(() => show(initial));
  return {
    get: () => current,
    set,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useKept<T>({ subscribe, get }: Kept<T>): T {
  return useSyncExternalStore(subscribe, get);
}

/** Leaves no draft for whoever signs in next. The browser's settings stay. */
export function forgetKept(): void {
  sessionStorage.clear();
  for (const reset of resets) reset();
}
