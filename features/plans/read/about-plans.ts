import { locatePhrase } from '../../../agent/resolver/plan.ts';
import { thingsMeant } from '../../../home/ontology/found.ts';
import { numberIn } from '../../../language/numbers.ts';
import type { Groups } from '../../../language/patterns.ts';
import { readTime, type TimeMention } from '../../../language/time/find.ts';
import { fold } from '../../../language/words.ts';
import type { PlanKind } from '../wording.ts';
import type { Reader } from './reader.ts';
import { DEEDS, type Request, type Selection } from './request.ts';

/** What has been planned: listing it, cancelling it, the time left. */
export function readAboutPlans(text: string, _mentions: TimeMention[], reader: Reader): Request | undefined {
  const { phrasing } = reader;
  const list = phrasing.sentence('list', text);
  if (list) return { kind: 'list', which: ofKind(list, reader) };
  const back = phrasing.sentence('take_back', text);
  if (back) return { kind: 'take_back', deed: DEEDS.find((deed) => back[deed] !== undefined) };
  const { time: words, name, terse } = phrasing.sentence('amend', text) ?? {};
  if (words && !name && (readTime(words) ?? numberIn(words)))
    return { kind: 'amend', words, ...(terse !== undefined && { terse: true }) };
  if (words && readTime(words))
    return { kind: 'amend', words, which: { kinds: ['reminder', 'schedule', 'timer'], name } };
  const shown = phrasing.sentence('show', text)?.name;
  if (shown) return { kind: 'show', which: { kinds: ['routine'], name: shown, loose: true } };
  const cancel = phrasing.sentence('cancel', text);
  const unwanted = cancel && ofKind(cancel, reader);
  if (unwanted) return { kind: 'cancel', which: unwanted };
  const left = phrasing.sentence('left', text);
  if (left) return { kind: 'left', which: selectionOf(left) };
  const pause = phrasing.sentence('pause', text);
  const which = pause ?? phrasing.sentence('resume', text);
  return which && { kind: 'change', which: selectionOf(which), change: { paused: which === pause } };
}

/** The plans of the kind that a sentence names. `told` marks talk of being told, which is what a watch does. */
function ofKind(groups: Groups, { phrasing, situation }: Reader): Selection | undefined {
  if (groups.told !== undefined) {
    const devices = groups.about ? thingsMeant(locatePhrase(groups.about, situation)) : [];
    return { ...selectionOf(groups, ['watch']), only: 'telling', devices: devices.map(({ name }) => name) };
  }
  const word = fold(groups.kind ?? '');
  const kinds = phrasing.lookUp(phrasing.file.kinds, word);
  const which = kinds ? selectionOf(groups, kinds.split(' ') as PlanKind[]) : undefined;
  return which && !which.name && !which.all && phrasing.has('kitchen_timer', word)
    ? { ...which, only: 'kitchen' }
    : which;
}

export function selectionOf(
  { name, about, all, every, loose }: Groups,
  kinds: PlanKind[] = ['timer'],
): Selection {
  const words = [name, about].filter(Boolean).join(' ');
  return { kinds, name: words || undefined, all: Boolean(all ?? every), loose: loose !== undefined };
}
