import type { Conversation } from '../core/conversation.ts';
import type { Input, QuotedTurn } from '../core/turn.ts';
import { json, type Sql } from './database.ts';

/** A yes to a message that holds two approvals could mean either. */
const ASKS_ONE_THING = `jsonb_array_length(
  jsonb_path_query_array(reply, '$.buttons[*][*] ? (@.data like_regex ":approve$")')) <= 1`;

type Optional = 'questionId' | 'picture';

/** Finds the turn behind a Telegram message. */
export class Quotes {
  constructor(private readonly sql: Sql) {}

  /** Undefined for a message that Hearth neither sent for a turn nor took from this writer. */
  async turnOf({ id, address }: Conversation, messageId: number): Promise<QuotedTurn | undefined> {
    const [row] = await this.sql.query<Omit<QuotedTurn, Optional> & Record<Optional, string | null>>(
      `with quoted as (
         (select turn_id, case when ${ASKS_ONE_THING} then reply ->> 'questionId' end as question,
            jsonb_path_query_first(reply, '$.files[*] ? (@.kind == "image").id') #>> '{}' as picture
          from outbox where channel = 'telegram' and chat_id = $2 and turn_id is not null and sent @> $3
          order by seq desc limit 1)
         union all
         select turn_id, null, null from inbox
         where conversation_id = $1 and message_id = $4 and input ->> 'kind' in ('message', 'command'))
       select turn_id as id, question as "questionId", picture,
         exists (select from inbox where turn_id = quoted.turn_id and conversation_id = $1
                 and input -> 'forwarded' is null) as own,
         array(select distinct unnest(entity_ids) from effects where turn_id = quoted.turn_id) as "entityIds"
       from quoted limit 1`,
      [id, address.chatId, json([{ messageId }]), String(messageId)],
    );
    return row && { ...row, questionId: row.questionId ?? undefined, picture: row.picture ?? undefined };
  }

  /** A person's message as it first arrived. */
  async inputOf(conversationId: string, messageId: string): Promise<Input | undefined> {
    const [row] = await this.sql.query<{ input: Input }>(
      'select input from inbox where conversation_id = $1 and message_id = $2 order by seq limit 1',
      [conversationId, messageId],
    );
    return row?.input;
  }
}
