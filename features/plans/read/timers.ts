import { locatePhrase } from '../../../agent/resolver/plan.ts';
import { findTimes, type TimeMention, without } from '../../../language/time/find.ts';
import { saysOnly, secondsOf } from '../../../language/time/time-words.ts';
import { selectionOf } from './about-plans.ts';
import { corrected } from './corrections.ts';
import type { Reader } from './reader.ts';
import { type Request, storing } from './request.ts';

/** Starting a kitchen timer, or changing its length. */
export function readTimer(text: string, mentions: TimeMention[], reader: Reader): Request | undefined {
  const spelt = withMinutes(text, mentions, reader);
  if (spelt) return readTimer(spelt, findTimes(spelt), reader);
  const [mention, another] = mentions;
  if (another || (mention && !saysOnly(mention.time, 'span', 'delay'))) return undefined;
  const rest = without(text, mentions);
  const time = mention && corrected(mention.time, reader.sentence.correction);
  if (mention && !time) return undefined;
  const seconds = secondsOf(time?.span ?? time?.delay ?? {});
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
  const { before, minutes, likewise } = phrasing.sentence('bare_length', text) ?? {};
  return before && mentions.length === (likewise ? 1 : 0) ? `${before} ${minutes}m` : undefined;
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
