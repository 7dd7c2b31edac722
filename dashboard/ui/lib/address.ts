import { useEffect } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { kept, useKept } from './kept.ts';

export type Params = Record<string, string | undefined>;
export type SetParams = (changes: Params, options?: { replace: boolean }) => void;

/** State that lives in the address, so that a view can be shared, reloaded and gone back to. */
export function useAddress(): [Params, SetParams] {
  const [search, setSearch] = useSearchParams();
  const change: SetParams = (changes, options = { replace: true }) => {
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setSearch(next, options);
  };
  return [Object.fromEntries(search), change];
}

/** One of a few views, in the address. The first is the default, and is left out of it. */
export function useView<const View extends string>(
  name: string,
  views: readonly [View, ...View[]],
): [View, (view: View) => void] {
  const [params, change] = useAddress();
  const [first] = views;
  return [
    views.find((view) => view === params[name]) ?? first,
    (view) => change({ [name]: view === first ? undefined : view }),
  ];
}

const lastSearches = kept<Params>('addresses', {}, 'tab');

/** Notes this page's address for `useLastAddress`. */
export function useRememberedAddress(path: string): void {
  const search = useSearchParams()[0].toString();
  const isHere = useLocation()[0] === path;
  useEffect(() => {
    if (isHere) lastSearches.set({ ...lastSearches.get(), [path]: search });
  }, [isHere, path, search]);
}

/** A page as it was left, so that a link back to it loses nothing. */
export function useLastAddress(path: string): string {
  const search = useKept(lastSearches)[path];
  return search ? `${path}?${search}` : path;
}
