import { DateTime, Duration } from 'luxon';
import { DAY, MINUTE, SECOND } from '../../core/clock.ts';
import { messageLanguageOf } from '../../core/language.ts';
import { hasMessage, label, listOf } from '../../core/translate.ts';
import { DAY_CODES, parseRule, type Repeat } from './repeats.ts';

// All of these give plain text that is safe in Markdown.

/** "today at 14:05", "明天 07:30", "on Wed 6 Jan at 10:00". Seconds show only where they matter. */
export function wordMoment(at: number, language: string, now: number, zone: string): string {
  const then = DateTime.fromMillis(at, { zone, locale: language });
  const today = DateTime.fromMillis(now, { zone });
  const time = then.toFormat(at > now && at - now < MINUTE - SECOND ? 'HH:mm:ss' : 'HH:mm');
  const ahead = dayNumber(then) - dayNumber(today);
  const near = ['yesterday', 'today', 'tomorrow'][ahead + 1];
  if (near) return label(language, `time:moment.${near}`, { time });
  const format = label(language, then.year === today.year ? 'time:format.day' : 'time:format.day_with_year');
  return label(language, 'time:moment.dated', { date: then.toFormat(format), time });
}

/** Luxon's own `startOf` and `diff` cost enough to slow a long list. */
function dayNumber({ year, month, day }: DateTime): number {
  return Date.UTC(year, month - 1, day) / DAY;
}

export function wordSpan(seconds: number, language: string): string {
  const span = Duration.fromObject({ seconds }, { locale: language });
  const text = span
    .shiftTo('days', 'hours', 'minutes', 'seconds')
    .removeZeros()
    .toHuman({ listStyle: 'narrow' });
  // Chinese runs its units together, where Intl lists them.
  return text.replaceAll('、', '');
}

/** "every day", "on weekdays", "every Monday and Friday". */
export function wordDays(days: number[], language: string): string {
  const named = `time:days.${days.join('')}`;
  if (hasMessage(language, named)) return label(language, named);
  return label(language, 'time:days.some', { names: namesOf(days, language) });
}

function namesOf(days: number[], language: string): string {
  const format = label(language, 'time:format.weekday');
  return listOf(
    language,
    days.map((weekday) => DateTime.utc(2024, 1, weekday, { locale: language }).toFormat(format)),
  );
}

type Rule = ReturnType<ReturnType<typeof parseRule>['options']>;
type Say = (key: string, values?: Record<string, string | number>) => string;

/** "every 2 weeks on Thursday at 18:00, until Fri 1 Jan 2027", "every day 30 minutes before sunset". Days skipped before `today` are left out. */
export function wordRepeat(repeat: Repeat, language: string, today = ''): string {
  const say: Say = (key, values) => label(language, `time:${key}`, values);
  const rule = parseRule(repeat).options();
  const start = DateTime.fromISO(repeat.start, { zone: 'utc', locale: language });
  const until =
    rule.until && DateTime.fromMillis(rule.until.epochMilliseconds, { zone: 'utc', locale: language });
  const isOften = rule.freq === 'HOURLY' || rule.freq === 'MINUTELY';
  const [days, time] = [wordPattern(rule, start, language, say), wordTime(repeat, start, language, say)];
  const main = isOften ? wordOften(rule, start, language, say) : say('repeat.at', { days, time });
  const skipped = (repeat.skip ?? [])
    .filter((date) => date >= today)
    .map((date) => DateTime.fromISO(date, { locale: language }).toFormat(say('format.day')));
  return [
    main,
    skipped.length > 0 && say('repeat.except', { dates: listOf(language, skipped) }),
    repeat.zone && say('repeat.zone', { zone: repeat.zone.replace(/^.*\//, '').replaceAll('_', ' ') }),
    rule.count && say('repeat.times', { n: rule.count }),
    until &&
      say('repeat.until', { date: until.toFormat(say(isOften ? 'format.minute' : 'format.day_with_year')) }),
  ]
    .filter(Boolean)
    .join(say('repeat.and'));
}

function wordEvery({ freq }: Rule, n: number, say: Say): string {
  return say(`every.${freq}${n === 1 ? '' : '_by'}`, { n });
}

function weekdaysIn({ byDay }: Rule): number[] | undefined {
  return byDay?.map((code) => DAY_CODES.indexOf(code.slice(-2)) + 1).sort();
}

function wordPattern(rule: Rule, start: DateTime, language: string, say: Say): string {
  const count = rule.interval ?? 1;
  const every = wordEvery(rule, count, say);
  const days = weekdaysIn(rule) ?? (rule.freq === 'WEEKLY' ? [start.weekday] : undefined);
  const nth = Number.parseInt(rule.byDay?.[0] ?? '', 10) || rule.bySetPos?.[0];
  const months = rule.byMonth ?? (rule.freq === 'YEARLY' ? [start.month] : []);
  const month = listOf(
    language,
    months.map((each) => start.set({ day: 1, month: Number(each) }).toFormat(say('format.month'))),
  );
  const on = (day: string): string => say(month ? 'repeat.in_month' : 'repeat.on', { every, day, month });
  if (days && nth) return on(say('repeat.nth', { nth: say(`nth.${nth}`), day: namesOf(days, language) }));
  if (days) return count === 1 && !month ? wordDays(days, language) : on(namesOf(days, language));
  if (rule.freq === 'DAILY') return every;
  const dates = rule.bySetPos ? (rule.byMonthDay ?? []).slice(-1) : (rule.byMonthDay ?? [start.day]);
  const ordinals = new Intl.PluralRules(messageLanguageOf(language), { type: 'ordinal' });
  const named = dates.map((day) =>
    day < 0 ? say('date.last') : say(`date.${ordinals.select(day)}`, { day }),
  );
  return on(listOf(language, named));
}

function wordTime({ sun, offset }: Repeat, start: DateTime, language: string, say: Say): string {
  const time = sun ? say(`sun.${sun}`) : start.toFormat('HH:mm');
  if (!offset) return say('repeat.time', { time });
  return say(offset < 0 ? 'repeat.before' : 'repeat.after', {
    span: wordSpan(Math.abs(offset), language),
    time,
  });
}

function wordOften(rule: Rule, start: DateTime, language: string, say: Say): string {
  const { byHour = [], freq, interval = 1 } = rule;
  const at = (hour: number): string => start.set({ hour: hour % 24 }).toFormat('HH:mm');
  const hours = byHour.toSorted((a, b) => ((a - start.hour + 24) % 24) - ((b - start.hour + 24) % 24));
  const [first = 0, second = first + 1] = hours;
  const isStepped = freq === 'HOURLY' && hours.length > 0;
  const to = isStepped ? at(hours.at(-1) ?? 0) : `${at((hours.at(-1) ?? 0) + 1).slice(0, 2)}:00`;
  const days = weekdaysIn(rule);
  return [
    wordEvery(rule, isStepped ? (second - first + 24) % 24 : interval, say),
    hours.length > 0 && say('repeat.between', { from: at(first), to }),
    days && wordDays(days, language),
  ]
    .filter(Boolean)
    .join(say('repeat.and'));
}
