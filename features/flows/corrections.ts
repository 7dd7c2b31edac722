import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { carryOutPrivately } from '../../agent/carry-out.ts';
import type { ActionOutcome, Candidate, Finished, Glance, Scope } from '../../agent/feature.ts';
import { MINUTE } from '../../core/clock.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import { cancelling, plansMadeBy } from '../../db/plans-made.ts';
import { momentIn } from '../../language/time/moments.ts';
import { pastMoment } from './checks.ts';
import { type Setting, wordTime } from './definition/templates.ts';
import { bare } from './phrases.ts';

const NOTE = 'flow.just_saved';
const REMINDERS = 'flow.reminders';
const KEPT_MS = 10 * MINUTE;
const justSaved = z.object({ id: z.string(), at: z.number() });

/** Keeps the entry that this turn saved in mind, for the next message alone. */
export function noteSaved({ outcomes }: Finished, { notes, turn }: Scope): void {
  const saved = outcomes.find(({ call }) => call.name === 'save_record' || call.name === 'move_record');
  const id = z.object({ id: z.string() }).safeParse(saved?.data).data?.id;
  if (id) notes.set(NOTE, { id, at: turn.startedAt });
  else if (turn.input.kind !== 'event') notes.delete(NOTE);
}

/** Cancelling the reminder that a flow set leaves what else the flow did, and the reply must say so. */
export function whatStays({ route, outcomes, reply }: Finished, { notes, turn }: Scope): Reply | undefined {
  const made = plansMadeBy(outcomes);
  if (route === 'flows' && made.length > 0 && outcomes.length > made.length) notes.set(REMINDERS, made);
  const cancels = (notes.get(REMINDERS, z.array(z.string())) ?? []).map(cancelling);
  const isPart = ({ call, failure }: ActionOutcome): boolean =>
    !failure && cancels.some(({ name, args }) => name === call.name && isDeepStrictEqual(args, call.args));
  if (outcomes.length === 0 || !outcomes.every(isPart)) return undefined;
  return { ...reply, text: `${reply.text}\n\n${t(turn.language, 'flows:rest_stays')}` };
}

/** A time on its own, straight after an entry was saved, says when that was taken. */
export function correctionIn(text: string, setting: Setting, { notes }: Glance): Candidate | undefined {
  const saved = notes.get(NOTE, justSaved);
  const moment = saved && setting.now - saved.at <= KEPT_MS ? momentIn(text, setting, 'past') : undefined;
  if (!saved || !moment || bare(moment.rest)) return undefined;
  const at = pastMoment(moment, setting);
  return {
    unread: [],
    run: async (scope) =>
      at > setting.now
        ? { text: t(setting.language, 'flows:problem.past', { value: wordTime(at, setting) }), private: true }
        : carryOutPrivately(scope, { name: 'move_record', args: { id: saved.id, at } }),
  };
}
