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

/** By path, the search that a page was left with. Under `BEFORE_TURN`, the whole address that led to a turn. */
const addresses = kept<Params>('addresses', {}, 'tab');
const BEFORE_TURN = 'before turn';

/** Notes each page's address, for the two hooks below. */
export function useRememberedAddresses(): void {
  const [path] = useLocation();
  const search = useSearchParams()[0].toString();
  useEffect(() => {
    if (path.startsWith('/turns/')) return;
    addresses.set({ ...addresses.get(), [path]: search, [BEFORE_TURN]: search ? `${path}?${search}` : path });
  }, [path, search]);
}

/** A page as it was left, so that a link back to it loses nothing. */
export function useLastAddress(path: string): string {
  const search = useKept(addresses)[path];
  return search ? `${path}?${search}` : path;
}

/** The page from which the turn on show was opened. */
export function useAddressBeforeTurn(): string {
  return useKept(addresses)[BEFORE_TURN] ?? '/turns';
}
