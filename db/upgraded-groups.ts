import type { Sql } from './database.ts';

/**
 * Telegram gives a group a new id when it becomes a supergroup. Conversations, timers and the outbox
 * keep the first id, and the dispatcher translates in both directions.
 */
export class UpgradedGroups {
  constructor(private readonly sql: Sql) {}

  async add(firstId: string, currentId: string): Promise<void> {
    await this.sql.query('insert into telegram_upgraded_groups values ($1, $2) on conflict do nothing', [
      firstId,
      currentId,
    ]);
  }

  async firstId(chatId: string): Promise<string> {
    return (await this.find(chatId))?.first_id ?? chatId;
  }

  async currentId(chatId: string): Promise<string> {
    return (await this.find(chatId))?.current_id ?? chatId;
  }

  private async find(chatId: string): Promise<{ first_id: string; current_id: string } | undefined> {
    if (!chatId.startsWith('-')) return undefined;
    const [row] = await this.sql.query<{ first_id: string; current_id: string }>(
      'select * from telegram_upgraded_groups where $1 in (first_id, current_id)',
      [chatId],
    );
    return row;
  }
}
