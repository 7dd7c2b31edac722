import { DateTime } from 'luxon';
import { DAY, SECOND } from '../../../core/clock.ts';
import type { ConditionArgs } from '../../../home/condition-args.ts';
import { conditionalsIn } from '../../../language/conditionals.ts';
import type { Groups } from '../../../language/patterns.ts';
import { findTimes, isGoverned, joinAll, type TimeMention, without } from '../../../language/time/find.ts';
import {
  joinTimes,
  namesDay,
  namesHour,
  repeats,
  saysOnly,
  type TimeWords,
} from '../../../language/time/time-words.ts';
import { type When, whensOf } from '../../../language/time/when.ts';
import type { Reader } from './reader.ts';
import { type Request, storing } from './request.ts';

const isExact = (time: TimeWords): boolean => namesHour(time) || time.delay !== undefined;

/** "Remind me tomorrow at 9am to call the dentist". No word that may say when or whether becomes its text. */
export function readReminder(whole: string, _mentions: TimeMention[], reader: Reader): Request | undefined {
  const { phrasing, sentence } = reader;
  const [text, only_if] = withoutCondition(whole, reader);
  const mentions = timesIn(text);
  const timely = mentions.filter((mention) => !isText(mention, mentions, text, reader));
  if (!partsOf(text, timely, reader)) return undefined;
  const used = lessDaysOfText(timely, text, reader);
  const groups = partsOf(text, used, reader) ?? {};
  // A question after it is answered as a request of its own.
  if (sentence.isQuestion && phrasing.has('then_asks', groups.message ?? '')) return undefined;
  // What is corrected may be a time of the text.
  if (sentence.correction && used.length === 0) return { kind: 'unread' };
  const { beside } = sentence;
  const isDelay = used.some(({ time }) => time.delay);
  const message = tidied(
    groups.message?.replace(sentence.retold ?? '', '') || (isDelay ? '' : beside?.subject),
  );
  const untimed = without(
    message,
    findTimes(message).filter(({ time }) => repeats(time)),
  );
  if (phrasing.has('timing', `${groups.unread ?? ''} ${untimed}`)) return { kind: 'unread' };

  const said = groups.unread ? undefined : reader.times(used, text);
  if (!said && !sentence.told) return { kind: 'lacks', what: 'reminder', unless_model: true };
  const own = said ?? [knownOf(used, groups)];
  const times = own.map((time) => reader.completed(asRepeat(besideOther(time, groups, reader))));
  const whens = times.map((time) => (time.from && !repeats(time) ? undefined : reader.when(time)));
  // A time that is part of the text is a reason to ask, and no riddle for a model.
  const isPlain = said !== undefined && used.length === 0 && mentions.length > 0;
  if (!whens.every((when) => when !== undefined))
    return { kind: 'lacks', what: 'reminder', unless_model: !isPlain };
  const stray = sentence.told || sentence.isText ? undefined : strayIn(message, times, reader);
  if (stray) return { kind: 'stray', words: stray, unless_model: true };
  const seconds = whens[0]?.in_seconds;
  if (!message && seconds && !only_if) return storing('start_timer', { seconds });
  return storing(
    'schedule',
    ...whens.map((when, at) => ({
      ...when,
      message: message
        ? withOwnTime(message, beside && own[at]?.clock ? {} : (times[at] ?? {}), when, reader)
        : phrasing.file[groups.waking ? 'waking' : 'alarm'],
      only_if,
    })),
  );
}

/** In "dentist on Friday at 3pm and remind me at 9am", or "an hour before", the rest of its time is the other request's. */
function besideOther(time: TimeWords, { message }: Groups, { sentence: { beside } }: Reader): TimeWords {
  if (!beside || time.delay || namesDay(time) || repeats(time)) return time;
  if (!namesHour(time) && !time.part) return time.offset ? { ...beside.time, ...time } : time;
  const { clock: _clock, part: _part, sun: _sun, delay: _delay, offset: _offset, ...days } = beside.time;
  return !message || time.offset || beside.isParallel ? { ...days, ...time } : time;
}

/** A reminder that comes ahead of something says when that is. */
function withOwnTime(message: string, time: TimeWords, { at }: When, { phrasing }: Reader): string {
  const lead = -(time.offset ?? 0);
  if (lead <= 0 || !time.clock || time.zone || repeats(time) || !at) return message;
  const event = DateTime.fromSQL(at, { zone: 'utc', locale: phrasing.language }).plus({ seconds: lead });
  const shown = event.toFormat(lead * SECOND < DAY / 2 ? 'HH:mm' : 'ccc HH:mm');
  return phrasing.file.ahead.replace('%t', shown).replace('%s', () => message);
}

/** The `message`, and as `unread` whatever stands where its time should. Undefined if it is no reminder. */
function partsOf(text: string, times: TimeMention[], reader: Reader): Groups | undefined {
  const rest = reader.without(text, times);
  const timed = (kind: 'alarm' | 'remind_at'): Groups | undefined =>
    times.length > 0 ? reader.phrasing.sentence(kind, rest) : undefined;
  return timed('alarm') ?? reader.phrasing.sentence('remind', rest) ?? timed('remind_at');
}

/** Reading made its commas Western ones, and left a gap where a time stood. */
function tidied(message = ''): string {
  return message
    .replace(/^[ ,]+|[ ,]+$/g, '')
    .replace(/(?<=\p{sc=Han}), ?/gu, '，')
    .replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '');
}

/** What the answer to "When?" leaves standing: "every day after dinner" still repeats. */
function knownOf(mentions: TimeMention[], { unread }: Groups): TimeWords {
  const { every, days, except, nth, daysAhead, weekday, date }: TimeWords = Object.assign(
    {},
    ...mentions.map(({ time }) => time),
  );
  const known = { every, days, except, nth, ...(!unread && { daysAhead, weekday, date }) };
  return Object.fromEntries(Object.entries(known).filter(([, value]) => value !== undefined));
}

/** "At 8pm, except at weekends" and "at 8pm until Friday" are daily. */
function asRepeat(time: TimeWords): TimeWords {
  const lasts = time.except ?? (time.until && namesDay(time.until) && !time.from);
  return lasts && time.clock && !repeats(time) && !namesDay(time)
    ? { ...time, every: { unit: 'day', count: 1 } }
    : time;
}

/** The words of the text that look like a time, and were not read as one. */
function strayIn(message: string, times: TimeWords[], { phrasing }: Reader): string | undefined {
  const [found] = [
    ...phrasing.find('stray', message),
    ...(times.every(isExact) ? [] : phrasing.find('stray_hour', message)),
    ...(times.some((time) => namesDay(time) || repeats(time) || time.delay)
      ? []
      : phrasing.find('stray_day', message)),
  ];
  return found && message.slice(found.from, found.to).trim();
}

/** A length is text, as in "soak the beans for 2 hours", unless it is the days that a repeat goes on for. */
function timesIn(text: string): TimeMention[] {
  const all = findTimes(text, ['now']);
  const endsRepeat = all.some(({ time }) => repeats(time)) && all.every(({ time }) => !time.span?.seconds);
  return endsRepeat ? all : findTimes(text, ['span', 'now']);
}

/** "… if the garage is open", once that is understood. */
function withoutCondition(text: string, reader: Reader): [string, ConditionArgs?] {
  for (const { order, condition: said, negated, otherwise } of conditionalsIn(text)) {
    // "If it is still open at 10pm" says when to look.
    const due = findTimes(said, ['span']).filter(({ time }) => !time.from && !time.until);
    const hour = due.some(({ time }) => isExact(time)) ? due : [];
    const condition = without(said, hour);
    const isReminder = !otherwise && reader.phrasing.sentence('remind', without(order, findTimes(order)));
    const found =
      isReminder &&
      !isReminder.unread &&
      !reader.phrasing.has('timing', without(order, findTimes(order))) &&
      (!text.startsWith(order) || reader.phrasing.has('timing', without(text, findTimes(text)))) &&
      reader.condition(condition);
    const timed = [...hour.map(({ from, to }) => said.slice(from, to)), order].join(' ');
    if (found) return [timed, negated ? { not: found.condition } : found.condition];
  }
  return [text];
}

/** What stands before a mention, if that is already a reminder. */
function headOf(
  mention: TimeMention,
  mentions: TimeMention[],
  text: string,
  { phrasing }: Reader,
): Groups | undefined {
  const earlier = mentions.filter(({ from }) => from < mention.from);
  return phrasing.sentence('remind', without(text.slice(0, mention.from), earlier));
}

/** A time that the reminder is about, rather than due at: "book the table for 7pm", 八点提醒我下午三点开会. */
function isText(mention: TimeMention, mentions: TimeMention[], text: string, reader: Reader): boolean {
  const { phrasing } = reader;
  const earlier = mentions.filter(({ from }) => from < mention.from);
  const head = headOf(mention, mentions, text, reader);
  // "An hour before the match starts at 7" counts from that time.
  if (!head || earlier.some(({ time }) => saysOnly(time, 'offset'))) return false;
  if (head.message && isGoverned(text, mention)) return true;
  if (phrasing.has('owns_time', text.slice(0, mention.from)) && !repeats(mention.time)) return true;
  if (head.message && phrasing.has('owned_time', text.slice(mention.to))) return true;
  const own = earlier.find(({ time }) => isExact(time));
  if (!own) return false;
  if (mention.time.vague) return phrasing.has('mere_words', text.slice(mention.from, mention.to));
  // A day cannot move "in ten minutes", nor one that has its day.
  const hasDay = earlier.some(({ time }) => namesDay(time) || time.delay?.seconds);
  const isListed = phrasing.has('and', text.slice(earlier.at(-1)?.to, mention.from));
  if (head.message && hasDay && !isListed && namesDay(mention.time) && mention.to < text.length) return true;
  const isOnce = hasDay && !mentions.some(({ time }) => repeats(time));
  if (head.message && (isOnce || reader.sentence.told) && saysOnly(mention.time, 'from', 'until'))
    return true;
  const opensText = !head.message && mention.to < text.length && !isListed;
  return opensText && isExact(mention.time) && !joinTimes(own.time, mention.time);
}

/**
 * "At 5pm that the plumber comes tomorrow" may be due today or tomorrow, and "at 5pm to ask if they open every
 * Sunday" once or weekly, so the person chooses.
 */
function lessDaysOfText(mentions: TimeMention[], text: string, reader: Reader): TimeMention[] {
  const own = mentions.filter((mention, at) => {
    const { time, to } = mention;
    const earlier = mentions.slice(0, at).map((each) => each.time);
    if (!headOf(mention, mentions, text, reader)?.message || !earlier.some(isExact) || isExact(time))
      return true;
    if (namesDay(time)) return to === text.length && !reader.phrasing.has('reported', text);
    if (earlier.some(repeats)) return true;
    if (time.stretch && !repeats(time)) return !reader.phrasing.has('reported', text);
    return repeats(time) ? !reader.phrasing.has('reported_repeat', text.slice(0, to)) : !time.until;
  });
  if (own.length === mentions.length) return mentions;
  const [less, whole] = [own, mentions].map((each) => {
    const time = joinAll(each);
    return time && whensOf(asRepeat(time), reader.setting, reader.sentence.half)[0];
  });
  if (!less?.at || !whole?.at || reader.sentence.told) return own;
  const isLess = (when?: When): boolean => when?.at === less.at && when?.repeat === less.repeat;
  return isLess(whole) || isLess(reader.choose([less, whole])) ? own : mentions;
}
