import { locatePhrase } from '../../../agent/resolver/plan.ts';
import { numberIn } from '../../../language/numbers.ts';
import type { Groups } from '../../../language/patterns.ts';
import { findTimes, readTime, type TimeMention, without } from '../../../language/time/find.ts';
import { saysOnly, secondsOf } from '../../../language/time/time-words.ts';
import { fold } from '../../../language/words.ts';
import type { PlanKind } from '../wording.ts';
import type { Reader } from './reader.ts';
import { type Request, type Selection, storing } from './request.ts';

/** What has been planned: listing it, cancelling it, the time left. */
export function readAboutPlans(
  text: string,
  _mentions: TimeMention[],
  { phrasing }: Reader,
): Request | undefined {
  if (phrasing.sentence('list', text)) return { kind: 'list' };
  if (phrasing.sentence('take_back', text)) return { kind: 'take_back' };
  const { time: words, name } = phrasing.sentence('amend', text) ?? {};
  if (words && !name && (readTime(words) ?? numberIn(words))) return { kind: 'amend', words };
  if (words && readTime(words))
    return { kind: 'amend', words, which: { kinds: ['reminder', 'schedule', 'timer'], name } };
  const shown = phrasing.sentence('show', text)?.name;
  if (shown) return { kind: 'show', which: { kinds: ['routine'], name: shown, loose: true } };
  const cancel = phrasing.sentence('cancel', text);
  const kinds = cancel && phrasing.lookUp(phrasing.file.kinds, fold(cancel.kind ?? ''));
  if (kinds) return { kind: 'cancel', which: selectionOf(cancel, kinds.split(' ') as PlanKind[]) };
  const left = phrasing.sentence('left', text);
  if (left) return { kind: 'left', which: selectionOf(left) };
  const pause = phrasing.sentence('pause', text);
  const which = pause ?? phrasing.sentence('resume', text);
  return which && { kind: 'change', which: selectionOf(which), change: { paused: which === pause } };
}

function selectionOf({ name, about, all, every, loose }: Groups, kinds: PlanKind[] = ['timer']): Selection {
  const words = [name, about].filter(Boolean).join(' ');
  return { kinds, name: words || undefined, all: Boolean(all ?? every), loose: loose !== undefined };
}

/** Starting a kitchen timer, or changing its length. */
export function readTimer(text: string, mentions: TimeMention[], reader: Reader): Request | undefined {
  const spelt = withMinutes(text, mentions, reader);
  if (spelt) return readTimer(spelt, findTimes(spelt), reader);
  const [mention, another] = mentions;
  if (another || (mention && !saysOnly(mention.time, 'span', 'delay'))) return undefined;
  const rest = without(text, mentions);
  const seconds = secondsOf(mention?.time.span ?? mention?.time.delay ?? {});
  if (!rest && reader.phrasing.has('more', text))
    return { kind: 'change', which: selectionOf({ loose: '' }), change: { add_seconds: seconds } };
  const change = seconds > 0 ? changeIn(rest, seconds, reader) : undefined;
  const groups = reader.phrasing.sentence('timer', rest);
  if (change || !groups) return change;
  const { name, about, task, verbless } = groups;
  if ((name && about) || (!mention && verbless !== undefined)) return undefined;
  const called = name ?? about ?? task;
  if (name && isHomeTimer(rest.slice(rest.indexOf(name)), reader)) return undefined;

  const { told } = reader.sentence;
  const length = seconds || secondsOf(told?.delay ?? {});
  if (!length) return { kind: 'lacks', what: 'timer', unless_model: called !== undefined };
  const order = task ? reader.order(task) : undefined;
  return order
    ? storing('schedule', { in_seconds: length, calls: order.calls })
    : storing('start_timer', { seconds: length, name: called });
}

/** The text with the unit that "timer for 10" leaves out. Undefined if it lacks none. */
export function withMinutes(text: string, mentions: TimeMention[], { phrasing }: Reader): string | undefined {
  const bare = mentions.length === 0 ? phrasing.sentence('bare_length', text) : undefined;
  return bare && `${bare.before} ${bare.minutes}m`;
}

function changeIn(rest: string, seconds: number, { phrasing }: Reader): Request | undefined {
  const changes = {
    extend: { add_seconds: seconds },
    shorten: { add_seconds: -seconds },
    reset: { total_seconds: seconds },
  };
  for (const verb of ['extend', 'shorten', 'reset'] as const) {
    const groups = phrasing.sentence(verb, rest);
    if (groups) return { kind: 'change', which: selectionOf(groups), change: changes[verb] };
  }
  return undefined;
}

/** Home Assistant has timers of its own. */
function isHomeTimer(words: string, { situation }: Reader): boolean {
  return locatePhrase(words, situation, ({ domain }) => (domain === 'timer' ? 0 : undefined)).kind === 'sure';
}
