import type { ConditionArgs } from '../../../home/condition-args.ts';
import { conditionalsIn } from '../../../language/conditionals.ts';
import { findTimes, type TimeMention, without } from '../../../language/time/find.ts';
import {
  joinTimes,
  namesHour,
  repeats,
  saysOnly,
  type TimeWords,
} from '../../../language/time/time-words.ts';
import type { Reader } from './reader.ts';
import { type Request, storing } from './request.ts';

const isExact = (time: TimeWords): boolean => namesHour(time) || time.delay !== undefined;

/** "Remind me tomorrow at 9am to call the dentist". No word that may say when or whether becomes its text. */
export function readReminder(whole: string, _mentions: TimeMention[], reader: Reader): Request | undefined {
  const { phrasing } = reader;
  const [text, only_if] = withoutCondition(whole, reader);
  const mentions = timesIn(text);
  const used = mentions.filter((mention) => !isText(mention, mentions, text, reader));
  const rest = reader.without(text, used);
  const isAlarm = used.length > 0 && phrasing.sentence('alarm', rest);
  const hasLead = used.some(({ time }) => time.offset);
  const groups =
    isAlarm || (phrasing.sentence('remind', rest) ?? (hasLead && phrasing.sentence('remind_of', rest)));
  if (!groups) return undefined;
  const message = groups.message?.trim();
  if (message && phrasing.has('timing', message)) return { kind: 'unread' };

  const said = reader.times(used, text);
  const times = (said ?? [{}]).map((time) => reader.completed(time));
  const whens = times.map((time) => (time.from && !time.every && !time.days ? undefined : reader.when(time)));
  // A time that is part of the text is a reason to ask, and no riddle for a model.
  const isPlain = said !== undefined && used.length === 0 && mentions.length > 0;
  if (!whens.every((when) => when !== undefined))
    return { kind: 'lacks', what: 'reminder', unless_model: !isPlain };
  const seconds = whens[0]?.in_seconds;
  if (!message && seconds && !only_if) return storing('start_timer', { seconds });
  return storing(
    'schedule',
    ...whens.map((when) => ({ ...when, message: message || phrasing.file.alarm, only_if })),
  );
}

/** A length is text, as in "soak the beans for 2 hours", unless it is the days that a repeat goes on for. */
function timesIn(text: string): TimeMention[] {
  const all = findTimes(text, ['now']);
  const endsRepeat = all.some(({ time }) => repeats(time)) && all.every(({ time }) => !time.span?.seconds);
  return endsRepeat ? all : findTimes(text, ['span', 'now']);
}

/** "… if the garage is open", once that is understood. */
function withoutCondition(text: string, reader: Reader): [string, ConditionArgs?] {
  for (const { order, condition, negated, otherwise } of conditionalsIn(text)) {
    const isReminder = !otherwise && reader.phrasing.sentence('remind', without(order, findTimes(order)));
    const found =
      isReminder &&
      !reader.phrasing.has('timing', order) &&
      reader.phrasing.has('timing', text) &&
      reader.condition(condition);
    if (found) return [order, negated ? { not: found.condition } : found.condition];
  }
  return [text];
}

/** A time that the reminder is about, rather than due at: "book the table for 7pm", 八点提醒我下午三点开会. */
function isText(mention: TimeMention, mentions: TimeMention[], text: string, { phrasing }: Reader): boolean {
  const earlier = mentions.filter(({ from }) => from < mention.from);
  const before = text.slice(0, mention.from);
  const head = phrasing.sentence('remind', without(before, earlier));
  // "An hour before the match starts at 7" counts from that time.
  if (!head || earlier.some(({ time }) => saysOnly(time, 'offset'))) return false;
  if (phrasing.has('owns_time', before) && !mention.time.every && !mention.time.days) return true;
  const own = earlier.find(({ time }) => isExact(time));
  if (!own) return false;
  if (mention.time.vague) return phrasing.has('mere_words', text.slice(mention.from, mention.to));
  const opensText =
    !head.message && mention.to < text.length && !phrasing.has('and', text.slice(own.to, mention.from));
  return opensText && isExact(mention.time) && !joinTimes(own.time, mention.time);
}
