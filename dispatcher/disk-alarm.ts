import { statfs } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import { type Clock, HOUR } from '../core/clock.ts';
import type { Config } from '../core/config/schema.ts';
import { privateAddress } from '../core/conversation.ts';
import { messageOf } from '../core/errors.ts';
import { DEFAULT_LANGUAGE } from '../core/language.ts';
import type { Logger } from '../core/logger.ts';
import { hasExpired, type Person } from '../core/person.ts';
import { label } from '../core/translate.ts';
import { People } from '../db/people.ts';
import type { Storage } from '../db/storage.ts';
import type { BotApi } from './api.ts';

interface Dependencies {
  config: Config;
  log: Logger;
  clock: Clock;
  storage: Storage;
}

/** Two segments of the database's log. */
const LOW_BYTES = 32 * 1024 * 1024;

export function isDiskFull(error: unknown): boolean {
  const code = (error as { code?: unknown } | undefined)?.code;
  return code === '53100' || /no space left|ENOSPC|disk quota/i.test(messageOf(error));
}

/** Says that the disk is full. It writes to Telegram directly, since the outbox is on that disk. */
export class DiskAlarm {
  /** Kept at hand, because a database with no room may not answer at all. */
  private household: Person[] = [];
  private readonly told = new LRUCache<string, true>({ max: 1000, ttl: 6 * HOUR });

  constructor(
    private readonly dependencies: Dependencies,
    private readonly api: BotApi,
  ) {}

  /** Call it now and then, so that the admins hear before a write fails. */
  async look(): Promise<void> {
    const people = new People(this.dependencies.storage.db);
    this.household = await people.list().catch(() => this.household);
    if (await this.isLow()) await this.tellAdmins();
  }

  /** If a full disk is behind this error, tells the admins, and the Telegram user whose message met it. */
  async explain(error: unknown, userId?: number): Promise<void> {
    if (!isDiskFull(error) && !(await this.isLow())) return;
    await this.tellAdmins();
    const writer = this.household.find(({ id }) => privateAddress(id)?.chatId === String(userId));
    if (writer) await this.tell(writer, 'writer');
  }

  /** Only the embedded database's disk can be seen from here. */
  private async isLow(): Promise<boolean> {
    const { config, storage } = this.dependencies;
    if (storage.mode !== 'embedded') return false;
    const disk = await statfs(config.HEARTH_DATA_DIR).catch(() => undefined);
    return !!disk?.blocks && disk.bavail * disk.bsize < LOW_BYTES;
  }

  private async tellAdmins(): Promise<void> {
    for (const person of this.household) if (person.role === 'admin') await this.tell(person, 'admin');
  }

  private async tell(person: Person, as: 'admin' | 'writer'): Promise<void> {
    const { clock, log } = this.dependencies;
    const [to, key] = [privateAddress(person.id), `${as} ${person.id}`];
    if (!to || hasExpired(person, clock.now()) || this.told.has(key)) return;
    this.told.set(key, true);
    const text = label(person.language ?? DEFAULT_LANGUAGE, `telegram:disk_full.${as}`);
    await this.api.call('sendMessage', { chat_id: Number(to.chatId), text }).catch((err) => {
      if (!err.isFinal) this.told.delete(key);
      log.warn({ err }, 'the news of a full disk did not get through');
    });
  }
}
