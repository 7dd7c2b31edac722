import type { Action } from '../../../agent/feature.ts';
import { type ConditionalOrder, conditionalOrderIn } from '../../../agent/resolver/conditional-orders.ts';
import { complete, parse } from '../../../agent/resolver/plan.ts';
import { DAY, SECOND } from '../../../core/clock.ts';
import type { ConditionArgs } from '../../../home/condition-args.ts';
import { kindOf } from '../../../home/kinds/index.ts';
import { type Conditional, conditionalsIn, hasConditional } from '../../../language/conditionals.ts';
import { minutesOfDay } from '../../../language/time/clock.ts';
import { findTimes, type TimeMention, without } from '../../../language/time/find.ts';
import { instantsOf } from '../../../language/time/moments.ts';
import {
  namesDay,
  namesHour,
  saysOnly,
  secondsOf,
  type TimeWords,
} from '../../../language/time/time-words.ts';
import { sharingHalves } from '../../../language/time/windows.ts';
import { fold } from '../../../language/words.ts';
import type { Order } from '../calls.ts';
import type { Reader, ReadOrder } from './reader.ts';
import { type Request, Unsure } from './request.ts';

/** One order, and the times that were said with it. */
interface Clause {
  words: string;
  times: TimeWords[];
  /** It says "now". */
  isNow: boolean;
  /** It comes "then" or "later". */
  follows: boolean;
}

interface Timed {
  order: Order;
  onlyIf?: ConditionArgs;
  time: TimeWords;
}

const DAY_FIELDS = ['every', 'days', 'except', 'nth', 'daysAhead', 'weekday', 'date', 'stretch', 'zone'];
const hasTime = ({ times }: Clause): boolean => times.some((time) => Object.keys(time).length > 0);
const isLater = ({ span: _span, ...time }: TimeWords): boolean => Object.keys(time).length > 0;

/** Orders with a time: "AC off in two minutes", "fan for 20 min", "open the valve and close it at 7pm". */
export function readOrders(text: string, mentions: TimeMention[], reader: Reader): Request | undefined {
  if (
    mentions.length === 0 ||
    mentions.some(({ time }) => time.ago || time.recent || time.now || (time.daysAhead ?? 0) < 0)
  )
    return undefined;
  const timed =
    conditional(text, mentions, reader) ??
    (hasConditional(text) ? undefined : inClauses(text, mentions, reader));
  const [only, another] = timed ?? [];
  if (only?.onlyIf && only.time.span && !another && !isLater(only.time)) {
    const now = [{ ...only.order, seconds: secondsOf(only.time.span) }];
    return { kind: 'check', condition: only.onlyIf, doing: { kind: 'do', now, later: [] } };
  }
  if (timed?.some(isTemperature)) return asDegrees(text, mentions, reader);
  const parts = timed?.map((each) => placed(each, reader));
  if (!parts?.every((part) => part !== undefined)) return undefined;
  return {
    kind: 'do',
    now: parts.filter((part) => 'calls' in part),
    later: parts.filter((part) => 'name' in part),
  };
}

/** "Set it to heat at 21" probably gives degrees, where "heating off at 21" gives the hour. */
function isTemperature({ order, time }: Timed): boolean {
  const lacksDegrees = ({ domain, service, data }: Order['calls'][number]): boolean => {
    const { hvac_mode, temperature } = Object(data);
    return !!kindOf(String(domain)).thermal && service !== 'turn_off' && hvac_mode !== 'off' && !temperature;
  };
  return (
    !!time.clock?.bare && time.clock.hour > 12 && saysOnly(time, 'clock') && order.calls.some(lacksDegrees)
  );
}

function asDegrees(text: string, [mention, another]: TimeMention[], reader: Reader): Request | undefined {
  const order = mention && !another && reader.order(`${text.slice(0, mention.to)}°${text.slice(mention.to)}`);
  return order ? { kind: 'do', now: [{ calls: order.calls, confirm: true }], later: [] } : undefined;
}

/** "At 10pm, if the garage is open, close it", or "tell me if it is". A time inside the condition is the condition's. */
function conditional(text: string, mentions: TimeMention[], reader: Reader): Timed[] | undefined {
  const own = mentions.filter(({ time }) => !time.from && !time.until);
  const times = own.length > 0 ? reader.times(own, text) : undefined;
  const rest = without(text, own);
  if (!times?.every((time) => namesHour(time) || time.delay || time.every || time.span)) return undefined;
  const spanned = own.find(({ time }) => time.span);
  const onlyIf = spanned ? undefined : toTellOf(rest, reader);
  if (onlyIf) return times.map((time) => ({ order: { calls: [] }, onlyIf, time }));
  const others = own.filter((each) => each !== spanned);
  const cuts = spanned ? cutsAround(spanned, others, text) : conditionalsIn(rest);
  const found = reader.resolve<ConditionalOrder>((situation) => conditionalOrderIn(cuts, situation));
  if (!found) return undefined;
  const branches: [Action[], ConditionArgs][] = [
    [found.actions, found.condition],
    [found.otherwise, { not: found.condition }],
  ];
  return branches
    .filter(([actions]) => actions.length > 0)
    .flatMap(([actions, condition]) =>
      times.map((time) => ({
        order: { calls: actions.map(({ args }) => Object(args)) },
        onlyIf: condition,
        time,
      })),
    );
}

/** What a check at a time speaks up about: "tell me if the garage is open", "check that the door is locked". */
function toTellOf(text: string, reader: Reader): ConditionArgs | undefined {
  const { phrasing } = reader;
  const told = phrasing.sentence('notify', text)?.test;
  const wanted = phrasing.sentence('check', text)?.test;
  const tests = [
    ...conditionalsIn(text).filter(({ order, otherwise }) => !otherwise && phrasing.sentence('tell', order)),
    ...(told && phrasing.has('lasting', told) ? [{ condition: told, negated: false }] : []),
    ...(wanted ? [{ condition: wanted, negated: true }] : []),
  ];
  for (const { condition: words, negated } of tests) {
    const { condition } = reader.condition(words) ?? {};
    if (condition) return negated ? { not: condition } : condition;
  }
  return undefined;
}

/** The cuts that leave a length of time with the order. "If the door is open for 10 minutes" is no length of the order's. */
function cutsAround(span: TimeMention, others: TimeMention[], text: string): Conditional[] {
  const words = fold(text.slice(span.from, span.to));
  return conditionalsIn(without(text, others))
    .filter(({ order, otherwise }) => !otherwise && order.indexOf(words) > 0)
    .map((cut) => ({ ...cut, order: cut.order.replace(words, ' ').trim() }));
}

function inClauses(text: string, mentions: TimeMention[], reader: Reader): Timed[] | undefined {
  const clauses = clausesIn(text, mentions, reader);
  if (!clauses) return undefined;
  const read: (Clause & { order: ReadOrder })[] = [];
  for (const clause of clauses) {
    const last = read.at(-1);
    const order = last ? nextOrder(clause, last, reader) : firstOrder(clause, reader);
    if (!order) return wholly(text, mentions, reader);
    read.push({ ...clause, order });
  }
  const leading = mentions[0]?.from === 0;
  for (const [at, clause] of read.entries())
    clause.times = timesOf(clause, read.slice(0, at), read.slice(at + 1), leading);
  return read.flatMap(({ order, times }) => times.map((time) => ({ order, time })));
}

/** As one order to several things: "turn off the lamp and the fan in 10 minutes". */
function wholly(text: string, mentions: TimeMention[], reader: Reader): Timed[] | undefined {
  const clause = clauseOf(text, mentions, reader);
  const order = clause && !clause.isNow && firstOrder(clause, reader);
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
    const piece = text.slice(start, from);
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

function firstOrder({ words, times }: Clause, reader: Reader): ReadOrder | undefined {
  const { phrasing, sentence } = reader;
  const lasts = times.some(({ span, until }) => span ?? until);
  const order = reader.order((lasts && phrasing.sentence('keep', words)?.command) || words);
  return (
    order ??
    (lasts && !sentence.isQuestion ? reader.order(phrasing.file.bare.replace('%s', () => words)) : undefined)
  );
}

/** "… and close them", or after an order with its own time, "… and the hall". */
function nextOrder(
  clause: Clause,
  last: Clause & { order: ReadOrder },
  reader: Reader,
): ReadOrder | undefined {
  const focus = reader.focusOn(last.order.things);
  const order = reader.order(clause.words, focus);
  if (order || !(last.isNow || hasTime(last)) || !(clause.isNow || hasTime(clause))) return order;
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
function timesOf(
  clause: Clause & { order: ReadOrder },
  before: Clause[],
  after: (Clause & { order: ReadOrder })[],
  leading: boolean,
): TimeWords[] {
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

/** An order for now, or the call that stores it for later. */
function placed({ order, onlyIf, time: said }: Timed, reader: Reader): Order | Action | undefined {
  const time = isLater(said) ? reader.completed(said) : said;
  const [start, seconds] = startAndLength(time, reader) ?? [];
  if (!start) return undefined;
  const { calls, confirm } = order;
  if (!isLater(start) && !onlyIf) return { calls, confirm, seconds };
  const isOften = start.every?.unit === 'minute' || start.every?.unit === 'hour';
  if (isLater(start) && !namesHour(start) && !start.delay && !isOften) {
    if (start.offset || start.from || start.until) return undefined;
    throw new Unsure({ kind: 'lacks', what: 'hour', unless_model: true });
  }
  const when = isLater(start) ? reader.when(start) : {};
  return when && { name: 'schedule', args: { ...when, calls, for_seconds: seconds, only_if: onlyIf } };
}

/** "For an hour", "until 9pm" and "from 7 to 9pm" all give a length. Days are how long a repeat goes on. */
function startAndLength(time: TimeWords, reader: Reader): [TimeWords, number?] | undefined {
  const { span, from: _from, until: _until, ...rest } = time;
  const isRepeat = time.every ?? time.days;
  if (span)
    return isRepeat && !span.seconds
      ? [time]
      : time.until
        ? undefined
        : [{ ...rest, ...(time.from && { from: time.from }) }, secondsOf(span)];
  const { from, until } = sharingHalves(time);
  const isOften = time.every?.unit === 'minute' || time.every?.unit === 'hour';
  if (!until || isOften || !namesHour(until) || (isRepeat && namesDay(until))) return [time];
  // "From 10 to 6" may be a setting.
  if (until.clock?.bare && !from?.part && (from || !saysOnly(rest))) return undefined;
  const start = { ...rest, ...from };
  const { setting } = reader;
  const { every: _every, days: _days, except: _except, ...once } = start;
  const [begins, other] = isLater(start) ? instantsOf(once, setting) : [setting.now];
  const ends =
    begins === undefined ? [] : instantsOf(until, { ...setting, now: begins }).filter((at) => at > begins);
  if (
    begins === undefined ||
    other !== undefined ||
    ends.length === 0 ||
    (isLater(start) && !namesHour(start))
  )
    return undefined;
  return [start, Math.ceil((Math.min(...ends) - begins) / SECOND)];
}
