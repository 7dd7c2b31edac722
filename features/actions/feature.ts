import { z } from 'zod';
import type { Feature, Scope } from '../../agent/feature.ts';
import type { Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import { repliedTo } from '../../core/turn.ts';
import type { Effects } from '../../db/effects.ts';
import type { FollowUps } from './follow-ups.ts';
import { isUndoable } from './reversal.ts';
import { asksToUndo, type Undo } from './undo.ts';

/** The last turn changed nothing, and ended in a question. */
const ONLY_ASKED = 'actions.only_asked';
/** The last turn changed nothing, because it failed or was not understood. */
const CAME_TO_NOTHING = 'actions.came_to_nothing';

/** Said to "Which one?" or to a miss, "undo" is about that request, and not whatever was done before it. */
async function takeBack(undo: Undo, scope: Scope): Promise<Reply> {
  const { notes, turn } = scope;
  if (repliedTo(turn.input)) return undo.latest(scope);
  if (notes.get(ONLY_ASKED, z.boolean())) return { text: t(turn.language, 'questions:left_alone') };
  if (notes.get(CAME_TO_NOTHING, z.boolean())) return { text: t(turn.language, 'actions:nothing_last') };
  return undo.latest(scope);
}

/** Undo, and the receipts that are updated when a device settles. */
export function actionsFeature(effects: Effects, undo: Undo, followUps: FollowUps): Feature {
  return {
    name: 'actions',
    commands: { undo: (_input, scope) => undo.latest(scope) },
    buttons: { undo: ({ data }, scope) => undo.turn(data.slice('undo:'.length), scope) },
    read: (said) => (asksToUndo(said) ? [{ unread: [], run: (scope) => takeBack(undo, scope) }] : []),

    async finish({ route, reply, outcomes }, { turn, notes }) {
      const wrote = outcomes.some(({ effect }) => effect === 'write');
      if (reply.status === 'waiting_clarification' && !wrote) notes.set(ONLY_ASKED, true);
      else notes.delete(ONLY_ASKED);
      if (reply.status === 'failed' && !wrote && route !== 'actions') notes.set(CAME_TO_NOTHING, true);
      else notes.delete(CAME_TO_NOTHING);
      const receipts = outcomes.flatMap((outcome) => outcome.receipts ?? []);
      const watched = await followUps.watch(turn, reply, receipts);
      // An undo that is resumed after a crash is known only by its record.
      const isUndo = async (): Promise<boolean> =>
        route === 'actions' || (turn.attempt > 1 && (await effects.isUndo(turn.id)));
      const canUndo = isUndoable(receipts) || outcomes.some(({ undo: calls }) => calls?.length);
      if (!canUndo || (await isUndo())) return watched;
      const button = { label: label(turn.language, 'actions:undo'), data: `undo:${turn.id}` };
      return { ...watched, buttons: [...(reply.buttons ?? []), [button]] };
    },
  };
}
