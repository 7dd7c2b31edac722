import { MINUTE, SECOND } from '../../core/clock.ts';
import { listOf, t } from '../../core/translate.ts';
import { wordMoment, wordSpan } from '../../language/time/wording.ts';
import type { Ask } from './forms.ts';
import type { Period } from './period.ts';
import type { Course } from './spells.ts';

const MAX_TIMES = 5;

export interface WordingOptions {
  language: string;
  now: number;
  zone: string;
  /** The stretch that was asked about, if one was. */
  period?: Period;
}

export function wordCourse(ask: Ask, course: Course, options: WordingOptions): string {
  const { language, now, zone, period } = options;
  const { name, state, present, from, spells } = course;
  const moment = (at: number): string => wordMoment(at, language, now, zone);
  const say = (key: string, values = {}): string =>
    t(language, `history:${key}`, { name, state, present, ...values });
  if (from === undefined) return say('no_record');
  const last = spells.at(-1);
  const end = Math.min(period?.end ?? now, now);
  const gap = period && from > period.start + MINUTE ? say('record_begins', { when: moment(from) }) : '';
  const lengthOf = (spell: Course['spells'][number]): number => (spell.end ?? end) - spell.start;
  if (!last)
    return period
      ? (ask === 'whether' ? say('no') : '') + say('not_then') + gap
      : say('not_since', { when: moment(from) });
  // One that was already under way did not begin then.
  const starts = spells.map(({ start }) => start).filter((start) => start > from);
  const times = listOf(language, starts.slice(-MAX_TIMES).map(moment));
  const total = wordLength(
    spells.reduce((sum, spell) => sum + lengthOf(spell), 0),
    language,
  );
  if (ask === 'how_often') {
    const key = starts.length === 0 ? 'throughout' : starts.length > MAX_TIMES ? 'many_times' : 'times';
    return (
      say(key, { count: starts.length, times, span: total }) +
      (period ? gap : say('record_begins', { when: moment(from) }))
    );
  }
  if (period && ask === 'how_long') return say('in_all', { span: total }) + gap;
  if (period)
    return (
      (ask === 'whether' && starts.length > 0 ? say('yes') : '') +
      say(starts.length > 0 ? 'at_times' : 'throughout', { times, span: total }) +
      gap
    );
  const values = { when: moment(last.start), span: wordLength(lengthOf(last), language) };
  if (last.end === undefined) return say(last.start > from ? 'lasting' : 'at_least', values);
  return (
    (ask === 'how_long' ? say('now') : '') +
    say(last.start > from ? 'last' : 'until', { ...values, until: moment(last.end) })
  );
}

function wordLength(ms: number, language: string): string {
  return wordSpan(
    ms < MINUTE ? Math.max(Math.round(ms / SECOND), 1) : Math.round(ms / MINUTE) * 60,
    language,
  );
}
