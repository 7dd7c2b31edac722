import { conversationOf } from '../../core/conversation.ts';
import { plainText } from '../../core/markdown.ts';
import { operator } from '../../core/person.ts';
import { REPLAY, type Replay } from '../../core/replay.ts';
import { lastRetry, RETRY_KEY } from '../../db/turn-chain.ts';
import { TurnSearch, type WholeTurn } from '../../db/turn-search.ts';
import type { ProcessContext } from '../context.ts';
import { conflict } from '../errors.ts';
import type { Handlers } from '../handlers.ts';
import { awaitTurn } from '../watch.ts';
import { originOf, replayOf } from './replay-of.ts';
import { checkModel, modelsOf } from './setup.ts';
import { cameToNothing, detailOf, findTurn, replays, whyNoRetry } from './turn-views.ts';

/** A chat of their own, so that they never wait behind a slow model. */
const previews = conversationOf({ channel: 'api', chatId: 'preview' }, operator.id);

type Names = 'retryTurn' | 'replayTurn' | 'previewTurn';

export function rerunHandlers({ storage, config }: ProcessContext): Handlers<Names> {
  const { db, inbox, bus } = storage;
  const turns = new TurnSearch(db);

  async function replay(originalId: string, payload: Replay, signal: AbortSignal): Promise<WholeTurn> {
    const conversation = payload.model ? replays : previews;
    const replayId = await db.transaction(async (sql) => {
      const { turnId } = await inbox.store(sql, {
        conversation,
        input: { kind: 'event', name: REPLAY, payload },
      });
      await new TurnSearch(sql).noteReplay(turnId, originalId);
      return turnId;
    });
    void inbox.wake(conversation);
    return awaitTurn(bus, conversation.address.chatId, signal, () => turns.find(replayId));
  }

  return {
    async retryTurn({ id }) {
      const turn = await findTurn(turns, id);
      const objection = whyNoRetry(turn);
      if (objection) throw conflict(objection);
      const earlier = await lastRetry(db, id);
      if (earlier && !cameToNothing(earlier)) return { turnId: earlier.id };
      const key = RETRY_KEY + (earlier?.id ?? id);
      // It keeps its age, so that an old command asks before it acts.
      const { sentAt } = turn;
      const { conversation } = await originOf(db, turn);
      const { turnId } = await inbox.accept({ conversation, input: turn.input, sentAt, key });
      return { turnId };
    },
    async replayTurn({ id, body, signal }) {
      const request = await replayOf(db, await findTurn(turns, id));
      const model = body.model || modelsOf(config)[0] || '';
      checkModel(config, model);
      const input = request.input.kind === 'message' ? { ...request.input, model } : request.input;
      return detailOf(db, await replay(id, { ...request, input, model }, signal));
    },
    async previewTurn({ id, signal }) {
      const request = await replayOf(db, await findTurn(turns, id));
      const { id: turnId, status, replyText } = await replay(id, { ...request, readsFirst: true }, signal);
      return { turnId, status: status === 'stopped' ? 'failed' : status, text: plainText(replyText) };
    },
  };
}
