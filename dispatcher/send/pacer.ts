import { Mutex } from 'async-mutex';
import type { Cache } from '../../db/cache.ts';
import { sleep } from '../waiting.ts';

/** Telegram allows about one message a second in a chat, 20 a minute in a group and 30 a second in all. */
const CHAT = { everyMs: 1000, burst: 3 };
const GROUP = { everyMs: 4000, burst: 5 };
const BOT = { everyMs: 1000 / 30, burst: 10 };
/** The most that typing and previews may take, however many turns are slow. */
const PROGRESS = { everyMs: 100, burst: 20 };

type Rate = typeof CHAT;

/** Keeps the whole fleet under the flood limits, through buckets in the shared cache. */
export class Pacer {
  /** Replies queue here for the bot's bucket, so that they leave in turn and only one asks at a time. */
  private readonly line = new Mutex();
  /** Likewise progress, so that one refusal spares the cache a thousand slow turns asking in vain. */
  private readonly progressLine = new Mutex();
  private noProgressUntil = 0;

  constructor(
    private readonly cache: Cache,
    private readonly enabled: boolean,
  ) {}

  /** Resolves when a reply may be sent, or the signal aborts. */
  async admit(chatId: string, signal: AbortSignal, isUrgent = false): Promise<void> {
    const pausedMs = await this.pausedMs(chatId);
    if (pausedMs > 0) await sleep(pausedMs, signal);
    if (!this.enabled) return;
    if (chatId.startsWith('-')) await this.take(`group:${chatId}`, GROUP, signal);
    await this.take(`chat:${chatId}`, CHAT, signal);
    await this.line.runExclusive(() => this.take('bot', BOT, signal), isUrgent ? 1 : 0);
  }

  /** Progress never waits: it goes only if there is room that no reply wants. */
  async admitsProgress(chatId: string, isMessage: boolean): Promise<boolean> {
    if (this.line.isLocked() || !(await this.progressLine.runExclusive(() => this.takeProgress(chatId))))
      return false;
    if (!this.enabled || !isMessage) return true;
    return (await this.has(`chat:${chatId}`, CHAT)) && this.has('bot', BOT);
  }

  /** Makes every dispatcher keep to a 429. */
  pause(chatId: string, ms: number): Promise<void> {
    return this.cache.set(`telegram:paused:${chatId}`, `${Date.now() + ms} ${ms}`, Math.max(ms, 1));
  }

  private async takeProgress(chatId: string): Promise<boolean> {
    if (performance.now() < this.noProgressUntil || (await this.pausedMs(chatId)) > 0) return false;
    const waitMs = await this.cache.take('telegram:pace:progress', PROGRESS);
    this.noProgressUntil = performance.now() + waitMs;
    return waitMs === 0;
  }

  /** Never more than Telegram asked for, wherever the clock has gone since. */
  private async pausedMs(chatId: string): Promise<number> {
    const pause = await this.cache.get(`telegram:paused:${chatId}`);
    const [until = 0, ms = 0] = pause?.split(' ').map(Number) ?? [];
    return Math.min(until - Date.now(), ms);
  }

  private async has(bucket: string, rate: Rate): Promise<boolean> {
    return (await this.cache.take(`telegram:pace:${bucket}`, rate)) === 0;
  }

  private async take(bucket: string, rate: Rate, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const waitMs = await this.cache.take(`telegram:pace:${bucket}`, rate);
      if (waitMs === 0) return;
      await sleep(waitMs, signal);
    }
  }
}
