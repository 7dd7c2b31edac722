import type { HomeClient } from './client.ts';

export interface TodoItem {
  uid: string;
  summary: string;
  status: 'needs_action' | 'completed';
  due?: string | null;
  description?: string | null;
}

export interface CalendarEvent {
  summary: string;
  /** A date for a whole day, else a time with its offset. */
  start: string;
  /** Exclusive. */
  end: string;
  description?: string;
  location?: string;
}

/** Calls a service that only answers, on one entity. */
export async function ask<T>(
  home: HomeClient,
  name: string,
  entityId: string,
  data: object,
  signal: AbortSignal,
): Promise<T | undefined> {
  const [domain, service] = name.split('.');
  const { response } = await home.send<{ response: Record<string, T> }>(
    {
      type: 'call_service',
      domain,
      service,
      target: { entity_id: entityId },
      service_data: data,
      return_response: true,
    },
    signal,
  );
  return response[entityId];
}

export async function readTodoItems(
  home: HomeClient,
  entityId: string,
  signal: AbortSignal,
): Promise<TodoItem[]> {
  return (await home.send<{ items: TodoItem[] }>({ type: 'todo/item/list', entity_id: entityId }, signal))
    .items;
}

export async function readEvents(
  home: HomeClient,
  entityId: string,
  span: { start: number; end: number },
  signal: AbortSignal,
): Promise<CalendarEvent[]> {
  const data = {
    start_date_time: new Date(span.start).toISOString(),
    end_date_time: new Date(span.end).toISOString(),
  };
  return (
    (await ask<{ events: CalendarEvent[] }>(home, 'calendar.get_events', entityId, data, signal))?.events ??
    []
  );
}
