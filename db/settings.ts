import { z } from 'zod';
import { json, type Sql } from './database.ts';

export const BOT_USERNAME_KEY = 'telegram.username';

/** Values that the operator changes while Hearth runs. */
export class Settings {
  constructor(private readonly sql: Sql) {}

  async get<T>(key: string, schema: z.ZodType<T>): Promise<T | undefined> {
    const [row] = await this.sql.query<{ value: unknown }>('select value from settings where key = $1', [
      key,
    ]);
    return row && schema.safeParse(row.value).data;
  }

  async set(key: string, value: unknown): Promise<void> {
    await this.sql.query(
      'insert into settings (key, value) values ($1, $2) on conflict (key) do update set value = $2',
      [key, json(value)],
    );
  }

  /** Stores `value` unless the key is taken, and returns what stands. Processes that race agree. */
  async getOrSet<T>(key: string, value: T): Promise<T> {
    const [row] = await this.sql.query<{ value: T }>(
      `insert into settings (key, value) values ($1, $2)
       on conflict (key) do update set value = settings.value returning value`,
      [key, json(value)],
    );
    return row ? row.value : value;
  }

  /** Absent until a dispatcher has reached Telegram. */
  botUsername(): Promise<string | undefined> {
    return this.get(BOT_USERNAME_KEY, z.string());
  }
}
