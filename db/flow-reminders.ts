import { type Address, type Conversation, conversationOf } from '../core/conversation.ts';
import { json, type Sql } from './database.ts';

export class FlowReminders {
  constructor(private readonly sql: Sql) {}

  async set({ id, personId, address }: Conversation, dueAt: number): Promise<void> {
    await this.sql.query(
      `insert into flow_reminders (conversation_id, person_id, address, due_at) values ($1, $2, $3, $4)
       on conflict (conversation_id) do update set due_at = $4`,
      [id, personId, json(address), new Date(dueAt)],
    );
  }

  /** Removes those that are due. However many workers ask, each goes to one. */
  async takeDue(now: number): Promise<Conversation[]> {
    const rows = await this.sql.query<{ address: Address; personId: string }>(
      `delete from flow_reminders where conversation_id in (
         select conversation_id from flow_reminders where due_at <= $1 limit 100 for update skip locked)
       returning address, person_id as "personId"`,
      [new Date(now)],
    );
    return rows.map(({ address, personId }) => conversationOf(address, personId));
  }
}
