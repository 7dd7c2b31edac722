// Which plans "it" and "that" mean.
import { z } from 'zod';
import type { ActionOutcome, Scope } from '../../agent/feature.ts';
import { MINUTE } from '../../core/clock.ts';
import { repliedTo } from '../../core/turn.ts';
import type { Effects } from '../../db/effects.ts';
import { endsMadeBy, plansMadeBy } from '../../db/plans-made.ts';
import { notePlanMade } from './told.ts';

/** The plans of the last turn, which "cancel" takes back and "make that 8" changes for a while. */
const JUST_MADE = 'plans.just_made';
const JUST_MADE_MS = 10 * MINUTE;
const justMade = z.object({
  ids: z.array(z.string()),
  /** The ends of timed actions, which only "don't turn it off" takes back. */
  ends: z.array(z.string()).default([]),
  /** Those that were only asked about, and which "never mind" leaves alone. */
  shown: z.array(z.string()).default([]),
  at: z.number(),
  turn: z.string().optional(),
});

export function noteShown(shown: string[], { notes, turn }: Scope): void {
  notes.set(JUST_MADE, { ids: [], shown, at: turn.startedAt, turn: turn.id });
}

export function noteMade(outcomes: ActionOutcome[], scope: Scope): void {
  const { notes, turn } = scope;
  const changed = outcomes.flatMap(({ call, failure }) =>
    call.name === 'change_plan' && !failure ? Object(call.args).id : [],
  );
  const ids = [...plansMadeBy(outcomes), ...changed];
  const ends = endsMadeBy(outcomes);
  if (ids.length + ends.length > 0) {
    notes.set(JUST_MADE, { ids, ends, at: turn.startedAt });
    notePlanMade(scope);
  } else if (turn.input.kind !== 'event' && notes.get(JUST_MADE, justMade)?.turn !== turn.id)
    notes.delete(JUST_MADE);
}

/** What "that" is: the plans that the quoted message set up, and never a newer one in their place. Or else the last turn's. */
export async function spokenOf(
  { effects }: { effects: Effects },
  { turn, notes }: Scope,
): Promise<{ ids: string[]; ends: string[]; shown?: string[] }> {
  const reply = repliedTo(turn.input);
  if (reply) {
    const recorded = reply.turn ? await effects.ofTurn(reply.turn.id) : [];
    const outcomes = recorded.flatMap(({ outcome }) => outcome ?? []);
    return { ids: plansMadeBy(outcomes), ends: endsMadeBy(outcomes) };
  }
  const made = notes.get(JUST_MADE, justMade);
  return made && turn.startedAt - made.at <= JUST_MADE_MS ? made : { ids: [], ends: [] };
}
