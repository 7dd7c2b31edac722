import type { Feature } from '../../agent/feature.ts';
import { label } from '../../core/translate.ts';
import type { Effects } from '../../db/effects.ts';
import type { FollowUps } from './follow-ups.ts';
import { isUndoable } from './reversal.ts';
import { asksToUndo, type Undo } from './undo.ts';

/** Undo, and the receipts that are updated when a device settles. */
export function actionsFeature(effects: Effects, undo: Undo, followUps: FollowUps): Feature {
  return {
    name: 'actions',
    commands: { undo: (_input, scope) => undo.latest(scope) },
    buttons: { undo: ({ data }, scope) => undo.turn(data.slice('undo:'.length), scope) },
    read: (said) => (asksToUndo(said) ? [{ unread: [], run: (scope) => undo.latest(scope) }] : []),

    async finish({ route, reply, outcomes }, { turn }) {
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
