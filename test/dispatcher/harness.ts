import { pino } from 'pino';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { startDispatcher } from '../../cli/wiring/dispatcher.ts';
import { systemClock } from '../../core/clock.ts';
import { parseConfig } from '../../core/config/schema.ts';
import type { Address } from '../../core/conversation.ts';
import type { Health } from '../../core/health.ts';
import type { Reply } from '../../core/reply.ts';
import { Secrets } from '../../core/secrets.ts';
import type { Input } from '../../core/turn.ts';
import { MemoryCache } from '../../db/caches/memory.ts';
import { json } from '../../db/database.ts';
import type { Storage } from '../../db/storage.ts';
import { testStorage } from '../support/storage.ts';
import { startTelegram, type TelegramOptions, type Writer } from '../support/telegram/index.ts';

export interface InboxRow {
  turnId: string;
  personId: string;
  address: Address;
  input: Input;
  status: string;
  messageId: string;
  sentAt: Date;
}

type Env = Record<string, string>;

export const PNG = Buffer.from('89504e470d0a1a0a', 'hex');
export const chatOf = ({ id }: { id: number }): Address => ({ channel: 'telegram', chatId: String(id) });

/** A promise, and the way to fulfil it. */
export function gate() {
  let open = () => {};
  const holdUntil = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { holdUntil, open };
}

/** Ann (admin, English) and Bo (member, Chinese) on a stand-in. The test plays the worker. */
export async function scene(storage: Storage, options: TelegramOptions = {}) {
  const telegram = await startTelegram({ floodLimits: false, ...options });
  const running = new Set<() => Promise<void>>();
  onTestFinished(async () => {
    await telegram.close();
    await Promise.all([...running].map((stop) => stop()));
  });
  const ann = telegram.user({ id: 1, name: 'Ann', language: 'en' });
  const bo = telegram.user({ id: 2, name: '小波', language: 'zh-hans' });

  async function start(env: Env = {}, own: Storage = storage) {
    const logs: string[] = [];
    const health: Health[] = [];
    const closers: (() => unknown)[] = [];
    const stop = async () => void (await closers.pop()?.());
    running.add(stop);
    const defaults = { HEARTH_ADMINS: '1', HEARTH_MEMBERS: '2', TELEGRAM_PACING: 'off' };
    const started = await startDispatcher({
      config: parseConfig({ ...telegram.env, ...defaults, ...env }),
      // Without redaction, to show that the dispatcher needs none.
      log: pino({ level: 'debug' }, { write: (line) => void logs.push(line) }),
      secrets: new Secrets(),
      clock: systemClock,
      storage: own,
      reportHealth: (_part, report) => health.push(report),
      onClose: (close) => closers.push(close),
    });
    return { ...started, logs, health, stop };
  }

  const inbox = () =>
    storage.db.query<InboxRow>(
      `select turn_id as "turnId", person_id as "personId", address, input, status,
         message_id as "messageId", sent_at as "sentAt"
       from inbox join conversations c on c.id = conversation_id order by seq`,
    );

  /** The inbox, once it has exactly this many rows and Telegram has nothing left to deliver. */
  async function received(count: number) {
    await expect
      .poll(async () => [telegram.updates.pending.length, (await inbox()).length])
      .toEqual([0, count]);
    return inbox();
  }

  async function write(to: Address, reply: Reply | string, turn?: InboxRow, announce = true) {
    await storage.db.query(
      `with ended as (update inbox set status = 'done' where turn_id = $1)
       insert into outbox (turn_id, channel, chat_id, address, reply, reply_to) values ($1, 'telegram', $2, $3, $4, $5)`,
      [
        turn?.turnId ?? null,
        to.chatId,
        json(to),
        json(typeof reply === 'string' ? { text: reply } : reply),
        turn?.messageId ?? null,
      ],
    );
    if (announce) storage.bus.publish('outbox', to);
  }

  return {
    telegram,
    storage,
    ann,
    bo,
    start,
    inbox,
    received,
    write,
    answer: (turn: InboxRow, reply: Reply | string) => write(turn.address, reply, turn),
    /** Sends a message and gives its turn. */
    async turnOf(writer: Writer, text = 'hello') {
      const count = (await inbox()).length;
      writer.send(text);
      return (await received(count + 1))[count] as InboxRow;
    },
    /** Waits until the dispatcher has dealt with every update and every reply. */
    async settled() {
      const open = () => storage.db.query('select seq from outbox where settled_at is null');
      await expect.poll(async () => telegram.updates.pending.length + (await open()).length).toBe(0);
    },
  };
}

/** One database for the file, emptied for each test. Returns the way to set a scene on it. */
export function scenes() {
  let storage: Storage;
  beforeAll(async () => {
    storage = await testStorage();
  });
  afterAll(() => storage.close());
  async function quiet(options?: TelegramOptions) {
    const tables = [
      'conversations',
      'outbox',
      'files',
      'invites',
      'telegram_held',
      'telegram_upgraded_groups',
    ];
    for (const table of tables) await storage.db.query(`delete from ${table}`);
    await storage.db.query(`delete from people where id like 'tg:%'`);
    return scene({ ...storage, cache: new MemoryCache() }, options);
  }
  async function running(env?: Env, options?: TelegramOptions) {
    const set = await quiet(options);
    return { ...set, dispatcher: await set.start(env) };
  }
  return { quiet, running };
}
