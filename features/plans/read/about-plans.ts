import { numberIn } from '../../../language/numbers.ts';
import type { Groups } from '../../../language/patterns.ts';
import { readTime, type TimeMention } from '../../../language/time/find.ts';
import { fold } from '../../../language/words.ts';
import type { PlanKind } from '../wording.ts';
import type { Reader } from './reader.ts';
import type { Request, Selection } from './request.ts';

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

export function selectionOf(
  { name, about, all, every, loose }: Groups,
  kinds: PlanKind[] = ['timer'],
): Selection {
  const words = [name, about].filter(Boolean).join(' ');
  return { kinds, name: words || undefined, all: Boolean(all ?? every), loose: loose !== undefined };
}
