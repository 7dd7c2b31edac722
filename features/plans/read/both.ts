import { findTimes, without } from '../../../language/time/find.ts';
import { readOrders } from './orders.ts';
import type { Reader } from './reader.ts';
import { readReminder } from './reminders.ts';
import type { Doing, Request } from './request.ts';
import { readTimer } from './timers.ts';

/** Two requests, of which one is a reminder or a timer: "turn on the oven light and set a timer for 10 minutes". */
export function readBoth(text: string, reader: Reader): Doing | undefined {
  const { phrasing } = reader;
  const asks = (words: string): boolean => {
    const rest = without(words, findTimes(words));
    return Boolean(
      phrasing.sentence('remind', rest) ??
        phrasing.sentence('timer', rest) ??
        phrasing.sentence('bare_length', rest),
    );
  };
  for (const { from, to } of phrasing.find('next_order', text)) {
    const [head, tail] = [text.slice(0, from), text.slice(to)];
    // After a reminder, an order may be what it reminds of.
    const isOwn =
      asks(tail) ||
      phrasing.has('besides', tail) ||
      (asks(head) && !phrasing.sentence('remind', without(head, findTimes(head))));
    // "Dentist at 3pm, remind me an hour before" and "in ten minutes, remind me" are one request.
    if (!isOwn || findTimes(tail).some(({ time }) => time.offset)) continue;
    // In "a timer for 10 minutes, then turn off the oven", the order may be for now or for then.
    if (!asks(tail) && findTimes(tail).length === 0 && reader.goesOnAfterLength(text.slice(0, to))) continue;
    const first = doing(head, reader);
    const second = first && (readBoth(tail, reader) ?? doing(tail, reader));
    if (second)
      return { kind: 'do', now: [...first.now, ...second.now], later: [...first.later, ...second.later] };
  }
  return undefined;
}

function doing(text: string, reader: Reader): Doing | undefined {
  const mentions = findTimes(text);
  const atOnce = (): Request | undefined => {
    const order = mentions.length === 0 && reader.order(without(text, reader.phrasing.find('besides', text)));
    return order ? { kind: 'do', now: [order], later: [] } : undefined;
  };
  const request =
    readTimer(text, mentions, reader) ??
    readReminder(text, mentions, reader) ??
    readOrders(text, mentions, reader) ??
    atOnce();
  return request?.kind === 'do' ? request : undefined;
}
