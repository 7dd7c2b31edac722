import { z } from 'zod';
import { carryOut } from '../../agent/carry-out.ts';
import type { Glance, Reading, Scope } from '../../agent/feature.ts';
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
const told = z.object({ at: z.number(), ids: z.array(z.string()), message: z.string().optional() });

export function tellChat(
  { conversation }: Plan,
  ids: string[],
  message: string | undefined,
  scope: Scope,
): void {
  const payload = { at: scope.turn.startedAt, ids, message };
  scope.enqueue({ conversation, input: { kind: 'event', name: PLAN_TOLD, payload } });
}

export async function noteTold(payload: unknown, { notes }: Scope): Promise<undefined> {
  const news = told.parse(payload);
  if (news.ids.length > 0) notes.set(FOCUS_NOTE, { ...emptyFocus(news.at), ids: news.ids });
  if (news.message) notes.set(LAST_TOLD, news);
}

/** "Snooze 10", within an hour of a reminder. */
export function snoozeReadings({ gist }: Utterance, { notes, turn }: Glance): Reading[] {
  const last = notes.get(LAST_TOLD, told);
  if (!last || turn.startedAt - last.at > HOUR) return [];
  const groups = phrasings.map((phrasing) => phrasing.sentence('snooze', gist)).find(Boolean);
  const in_seconds = groups && (groups.time ? secondsIn(groups.time) : SNOOZE_SECONDS);
  const again = { name: 'schedule', args: { in_seconds, message: last.message } };
  return in_seconds ? [{ unread: [], run: (scope) => carryOut(scope, again) }] : [];
}

function secondsIn(words: string): number | undefined {
  const minutes = numberIn(words.replace(/^\p{L}+ (?=\d+$)/u, ''));
  if (minutes) return Math.round(minutes * 60);
  const time = readTime(words);
  return time && saysOnly(time, 'span', 'delay') ? secondsOf(time.span ?? time.delay ?? {}) : undefined;
}
