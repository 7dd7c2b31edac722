import { z } from 'zod';
import { carryOut } from '../../agent/carry-out.ts';
import type { Action, Glance, Reading, Scope } from '../../agent/feature.ts';
import { emptyFocus, FOCUS_NOTE } from '../../agent/resolver/focus.ts';
import { HOUR } from '../../core/clock.ts';
import type { Plan } from '../../db/plan.ts';
import { numberIn } from '../../language/numbers.ts';
import { readTime } from '../../language/time/find.ts';
import { saysOnly, secondsOf } from '../../language/time/time-words.ts';
import type { Utterance } from '../../language/utterance.ts';
import { phrasings } from './read/phrasing.ts';

/** Plans fire in a lane of their own. This event tells the chat's lane what was said, for "close it" and "snooze". */
export const PLAN_TOLD = 'plan_told';

const LAST_TOLD = 'plans.last_told';
const SNOOZE_SECONDS = 600;
const told = z.object({
  at: z.number(),
  ids: z.array(z.string()),
  message: z.string().optional(),
  timer: z.object({ name: z.string().optional() }).optional(),
  /** Another plan has been made or changed since. */
  isOld: z.boolean().optional(),
});
type Told = z.infer<typeof told>;

export function tellChat(
  { conversation, countdownSeconds, name }: Plan,
  ids: string[],
  message: string | undefined,
  scope: Scope,
): void {
  const payload = {
    at: scope.turn.startedAt,
    ids,
    message,
    timer: countdownSeconds ? { name } : undefined,
  } satisfies Told;
  scope.enqueue({ conversation, input: { kind: 'event', name: PLAN_TOLD, payload } });
}

export async function noteTold(payload: unknown, { notes }: Scope): Promise<undefined> {
  const news = told.parse(payload);
  if (news.ids.length > 0) notes.set(FOCUS_NOTE, { ...emptyFocus(news.at), ids: news.ids });
  if (news.message) notes.set(LAST_TOLD, news);
}

/** The reminder or timer that went off this recently, if no plan has been made since. */
export function justRung({ notes, turn }: Glance, ms: number): Told | undefined {
  const last = notes.get(LAST_TOLD, told);
  return last && !last.isOld && turn.startedAt - last.at <= ms ? last : undefined;
}

export function notePlanMade({ notes }: Scope): void {
  const last = notes.get(LAST_TOLD, told);
  if (last) notes.set(LAST_TOLD, { ...last, isOld: true });
}

export function again({ timer, message }: Told, seconds: number): Action {
  return timer
    ? { name: 'start_timer', args: { seconds, name: timer.name } }
    : { name: 'schedule', args: { in_seconds: seconds, message } };
}

/** "Snooze 10", within an hour of a reminder. */
export function snoozeReadings({ gist }: Utterance, { notes, turn }: Glance): Reading[] {
  const last = notes.get(LAST_TOLD, told);
  if (!last || turn.startedAt - last.at > HOUR) return [];
  const groups = phrasings.map((phrasing) => phrasing.sentence('snooze', gist)).find(Boolean);
  const seconds = groups && (groups.time ? secondsIn(groups.time) : SNOOZE_SECONDS);
  return seconds ? [{ unread: [], run: (scope) => carryOut(scope, again(last, seconds)) }] : [];
}

function secondsIn(words: string): number | undefined {
  const minutes = numberIn(words.replace(/^\p{L}+ (?=\d+$)/u, ''));
  if (minutes) return Math.round(minutes * 60);
  const time = readTime(words);
  return time && saysOnly(time, 'span', 'delay') ? secondsOf(time.span ?? time.delay ?? {}) : undefined;
}
