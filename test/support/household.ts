/**
 * The whole product in this process: a family writes through the Bot API stand-in to the real
 * dispatcher, queue, worker, graph and gateway, in the simulated home.
 *
 *   const house = await startHousehold();
 *   const reply = await house.teenager.say('unlock the front door');
 *   await house.dad.tap('Approve');
 *   expect(house.teenager.last.text).toContain('Unlocked');
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inject } from 'vitest';
import { createLifetime } from '../../cli/lifetime.ts';
import { type Running, startRoles } from '../../cli/wiring/roles.ts';
import { parseConfig } from '../../core/config/schema.ts';
import { type Role, telegramPersonId } from '../../core/person.ts';
import type { TimedEvent } from '../../core/trace.ts';
import { People } from '../../db/people.ts';
import { type DemoOptions, startDemoHome } from '../../demo/server.ts';
import { type ModelOptions, startModel } from './model/index.ts';
import { testDatabaseUrl, testDataFolder } from './storage.ts';
import { type BotMessage, startTelegram, type Writer } from './telegram/index.ts';
import type { SendOptions } from './telegram/people.ts';

export interface HouseholdOptions {
  env?: Record<string, string | undefined>;
  /** False sets no model. */
  model?: false | ModelOptions;
  home?: Omit<DemoOptions, 'port' | 'clock'>;
  /** Where the clock starts, such as `2026-03-10T09:00:00Z`. The home is in UTC unless told otherwise. */
  now?: string;
}

/** Runs at the real pace, and can be moved. */
export class MovableClock {
  private offset = 0;
  now = () => Date.now() + this.offset;
  advance(ms: number) {
    this.offset += ms;
  }
  set(time: string | number) {
    this.offset = new Date(time).getTime() - Date.now();
  }
}

/** One person in one chat. Each action returns once Hearth has nothing left to do about it. */
export class Member {
  constructor(
    /** For whatever should not wait: `send`, `sendVoice`, `waitFor`… */
    readonly chat: Writer,
    private readonly house: { clock: MovableClock; settled(): Promise<void> },
  ) {}

  get personId() {
    return telegramPersonId(this.chat.id);
  }

  get last(): BotMessage {
    return this.chat.messages.at(-1) as BotMessage;
  }

  /** Returns the bot's last new or edited message in this chat, and throws if there is none. */
  say(text: string, options?: SendOptions): Promise<BotMessage> {
    return this.does((chat, sentAt) => chat.send(text, { sentAt, ...options }));
  }

  tap(label: string | RegExp, on?: BotMessage): Promise<BotMessage> {
    return this.does((chat) => chat.tap(label, on));
  }

  async does(action: (chat: Writer, sentAt: number) => unknown): Promise<BotMessage> {
    const before = new Map(this.chat.messages.map((message) => [message.id, JSON.stringify(message)]));
    action(this.chat, this.house.clock.now());
    await this.house.settled();
    const reply = this.chat.messages.findLast(
      (message) => before.get(message.id) !== JSON.stringify(message),
    );
    if (!reply) throw new Error('The bot did not answer in this chat');
    return reply;
  }
}

export const FAMILY = {
  dad: { id: 1, name: 'Dad', role: 'admin', language: 'en', room: 'parents_bedroom' },
  mum: { id: 2, name: 'Mum', role: 'admin', language: 'zh', room: 'parents_bedroom' },
  teenager: { id: 3, name: 'Teenager', role: 'member', language: 'en', room: 'teenager_bedroom' },
  child: { id: 4, name: 'Child', role: 'child', language: 'en', room: 'child_bedroom' },
  guest: { id: 5, name: 'Guest', role: 'guest', language: 'en', room: null },
} satisfies Record<string, { id: number; name: string; role: Role; language: string; room: string | null }>;

export type Household = Awaited<ReturnType<typeof startHousehold>>;

export async function startHousehold(options: HouseholdOptions = {}) {
  const clock = new MovableClock();
  if (options.now) clock.set(options.now);
  const onPostgres = inject('postgresUrl') && !process.env.HEARTH_TEST_EMBEDDED;
  const [telegram, model, home, folder, database] = await Promise.all([
    startTelegram({ floodLimits: false }),
    startModel(options.model || {}),
    startDemoHome({ port: 0, clock, timeZone: 'UTC', ...options.home }),
    onPostgres ? mkdtempSync(join(tmpdir(), 'hearth-data-')) : testDataFolder(),
    onPostgres ? testDatabaseUrl() : undefined,
  ]);
  const env = {
    ...telegram.env,
    ...(options.model !== false && model.env),
    HA_URL: home.url,
    HA_TOKEN: home.token,
    DATABASE_URL: database,
    HEARTH_DATA_DIR: folder,
    HEARTH_PORT: '0',
    HEARTH_LOG_LEVEL: process.env.HEARTH_TEST_LOG ?? 'silent',
    HEARTH_MESSAGES_PER_MINUTE: '100000',
    HEARTH_MODEL_RETRIES: '0',
    TELEGRAM_PACING: 'off',
    ...options.env,
  };

  let running: Running;
  let stop: () => Promise<void>;
  async function start(changes = {}) {
    const lifetime = { ...createLifetime(parseConfig({ ...env, ...changes })), clock };
    stop = lifetime.close;
    running = await startRoles(lifetime, ['dispatcher', 'worker']);
  }

  /** Every update is read, every turn but research has ended, and every reply is delivered. */
  async function settled() {
    const busy = `select from inbox i join conversations c on c.id = i.conversation_id
        where i.status = 'waiting' and c.lane <> 'research'
      union all select from outbox where channel = 'telegram' and settled_at is null
      union all select from telegram_held union all select from telegram_previews`;
    for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(10)) {
      if (telegram.updates.pending.length === 0 && (await sql(busy)).length === 0) return;
    }
    throw new Error('Hearth is still busy');
  }

  const sql = <Row = Record<string, unknown>>(text: string, params?: unknown[]) =>
    running.runtime.storage.db.query<Row>(text, params);

  await start();
  const member = async ({ id, ...person }: (typeof FAMILY)[keyof typeof FAMILY]) => {
    await new People(running.runtime.storage.db).save({
      ...person,
      id: telegramPersonId(id),
      expiresAt: null,
    });
    return new Member(telegram.user({ id, name: person.name, language: person.language }), {
      clock,
      settled,
    });
  };
  const group = telegram.group();

  return {
    telegram,
    model,
    home,
    clock,
    env,
    settled,
    sql,
    dad: await member(FAMILY.dad),
    mum: await member(FAMILY.mum),
    teenager: await member(FAMILY.teenager),
    child: await member(FAMILY.child),
    guest: await member(FAMILY.guest),
    /** The person in the family group, where messages need `telegram.mention`. */
    inGroup: (who: Member) => new Member(group.as(who.chat), { clock, settled }),
    /** Someone who is not in the household. */
    stranger: (id: number, name?: string) => new Member(telegram.user({ id, name }), { clock, settled }),
    get running() {
      return running;
    },
    state: (entityId: string) => home.state(entityId)?.state,
    /** The trace of the latest turn in a chat. */
    async trace() {
      const query = `select events from turns join inbox on turn_id = id where lane = 'chat' order by seq desc limit 1`;
      return (await sql<{ events: TimedEvent[] }>(query))[0]?.events ?? [];
    },
    /** Puts the home and the model back, and empties every chat's history. */
    async reset() {
      await settled();
      home.reset();
      model.reset();
      await sql('update conversations set checkpoint = null');
      await caughtUp();
    },
    caughtUp,
    /** Stops Hearth, runs `meanwhile`, and starts it again on the same data. */
    async restart(meanwhile?: () => unknown, changes: HouseholdOptions['env'] = {}) {
      await stop();
      await meanwhile?.();
      await start(changes);
    },
    async close() {
      await stop();
      await Promise.all([telegram.close(), model.close(), home.close()]);
      rmSync(folder, { recursive: true, force: true });
    },
  };

  /** Waits until Hearth's mirror shows what was just done to the simulated home. */
  async function caughtUp() {
    const mirror = running.assistant?.runtime.home;
    const same = () =>
      mirror?.connected &&
      mirror.entities.size === home.states().length &&
      home.states().every(({ entity_id, state, context }) => {
        const seen = mirror.entities.get(entity_id);
        return seen?.state === state && seen.contextId === context.id;
      });
    for (const deadline = Date.now() + 30_000; !same(); await sleep(10)) {
      if (Date.now() > deadline) throw new Error('The mirror did not catch up');
    }
  }
}
