import { DateTime } from 'luxon';
import type { Step } from '../../../core/home.ts';
import { ToolError } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import { itemsCalled } from '../../../language/list-items.ts';
import { readEvents, readTodoItems, type TodoItem } from './agenda.ts';
import type { HomeClient } from './client.ts';

/** A write that no state shows, so the list or calendar itself is read back. */
export interface ListWrite {
  /** What to send: items as the list spells them, and an event with its end. */
  data: Step['data'];
  /** The list has that item already, so nothing is sent. */
  isNeedless?: boolean;
  hasLanded(signal: AbortSignal): Promise<boolean>;
}

/** Undefined for a step that an entity's state can verify. Reads, and sends nothing. */
export async function prepareListWrite(
  home: HomeClient,
  step: Step,
  language: string,
  signal: AbortSignal,
): Promise<ListWrite | undefined> {
  if (step.service === 'calendar.create_event') return prepareEvent(home, step, signal);
  return step.service.startsWith('todo.') ? prepareItems(home, step, language, signal) : undefined;
}

function folded(text: unknown): string {
  return String(text).normalize('NFKC').trim().toLowerCase();
}

async function prepareItems(
  home: HomeClient,
  { entityId, service, data }: Step,
  language: string,
  signal: AbortSignal,
): Promise<ListWrite> {
  const before = await readTodoItems(home, entityId, signal);
  const write = (sent: Step['data'], test: (items: TodoItem[]) => boolean): ListWrite => ({
    data: { ...data, ...sent },
    hasLanded: async (later) => test(await readTodoItems(home, entityId, later)),
  });
  const find = (name: unknown): TodoItem => {
    const { found: called, isSure } = itemsCalled(String(name), before, ({ summary }) => summary);
    const isOne = isSure && new Set(called.map(({ summary }) => folded(summary))).size === 1;
    const namesakes = isOne ? called : before.filter(({ uid }) => uid === name);
    const found = namesakes.find(({ status }) => status === 'needs_action') ?? namesakes[0];
    if (found) return found;
    const list = home.entities.get(entityId)?.name ?? entityId;
    const held =
      before
        .slice(0, 40)
        .map(({ summary }) => summary)
        .join(', ') || 'nothing';
    throw new ToolError(
      'bad_input',
      `"${name}" is not on ${list}, which holds: ${held}.`,
      t(language, 'home:not_on_list', { item: String(name), list }),
    );
  };
  // Given a name, Home Assistant takes the first item that has it, even one ticked off long ago.
  const handleOf = (item: TodoItem): string =>
    before.find(({ summary }) => summary === item.summary) === item ? item.summary : item.uid;

  if (service === 'todo.add_item') {
    const count = (items: TodoItem[]): number =>
      items.filter(
        ({ summary, status }) => status === 'needs_action' && folded(summary) === folded(data.item),
      ).length;
    const isNeedless = count(before) > 0 && Object.keys(data).length === 1;
    return { ...write({}, (items) => isNeedless || count(items) > count(before)), isNeedless };
  }
  if (service === 'todo.remove_item') {
    const gone = [data.item].flat().map(find);
    const handles = gone.map(handleOf);
    const isLeft = ({ uid }: TodoItem): boolean => gone.some((item) => item.uid === uid);
    return write({ item: Array.isArray(data.item) ? handles : handles[0] }, (items) => !items.some(isLeft));
  }
  if (service === 'todo.update_item') {
    const old = find(data.item);
    const isUpdated = (item: TodoItem): boolean =>
      item.uid === old.uid &&
      item.summary === (data.rename ?? old.summary) &&
      item.status === (data.status ?? old.status) &&
      item.description === (data.description ?? item.description) &&
      String(item.due).startsWith(String(data.due_date ?? data.due_datetime ?? '').slice(0, 10));
    return write({ item: handleOf(old) }, (items) => items.some(isUpdated));
  }
  return write({}, (items) => items.every(({ status }) => status !== 'completed'));
}

async function prepareEvent(
  home: HomeClient,
  { entityId, data }: Step,
  signal: AbortSignal,
): Promise<ListWrite> {
  const { start_date_time, end_date_time, start_date, end_date, ...details } = data;
  const timeOf = (text: unknown): DateTime =>
    DateTime.fromISO(String(text).replace(' ', 'T'), { zone: home.timeZone });
  const [from, to] = [start_date_time ?? start_date, end_date_time ?? end_date];
  const isWholeDay = String(from).length <= 'yyyy-MM-dd'.length;
  const start = timeOf(from);
  const isOpenEnded = to === undefined || (isWholeDay && to === from);
  const end = isOpenEnded ? start.plus(isWholeDay ? { days: 1 } : { hours: 1 }) : timeOf(to);
  if (!(start < end)) {
    throw new ToolError(
      'bad_input',
      'Give start_date_time as "2027-03-01 14:00" in home time, or start_date for a whole day. An end must be later.',
    );
  }
  const count = async (now: AbortSignal): Promise<number> => {
    const events = await readEvents(home, entityId, { start: +start, end: +end }, now);
    return events.filter(({ summary }) => folded(summary) === folded(data.summary)).length;
  };
  const before = await count(signal);
  const times = isWholeDay
    ? { start_date: start.toISODate(), end_date: end.toISODate() }
    : // Home Assistant refuses two offsets, which an event across a clock change would have.
      { start_date_time: start.toUTC(start.offset).toISO(), end_date_time: end.toUTC(start.offset).toISO() };
  return { data: { ...details, ...times }, hasLanded: async (later) => (await count(later)) > before };
}
