// Two requests, of which one is a reminder or a timer: "turn on the oven light and set a timer for 10 minutes".
import { findTimes, joinAll, type TimeMention, without } from '../../../language/time/find.ts';
import { namesDay, namesHour, type TimeWords } from '../../../language/time/time-words.ts';
import { readAboutPlans } from './about-plans.ts';
import { readOrders } from './orders.ts';
import type { Phrasing } from './phrasing.ts';
import type { Reader } from './reader.ts';
import { readReminder } from './reminders.ts';
import type { Doing, Request } from './request.ts';
import { readTimer } from './timers.ts';

type Cut = [head: string, tail: string, joint: string];

function cutsOf(text: string, phrasing: Phrasing): Cut[] {
  return phrasing
    .find('next_order', text)
    .map(({ from, to }) => [text.slice(0, from), text.slice(to), text.slice(from, to)]);
}

/** Less the "also" that opens it. */
function plainly(words: string, phrasing: Phrasing): string {
  return without(words, phrasing.find('besides', words));
}

function asks(words: string, phrasing: Phrasing): boolean {
  const rest = without(words, findTimes(words));
  return (['remind', 'timer', 'bare_length'] as const).some((kind) => phrasing.sentence(kind, rest));
}

function reminderText(words: string, phrasing: Phrasing): string | undefined {
  const groups = phrasing.sentence('remind', without(words, findTimes(words)));
  return groups && (groups.message ?? '');
}

/** What stands beside a reminder or a timer, and may be a request to another feature. */
export function partsBeside(text: string, phrasing: Phrasing): string[] {
  return cutsOf(text, phrasing).flatMap(([head, tail]) =>
    asks(tail, phrasing) ? head : asks(head, phrasing) ? plainly(tail, phrasing) : [],
  );
}

export function readBoth(text: string, reader: Reader): Request | undefined {
  const { phrasing, sentence } = reader;
  for (const cut of cutsOf(text, phrasing)) {
    const [head, tail] = cut;
    if (
      (asks(head, phrasing) && changesReminder(tail, reader)) ||
      (asks(tail, phrasing) && changesReminder(head, reader))
    )
      return { kind: 'several', words: head };
    const isParallel = isSecondReminder(head, tail, reader);
    if (!isParallel && !isOwn(cut, reader)) continue;
    if (sentence.others?.get(head)?.length === 0) return { kind: 'several', words: head };
    const first = requestOf(head, reader);
    if (first?.kind !== 'do') continue;
    const words = isParallel ? phrasing.file.reminding.replace('%s', () => tail) : tail;
    const next = reader.knowing({
      beside: { time: startOf(head), subject: subjectOf(head, first), isParallel },
    });
    const second = readBoth(words, next) ?? requestOf(words, next);
    if (second?.kind === 'do')
      return { kind: 'do', now: [...first.now, ...second.now], later: [...first.later, ...second.later] };
    if (second?.kind === 'several') return second;
    // The answer to "When?" would be taken for the first request's time as well.
    if (second?.kind === 'lacks' && findTimes(head).length === 0) return second;
    if (isParallel || (second && reminderText(head, phrasing) === undefined))
      return { kind: 'several', words: head };
  }
  return undefined;
}

/** "Cancel the cat reminder" is never what a reminder is for. */
function changesReminder(words: string, reader: Reader): boolean {
  const request = readAboutPlans(plainly(words, reader.phrasing), [], reader);
  const which = request && 'which' in request ? request.which : undefined;
  return !!which?.name && !which.loose && which.kinds.includes('reminder');
}

/** The tail is a request of its own, and no part of a reminder. */
function isOwn([head, tail, joint]: Cut, reader: Reader): boolean {
  const { phrasing } = reader;
  const times = findTimes(tail);
  // "Heater off at 5pm, remind me" is one request.
  if (asks(tail, phrasing)) return times.length > 0 || reminderText(tail, phrasing) !== '';
  if (times.some(({ time }) => time.offset)) return false;
  // In "a timer for 10 minutes, then turn off the oven", the order may be for now or for then.
  if (times.length === 0 && reader.goesOnAfterLength(head + joint) && !phrasing.has('at_once', tail))
    return false;
  if (phrasing.has('besides', tail)) return true;
  const text = reminderText(head, phrasing);
  if (text === undefined) return asks(head, phrasing);
  // After a reminder, an order may be what it reminds of, unless it has a time of its own or only files something.
  if (reader.sentence.others?.has(tail)) return !!text && phrasing.has('files', tail);
  const isTimed = phrasing.has('at_once', tail) || times.some(({ time }) => namesHour(time) || time.delay);
  return !!text && (isTimed || phrasing.has('files', tail));
}

/** "Remind me on Monday to book the MOT and on Tuesday to pay" says "remind me" once for both. */
function isSecondReminder(head: string, tail: string, { phrasing }: Reader): boolean {
  const [[first, ...more], [own]] = [findTimes(head, ['span']), findTimes(tail, ['span'])];
  if (!first || !own || !reminderText(head, phrasing) || asks(tail, phrasing)) return false;
  const rest = without(tail, [own]);
  if (phrasing.has('reminds_of', rest)) return true;
  // With no word to say so, it has to be built like the first: the same kind of time, and then a deed.
  const kindOf = ({ time }: TimeMention): boolean[] => [namesHour(time), namesDay(time) && !namesHour(time)];
  return (
    more.length === 0 &&
    own.from === 0 &&
    String(kindOf(first)) === String(kindOf(own)) &&
    reminderText(head.slice(0, first.from), phrasing) === '' &&
    phrasing.has('deed', rest)
  );
}

function startOf(words: string): TimeWords {
  const { from, until: _until, ...time } = joinAll(findTimes(words, ['span'])) ?? {};
  return { ...time, ...from };
}

/** What a reminder that is given no text is about: the event's title, the other reminder's text, or the order. */
function subjectOf(words: string, { later: [action] }: Doing): string {
  const { message, data } = Object(action?.args);
  return data?.summary ?? message ?? without(words, findTimes(words));
}

function requestOf(text: string, reader: Reader): Request | undefined {
  const { phrasing, sentence } = reader;
  const later = sentence.others?.get(plainly(text, phrasing));
  if (later?.length) return { kind: 'do', now: [], later };
  const mentions = findTimes(text);
  const atOnce = (): Request | undefined => {
    const words = plainly(text, phrasing);
    const order = mentions.length === 0 && reader.order(without(words, phrasing.find('at_once', words)));
    return order ? { kind: 'do', now: [order], later: [] } : undefined;
  };
  return (
    readTimer(text, mentions, reader) ??
    readReminder(text, mentions, reader) ??
    readOrders(text, mentions, reader) ??
    atOnce()
  );
}
