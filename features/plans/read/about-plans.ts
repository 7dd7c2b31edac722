import { locatePhrase } from '../../../agent/resolver/plan.ts';
import type { PlannedCall } from '../../../db/plan.ts';
import { thingsMeant } from '../../../home/ontology/found.ts';
import { numberIn } from '../../../language/numbers.ts';
import type { Groups } from '../../../language/patterns.ts';
import { findTimes, isGoverned, readTime, type TimeMention, without } from '../../../language/time/find.ts';
import { namesDay, saysOnly } from '../../../language/time/time-words.ts';
import { fold } from '../../../language/words.ts';
import type { PlanKind } from '../wording.ts';
import type { Reader } from './reader.ts';
import { DEEDS, type Request, type Selection, Unsure } from './request.ts';

/** What has been planned: listing it, cancelling it, the time left. */
export function readAboutPlans(text: string, _mentions: TimeMention[], reader: Reader): Request | undefined {
  const { phrasing } = reader;
  const list = phrasing.sentence('list', text);
  if (list) return { kind: 'list', which: ofKind(list, reader) };
  const back = phrasing.sentence('take_back', text);
  if (back)
    return {
      kind: 'take_back',
      deed: DEEDS.find((deed) => back[deed] !== undefined),
      outright: !!back.outright,
    };
  const moved = shiftIn(text, reader) ?? aboutDays(text, reader);
  if (moved) return moved;
  const { time: words, name, terse } = phrasing.sentence('amend', text) ?? {};
  if (words && !name && (readTime(words) ?? numberIn(words)))
    return { kind: 'amend', words, ...(terse !== undefined && { terse: true }) };
  if (words && readTime(words))
    return { kind: 'amend', words, which: { kinds: ['reminder', 'schedule', 'timer'], name } };
  const shown = phrasing.sentence('show', text)?.name;
  if (shown) return { kind: 'show', which: { kinds: ['routine'], name: shown, loose: true } };
  const cancel = phrasing.sentence('cancel', text);
  const unwanted = cancel && ofKind(cancel, reader);
  if (unwanted) {
    const [names, except] = [unwanted.name, cancel.except].map((each) => each && namesIn(each, reader));
    return { kind: 'cancel', which: { ...unwanted, ...(names && { names }), ...(except && { except }) } };
  }
  const left = phrasing.sentence('left', text);
  if (left) return { kind: 'left', which: selectionOf(left) };
  const pause = phrasing.sentence('pause', text);
  const which = pause ?? phrasing.sentence('resume', text);
  return which && { kind: 'change', which: selectionOf(which), change: { paused: which === pause } };
}

function namesIn(words: string, { phrasing }: Reader): string[] {
  const gaps = phrasing.find('between_names', words);
  return gaps.flatMap(({ from }, at) => words.slice(gaps[at - 1]?.to ?? 0, from) || []);
}

/** "Push the dentist reminder back an hour", "make it 10 minutes earlier". */
function shiftIn(text: string, reader: Reader): Request | undefined {
  for (const groups of reader.phrasing.sentences('shift', text)) {
    const words = groups.later ?? groups.earlier ?? '';
    const which = groups.kind ? ofKind(groups, reader) : undefined;
    if (readTime(words)?.span) return { kind: 'amend', words, which, shift: groups.later ? 1 : -1 };
  }
  return undefined;
}

/** "What reminders do I have today?", "skip tomorrow's pill reminder", "don't turn on the heater on Sunday". */
function aboutDays(said: string, reader: Reader): Request | undefined {
  const { phrasing } = reader;
  const text = without(said, phrasing.find('possessive', said));
  const [mention, another] = findTimes(text);
  if (!mention || another || isGoverned(text, mention)) return undefined;
  const { time: due } = mention;
  const isDays = namesDay(due) || (due.stretch && due.stretch.of !== 'year');
  if (!isDays || !saysOnly(due, 'daysAhead', 'weekday', 'date', 'stretch', 'part', 'clock')) return undefined;
  const rest = without(text, [mention]);
  const list = phrasing.sentence('list', rest);
  const kind = list && ofKind({ ...list, kind: list.kind ?? list.any }, reader);
  if (kind && !isAgenda(kind)) return { kind: 'list', which: { ...kind, due } };
  for (const groups of phrasing.sentences('skip', rest)) {
    if (groups.that) return { kind: 'skip', due };
    const which = toSkip(groups, reader);
    if (which) return isAgenda(which) ? undefined : { kind: 'skip', due, which };
  }
  return undefined;
}

/** "My plans" and "my schedule" for a day are as likely to be the calendar's. */
function isAgenda({ kinds, name, calls }: Selection): boolean {
  return kinds.length > 1 && !name && !calls;
}

function toSkip(groups: Groups, reader: Reader): Selection | undefined {
  const timed = selectionOf(groups, ['timer', 'schedule', 'reminder']);
  if (groups.command) {
    const calls = callsOfAny(groups.command, reader);
    return calls && { ...timed, calls };
  }
  if (groups.kind || groups.waking) return ofKind(groups, reader);
  return groups.working ? { ...timed, only: 'working' } : timed;
}

/** "The curtains" may mean several, and the plans tell which better than a question would. */
function callsOfAny(command: string, reader: Reader): PlannedCall[] | undefined {
  try {
    return reader.order(command)?.calls;
  } catch (error) {
    if (!(error instanceof Unsure) || error.doubt.kind !== 'ambiguous') throw error;
    const picks = [error.doubt.candidates.map(({ id }) => id)];
    return reader.in({ ...reader.situation, picks }).order(command)?.calls;
  }
}

/** The plans of the kind that a sentence names. `told` marks talk of being told, which is what a watch does. */
function ofKind(groups: Groups, { phrasing, situation }: Reader): Selection | undefined {
  if (groups.told !== undefined) {
    const devices = groups.about ? thingsMeant(locatePhrase(groups.about, situation)) : [];
    return { ...selectionOf(groups, ['watch']), only: 'telling', devices: devices.map(({ name }) => name) };
  }
  const word = fold(groups.kind ?? '');
  if (groups.waking || (phrasing.has('alarm', word) && !groups.name && !groups.about)) {
    const { alarm, waking } = phrasing.file;
    return { kinds: ['reminder'], name: alarm, devices: [waking], loose: !groups.waking };
  }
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
