// Cuts a sentence into its orders, and gives each its time.
import { isDeepStrictEqual } from 'node:util';
import { complete, parse } from '../../../agent/resolver/plan.ts';
import { DAY, SECOND } from '../../../core/clock.ts';
import { services } from '../../../home/actions/services.ts';
import type { ConditionArgs } from '../../../home/condition-args.ts';
import { minutesOfDay } from '../../../language/time/clock.ts';
import { findTimes, type TimeMention, without } from '../../../language/time/find.ts';
import { namesHour, saysOnly, secondsOf, type TimeWords } from '../../../language/time/time-words.ts';
import type { Order } from '../calls.ts';
import { isLater, startAndLength } from './lengths.ts';
import type { Reader, ReadOrder } from './reader.ts';

/** One order, and the times that were said with it. */
interface Clause {
  words: string;
  times: TimeWords[];
  /** It says "now". */
  isNow: boolean;
  /** It comes "then" or "later". */
  follows: boolean;
}

type ReadClause = Clause & { order: ReadOrder };

export interface Timed {
  order: Order;
  onlyIf?: ConditionArgs;
  time: TimeWords;
}

const DAY_FIELDS = ['every', 'days', 'except', 'nth', 'daysAhead', 'weekday', 'date', 'stretch', 'zone'];

const hasTime = ({ times }: Clause): boolean => times.some((time) => Object.keys(time).length > 0);

const lasts = (times: TimeWords[]): boolean => times.some(({ span, until }) => span ?? until);

export function inClauses(text: string, mentions: TimeMention[], reader: Reader): Timed[] | undefined {
  const clauses = clausesIn(text, mentions, reader);
  if (!clauses) return undefined;
  const read: ReadClause[] = [];
  for (const clause of clauses) {
    const last = read.at(-1);
    const order = last ? nextOrder(clause, last, reader) : firstOrder(clause, reader);
    if (!order) return wholly(text, mentions, reader);
    if (last && isLengthOf(last, { ...clause, order }))
      last.times = last.times.map((time) => ({ ...time, ...clause.times[0] }));
    else read.push({ ...clause, order });
  }
  const leading = mentions[0]?.from === 0;
  let starts: TimeWords[] | undefined;
  for (const [at, clause] of read.entries()) {
    const [own = {}] = clause.times;
    const last = read[at - 1];
    if (!last || clause.isNow || !saysOnly(own, 'span', 'until')) starts = undefined;
    else if (clause.follows || reverses(clause.order, last.order))
      starts = handOver(last, clause, reader) ?? starts;
    clause.times =
      last && starts && isOwnEnd(last, clause)
        ? []
        : (starts?.map((start) => ({ ...start, ...own })) ??
          timesOf(clause, read.slice(0, at), read.slice(at + 1), leading));
  }
  return read.flatMap(({ order, times }) => times.map((time) => ({ order, time })));
}

/** "On at 3pm, leave it on for an hour" is one order, said again with its length. */
function isLengthOf(last: ReadClause, next: ReadClause): boolean {
  return (
    lasts(next.times) &&
    next.times.every((time) => saysOnly(time, 'span', 'until')) &&
    !lasts(last.times) &&
    isDeepStrictEqual(next.order.calls, last.order.calls)
  );
}

function reverses({ calls }: Order, earlier: Order): boolean {
  return calls.some(({ domain, service, entity_id }) =>
    earlier.calls.some(
      (call) =>
        String(call.entity_id) === String(entity_id) &&
        services.get(`${call.domain}.${call.service}`)?.inverse === `${domain}.${service}`,
    ),
  );
}

/** "On for an hour, then off" spells out the end that a timed action has anyway, and which runs however late. */
function isOwnEnd(last: ReadClause, next: ReadClause): boolean {
  const { calls, things } = next.order;
  return (
    lasts(last.times) &&
    !hasTime(next) &&
    reverses(next.order, last.order) &&
    things.every((thing) => last.order.things.includes(thing)) &&
    last.order.calls.every(({ data }) => Object.keys(data ?? {}).length === 0) &&
    calls.every(({ service }) => service === 'turn_off' || service === 'close_valve')
  );
}

/**
 * When an order that lasts is over, which is when the next one starts. If that one says what becomes of
 * the same things, as in "to 20 for an hour, then off", it is the only end that they get.
 */
function handOver(last: ReadClause, next: ReadClause, reader: Reader): TimeWords[] | undefined {
  const spells = last.times.flatMap((time) => {
    const [start, seconds] = startAndLength(time, reader) ?? [];
    return start && seconds ? { start, seconds } : [];
  });
  if (spells.length === 0) return undefined;
  if (!isOwnEnd(last, next) && last.order.things.every((thing) => next.order.things.includes(thing)))
    last.times = spells.map(({ start }) => start);
  return spells.map(({ start, seconds }) =>
    isLater(start) ? { ...start, offset: (start.offset ?? 0) + seconds } : { delay: { seconds } },
  );
}

/** As one order to several things: "turn off the lamp and the fan in 10 minutes". */
function wholly(text: string, mentions: TimeMention[], reader: Reader): Timed[] | undefined {
  const clause = clauseOf(text, mentions, reader);
  const order = clause && !clause.isNow && !reader.goesOnAfterLength(text) && firstOrder(clause, reader);
  return order ? clause.times.map((time) => ({ order, time })) : undefined;
}

/** Cut where one order may end. A piece that is only a time goes with its neighbour. */
function clausesIn(text: string, mentions: TimeMention[], reader: Reader): Clause[] | undefined {
  const { phrasing } = reader;
  const isBare = (from: number, to: number): boolean => {
    const piece = text.slice(from, to);
    return without(piece, findTimes(piece)) === '';
  };
  const joints = phrasing
    .find('next_order', text)
    .filter((joint) => !mentions.some(({ from, to }) => from < joint.to && joint.from < to));
  const clauses: (Clause | undefined)[] = [];
  let [start, follows] = [0, false];
  for (const { from, to } of [...joints, { from: text.length, to: text.length }]) {
    if (to < text.length && (isBare(start, from) || isBare(to, text.length))) continue;
    const piece = phrasing.plainer(start > 0 ? phrasing.file.sequels : [], text.slice(start, from));
    const clause = clauseOf(piece, findTimes(piece), reader);
    clauses.push(clause && { ...clause, follows: follows || phrasing.has('afterwards', piece) });
    [start, follows] = [to, phrasing.has('afterwards', text.slice(from, to))];
  }
  return clauses.every((clause) => clause !== undefined) ? clauses : undefined;
}

function clauseOf(text: string, mentions: TimeMention[], reader: Reader): Clause | undefined {
  const { phrasing } = reader;
  const times = reader.times(mentions, text);
  const rest = reader.without(text, mentions);
  const now = phrasing.find('now', rest);
  return (
    times && {
      words: without(rest, now),
      times,
      isNow: now.length > 0 && !times.some(isLater),
      follows: false,
    }
  );
}

/** With a length, "leave it on" is an order to switch it on. */
function commandOf({ words, times }: Clause, { phrasing }: Reader): string {
  return (lasts(times) && phrasing.sentence('keep', words)?.command) || words;
}

function firstOrder(clause: Clause, reader: Reader): ReadOrder | undefined {
  const { phrasing, sentence } = reader;
  const { words, times } = clause;
  return (
    reader.order(commandOf(clause, reader)) ??
    (lasts(times) && !sentence.isQuestion
      ? reader.order(phrasing.file.bare.replace('%s', () => words))
      : undefined)
  );
}

/** "… and close them", or after an order with its own time, "… and the hall". */
function nextOrder(clause: Clause, last: ReadClause, reader: Reader): ReadOrder | undefined {
  const focus = reader.focusOn(last.order.things);
  const order = reader.order(commandOf(clause, reader), focus);
  if (
    order ||
    !(last.isNow || hasTime(last)) ||
    !(clause.isNow || hasTime(clause) || (clause.follows && lasts(last.times)))
  )
    return order;
  // "To 21 at 6am and 17 at 10pm" is the same order with another number.
  const [amount, another] = last.words.match(/\d+(?:\.\d+)?/g) ?? [];
  const [, other] = /^(?:\D{0,3}|back to )(\d+(?:\.\d+)?)[°%度]?$/u.exec(clause.words) ?? [];
  if (amount && other && !another) return reader.order(last.words.replace(amount, other), focus);
  const before = complete(parse(last.words, reader.situation).readings, reader.situation).find(
    ([first]) => first?.kind === 'command',
  );
  const areas = last.order.things.flatMap(({ areaId }) => areaId ?? []);
  return (
    before &&
    reader.order(
      reader.phrasing.file.likewise.replace('%s', () => clause.words),
      { ...focus, areas, last: before.at(-1) },
    )
  );
}

/** A clause's own times, and what it shares of the others'. */
function timesOf(clause: ReadClause, before: Clause[], after: ReadClause[], leading: boolean): TimeWords[] {
  if (clause.isNow) return clause.times;
  // "Till 5pm", like "for an hour", ends its own order and starts no other.
  const isShared = ({ times }: Clause): boolean =>
    times.some((time) => isLater(time) && (leading || !saysOnly(time, 'until')));
  const earlier = before.findLast(isShared);
  const { delay, span } = clause.times[0] ?? {};
  const sharing = ({ times }: Clause): TimeWords[] =>
    times.map(({ span: _other, ...time }) => ({ ...time, ...(span && { span }) }));
  // "On at 7pm and off after 20 minutes" counts from seven.
  if (earlier && delay && (clause.follows || !earlier.times[0]?.delay))
    return sharing(earlier).map((time) => ({ ...time, offset: (time.offset ?? 0) + secondsOf(delay) }));
  if (clause.times.some(isLater)) {
    // In "on at 7am and off at 9am on weekdays", the days are both orders'.
    const others = Object.entries(Object.assign({}, ...[...after, ...before].map(({ times }) => times[0])));
    const days: TimeWords = Object.fromEntries(others.filter(([field]) => DAY_FIELDS.includes(field)));
    const [first = 0] = minutesOfDay(earlier?.times[0] ?? {});
    // In "on at 10pm on Friday and off at 6am", the second is the morning after.
    const nextDay = (time: TimeWords): TimeWords =>
      earlier && time.clock && Object.keys(days).length > 0 && Math.max(...minutesOfDay(time)) < first
        ? { offset: DAY / SECOND }
        : {};
    const isBare = (time: TimeWords): boolean =>
      namesHour(time) && !DAY_FIELDS.some((field) => field in time);
    return clause.times.map((time) => (isBare(time) ? { ...days, ...nextDay(time), ...time } : time));
  }
  if (earlier && (leading || clause.follows || !earlier.times[0]?.delay)) return sharing(earlier);
  const later = after.find(isShared);
  const isSame = later?.order.things.some((thing) => clause.order.things.includes(thing));
  // "Turn off the TV and lock up at 11pm" is one plan. "Lock up and turn off the TV in 10 minutes" is two orders.
  return later && !earlier && !isSame && !later.follows && !later.times[0]?.delay
    ? sharing(later)
    : clause.times;
}
