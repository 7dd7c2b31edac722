import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'wouter';
import { type Answer, api, type Call, type Endpoint, queryClient, urlOf } from './api.ts';

interface ReadOptions {
  enabled?: boolean;
  /** Read again this often, in milliseconds. */
  every?: number;
  /** Go on showing the last answer while a changed request is under way. */
  keep?: boolean;
}

export function useRead<E extends Endpoint>(
  endpoint: E,
  call: Call<E> = {},
  { enabled, every, keep }: ReadOptions = {},
): UseQueryResult<Answer<E>> {
  return useQuery({
    queryKey: [endpoint, call],
    queryFn: () => api(endpoint, call),
    enabled,
    refetchInterval: every,
    ...(keep && { placeholderData: keepPreviousData }),
  });
}

export async function refresh(...endpoints: Endpoint[]): Promise<void> {
  await Promise.all(endpoints.map((endpoint) => queryClient.invalidateQueries({ queryKey: [endpoint] })));
}

/** A change, after which the `stale` endpoints are read again. */
export function useWrite<E extends Endpoint>(
  endpoint: E,
  ...stale: Endpoint[]
): UseMutationResult<Answer<E>, Error, Call<E>> {
  return useMutation({
    mutationFn: (call: Call<E>) => api(endpoint, call),
    onSuccess: () => refresh(...stale),
  });
}

const RECONNECT_MS = 3000;

/** Follows server-sent events, and says whether it is connected. `onOpen` catches up on what was missed. */
export function useStream<E extends Endpoint>(
  endpoint: E,
  call: Call<E> | undefined,
  handlers: { onEvent(event: Answer<E>): void; onOpen(): void },
): boolean {
  const url = call && urlOf(endpoint, call);
  const [connected, setConnected] = useState(false);
  const onEvent = useEffectEvent(handlers.onEvent);
  const onOpen = useEffectEvent(handlers.onOpen);

  useEffect(() => {
    if (!url) return;
    let source: EventSource;
    let timer: number | undefined;
    const connect = (): void => {
      source = new EventSource(url);
      source.onmessage = ({ data }) => onEvent(JSON.parse(data));
      source.onopen = () => {
        setConnected(true);
        onOpen();
      };
      source.onerror = () => {
        setConnected(false);
        // Browsers give up for good after an error status, which a proxy sends during a restart.
        if (source.readyState === EventSource.CLOSED) timer = window.setTimeout(connect, RECONNECT_MS);
      };
    };
    connect();
    return () => {
      window.clearTimeout(timer);
      source.close();
      setConnected(false);
    };
  }, [url]);
  return connected;
}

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

/** The value, once it has stopped changing. */
export function useSettled<T>(value: T, ms = 200): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return settled;
}
