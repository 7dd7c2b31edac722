import { MINUTE } from '../../core/clock.ts';
import type { Conversation } from '../../core/conversation.ts';
import { plainText } from '../../core/markdown.ts';
import type { Person } from '../../core/person.ts';
import type { Replay } from '../../core/replay.ts';
import type { Sql } from '../../db/database.ts';
import { People } from '../../db/people.ts';
import { TurnSearch, type WholeTurn } from '../../db/turn-search.ts';
import { conflict } from '../errors.ts';
import { canReplay } from './turn-views.ts';

const HISTORY_TURNS = 6;
const HISTORY_CHARS = 4000;
/** After this long, "it" no longer means what the message before was about. */
const LEAD_IN_MS = 10 * MINUTE;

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
