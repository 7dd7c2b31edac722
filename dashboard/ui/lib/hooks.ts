import {
  keepPreviousData,
  type UseMutationOptions,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { type Answer, api, type Call, type Endpoint, queryClient, urlOf } from './api.ts';

interface ReadOptions<E extends Endpoint> {
  enabled?: boolean;
  /** Read again this often, in milliseconds. */
  every?: number | ((answer: Answer<E> | undefined) => number | false);
  /** Go on showing the last answer while a changed request is under way. */
  keep?: boolean;
  /** Never begin with what an earlier visit read. */
  fresh?: boolean;
  /** Read it only once, as what a form begins with. */
  once?: boolean;
}

export function useRead<E extends Endpoint>(
  endpoint: E,
  call: Call<E> = {},
  { enabled, every, keep, fresh, once }: ReadOptions<E> = {},
): UseQueryResult<Answer<E>> {
  return useQuery({
    queryKey: [endpoint, call],
    queryFn: () => api(endpoint, call),
    enabled,
    refetchInterval: typeof every === 'function' ? ({ state }) => every(state.data) : every,
    ...(fresh && { gcTime: 0 }),
    ...(once && { gcTime: 0, staleTime: Infinity }),
    ...(keep && { placeholderData: keepPreviousData }),
  });
}

export async function refresh(...endpoints: Endpoint[]): Promise<void> {
  await Promise.all(endpoints.map((endpoint) => queryClient.invalidateQueries({ queryKey: [endpoint] })));
}

/** Drops a change while the same one is on its way. `isPending` cannot, as a second press may come before the next render. */
export function useChange<Result, Asked>(
  options: Omit<UseMutationOptions<Result, Error, Asked>, 'onSettled'>,
): UseMutationResult<Result, Error, Asked> {
  const onTheWay = useRef(new Set<string>()).current;
  const change = useMutation({
    ...options,
    onSettled: (_result, _error, asked) => void onTheWay.delete(JSON.stringify(asked)),
  });
  const mutate: typeof change.mutate = (...args) => {
    const key = JSON.stringify(args[0]);
    if (onTheWay.has(key)) return;
    onTheWay.add(key);
    change.mutate(...args);
  };
  return { ...change, mutate };
}

/** A change, after which the `stale` endpoints are read again. */
export function useWrite<E extends Endpoint>(
  endpoint: E,
  ...stale: Endpoint[]
): UseMutationResult<Answer<E>, Error, Call<E>> {
  return useChange({
    mutationFn: (call: Call<E>) => api(endpoint, call),
    onSuccess: () => refresh(...stale),
    // A refusal often means that the page was out of date.
    onError: () => void refresh(...stale),
  });
}

const RECONNECT_MS = 3000;

/** Follows server-sent events, and says whether it is connected. `onOpen` catches up on what was missed. */
export function useStream<E extends Endpoint>(
  endpoint: E,
  call: Call<E> | undefined,
  handlers: { onEvent(event: Answer<E>): void; onOpen?(): void },
): boolean {
  const url = call && urlOf(endpoint, call);
  const [connected, setConnected] = useState(false);
  const onEvent = useEffectEvent(handlers.onEvent);
  const onOpen = useEffectEvent(() => handlers.onOpen?.());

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

/** The value, once it has stopped changing. */
export function useSettled<T>(value: T, ms = 200): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return settled;
}

/** Rows in the order that they were first seen. One that has left the list keeps its place, as `gone`. */
export function useSteadyRows<Row extends { id: string }>(rows: Row[]): { row: Row; gone: boolean }[] {
  const [seen, setSeen] = useState(rows);
  const added = rows.filter(({ id }) => !seen.some((row) => row.id === id));
  if (added.length > 0) setSeen([...seen, ...added]);
  return seen.map((first) => {
    const row = rows.find(({ id }) => id === first.id);
    return { row: row ?? first, gone: !row };
  });
}

/** The time, told again every `ms`. */
export function useNow(ms: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return now;
}
