import type { Conversation } from '../core/conversation.ts';
import type { Sql } from './database.ts';

export interface Summary {
  text: string;
  /** The last passage that it covers. */
  through: number;
}

/** The running summary of each conversation. */
export class Summaries {
  constructor(private readonly sql: Sql) {}

  async get({ id }: Conversation): Promise<Summary> {
    const [summary] = await this.sql.query<Summary>(
      'select text, through from summaries where conversation_id = $1',
      [id],
    );
    return summary ?? { text: '', through: 0 };
  }

  /** Does nothing if the conversation has been closed or erased since `previous` was read. */
  async advance(
    { id, personId }: Conversation,
    previous: Summary,
    { text, through }: Summary,
  ): Promise<void> {
    await this.sql.query(
      `insert into summaries (conversation_id, person_id, text, through)
       select $1, $2, $3, id from passages where id = $4
       on conflict (conversation_id) do update set text = $3, through = $4 where summaries.through = $5`,
      [id, personId, text, through, previous.through],
    );
  }

  /** Starts an empty summary that covers everything said so far. */
  async close({ id, personId }: Conversation): Promise<void> {
    await this.sql.query(
      `insert into summaries (conversation_id, person_id, text, through)
       select $1, $2, '', coalesce(max(id), 0) from passages
       on conflict (conversation_id) do update set text = '', through = excluded.through`,
      [id, personId],
    );
  }
}
