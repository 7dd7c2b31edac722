import { type Conversation, conversationOf } from '../../core/conversation.ts';
import { plainText } from '../../core/markdown.ts';
import { operator } from '../../core/person.ts';
import { REPLAY, type Replay } from '../../core/replay.ts';
import { People } from '../../db/people.ts';
import { lastRetry, RETRY_KEY } from '../../db/turn-chain.ts';
import { TurnSearch, type WholeTurn } from '../../db/turn-search.ts';
import type { ProcessContext } from '../context.ts';
import { conflict, invalid } from '../errors.ts';
import type { Handlers } from '../handlers.ts';
import { awaitTurn } from '../watch.ts';
import { modelsOf } from './setup.ts';
import { cameToNothing, canReplay, detailOf, findTurn, whyNoRetry } from './turn-views.ts';

const HISTORY_TURNS = 6;
const HISTORY_CHARS = 4000;

export function rerunHandlers({ storage, config }: ProcessContext): Handlers<'retryTurn' | 'replayTurn'> {
  const { db, inbox, bus } = storage;
  const turns = new TurnSearch(db);

  async function conversationFor({ conversationId, personId }: WholeTurn): Promise<Conversation> {
    const conversation = await turns.conversation(conversationId);
    if (conversation && (await new People(db).find(personId))) return conversation;
    throw conflict('writer_gone');
  }

  /** Only the latest checkpoint is kept, so the history of an old turn is rebuilt from the turns before it. */
  async function historyOf(turn: WholeTurn): Promise<Replay['history']> {
    const filter = { conversation: turn.conversationId, before: turn };
    const earlier = await turns.list(filter, HISTORY_TURNS, HISTORY_CHARS);
    const fresh = earlier.findIndex(({ kind, inputText }) => kind === 'command' && inputText === '/new');
    return earlier
      .slice(0, fresh < 0 ? undefined : fresh)
      .filter(({ kind, replyText }) => kind === 'message' && replyText)
      .map(({ inputText, replyText }) => ({ asked: inputText, answered: plainText(replyText) }))
      .reverse();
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
      const conversation = await conversationFor(turn);
      const { turnId } = await inbox.accept({ conversation, input: turn.input, sentAt, key });
      return { turnId };
    },
    async replayTurn({ id, body, signal }) {
      const turn = await findTurn(turns, id);
      if (!canReplay(turn)) throw conflict('not_a_message');
      const models = modelsOf(config);
      const model = body.model || models[0];
      if (!model) throw conflict('no_model');
      if (!models.includes(model)) throw invalid('model', 'field.one_of', { values: models.join(', ') });
      const payload: Replay = {
        conversation: await conversationFor(turn),
        input: turn.input.kind === 'message' ? { ...turn.input, model } : (turn.input as Replay['input']),
        language: turn.language,
        history: await historyOf(turn),
        model,
      };
      const conversation = conversationOf({ channel: 'api', chatId: REPLAY }, operator.id);
      const replayId = await db.transaction(async (sql) => {
        const { turnId } = await inbox.store(sql, {
          conversation,
          input: { kind: 'event', name: REPLAY, payload },
        });
        await new TurnSearch(sql).noteReplay(turnId, id);
        return turnId;
      });
      void inbox.wake(conversation);
      return detailOf(db, await awaitTurn(bus, REPLAY, signal, () => turns.find(replayId)));
    },
  };
}
