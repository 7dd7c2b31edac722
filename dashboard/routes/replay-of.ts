import { MINUTE } from '../../core/clock.ts';
import { type Conversation, conversationOf } from '../../core/conversation.ts';
import { plainText } from '../../core/markdown.ts';
import { operator, type Person } from '../../core/person.ts';
import { REPLAY, type Replay } from '../../core/replay.ts';
import type { Write } from '../../core/trace.ts';
import type { Sql } from '../../db/database.ts';
import { People } from '../../db/people.ts';
import type { Storage } from '../../db/storage.ts';
import { TurnSearch, type WholeTurn } from '../../db/turn-search.ts';
import { conflict } from '../errors.ts';
import { awaitTurn } from '../watch.ts';
import { canReplay, replays } from './turn-views.ts';

const HISTORY_TURNS = 6;
const HISTORY_CHARS = 4000;
/** After this long, "it" no longer means what the message before was about. */
const LEAD_IN_MS = 10 * MINUTE;

/** A chat of their own, so that they never wait behind a slow model. */
const previews = conversationOf({ channel: 'api', chatId: 'preview' }, operator.id);

export async function originOf(
  sql: Sql,
  turn: WholeTurn,
): Promise<{ conversation: Conversation; person: Person }> {
  const conversation = await new TurnSearch(sql).conversation(turn.conversationId);
  const person = await new People(sql).find(turn.personId);
  if (!conversation || !person) throw conflict('writer_gone');
  return { conversation, person };
}

/** Only the latest checkpoint is kept, so the history of an old turn is rebuilt from the turns before it. */
export async function replayOf(sql: Sql, turn: WholeTurn): Promise<Replay> {
  if (!canReplay(turn)) throw conflict('not_a_message');
  const filter = { conversation: turn.conversationId, before: turn };
  const earlier = await new TurnSearch(sql).list(filter, HISTORY_TURNS, HISTORY_CHARS);
  const fresh = earlier.findIndex(({ kind, inputText }) => kind === 'command' && inputText === '/new');
  const said = earlier
    .slice(0, fresh < 0 ? undefined : fresh)
    .filter(({ kind, replyText }) => kind === 'message' && replyText);
  const [last] = said;
  const leadsIn = last?.status === 'completed' && !last.model && turn.startedAt - last.startedAt < LEAD_IN_MS;
  return {
    conversation: (await originOf(sql, turn)).conversation,
    input: turn.input as Replay['input'],
    language: turn.language,
    history: said
      .map(({ inputText, replyText }) => ({ asked: inputText, answered: plainText(replyText) }))
      .reverse(),
    leadIn: leadsIn ? last.inputText : undefined,
  };
}

/** Has a worker take the replay, and waits for its turn to end. */
export async function runReplay(
  { db, inbox, bus }: Storage,
  originalId: string,
  payload: Replay,
  signal: AbortSignal,
): Promise<WholeTurn> {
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
  return awaitTurn(bus, conversation.address.chatId, signal, () => new TurnSearch(db).find(replayId));
}

export interface Preview {
  turn: WholeTurn;
  writes: Write[];
  /** It needs a model. */
  passedOn: boolean;
}

/** What a turn's message would do now, as far as code can tell. */
export async function preview(storage: Storage, original: WholeTurn, signal: AbortSignal): Promise<Preview> {
  const request = { ...(await replayOf(storage.db, original)), readsFirst: true };
  const turn = await runReplay(storage, original.id, request, signal);
  const { writes = [], passedOn = false } = turn.events.find((event) => event.type === 'previewed') ?? {};
  return { turn, writes, passedOn };
}
