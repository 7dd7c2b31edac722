import { z } from 'zod';
import { HOUR, SECOND } from '../core/clock.ts';
import { repeat } from '../core/repeat.ts';
import { Deliveries } from '../db/deliveries.ts';
import { People } from '../db/people.ts';
import { BOT_USERNAME_KEY, Settings } from '../db/settings.ts';
import { UpgradedGroups } from '../db/upgraded-groups.ts';
import { ApiError, BotApi } from './api.ts';
import type { Bot, Context, Dependencies } from './context.ts';
import { DiskAlarm } from './disk-alarm.ts';
import { Leases } from './leases.ts';
import { registerMenu } from './menu.ts';
import { agentFor } from './proxy.ts';
import { Downloads } from './receive/downloads.ts';
import { Poller } from './receive/poller.ts';
import { Receiver } from './receive/receiver.ts';
import { Webhook } from './receive/webhook.ts';
import { OutboxDelivery } from './send/delivery.ts';
import { Status } from './status.ts';
import { atMost, backoffMs, sleep } from './waiting.ts';

/** How long a start waits to learn the bot's name before going on without it. */
const GREETING_MS = 2 * SECOND;
/** How long a shutdown goes on sending what is queued, and then waits for what is in flight. */
const DRAIN_MS = 3 * SECOND;

const botSchema = z.object({ id: z.number(), username: z.string() });

/**
 * Everything Telegram. In: `Poller` or `Webhook` → `Receiver` → the inbox, by way of `Downloads` when
 * there is a file. Out: the outbox → `OutboxDelivery` → `Sender`. What lies between is `worker/worker.ts`.
 */
export class Dispatcher {
  /** Undefined until Telegram has answered. */
  username: string | undefined;
  private readonly closing = new AbortController();
  private readonly status: Status;
  private readonly delivery: OutboxDelivery;
  private readonly downloads: Downloads;
  private source: Poller | Webhook | undefined;
  private receiving: Promise<void> | undefined;
  private chores: (() => Promise<void>)[] = [];

  private constructor(private readonly context: Context) {
    this.status = new Status(context);
    this.delivery = new OutboxDelivery(context);
    this.downloads = new Downloads(context);
  }

  static async create(dependencies: Dependencies, token: string): Promise<Dispatcher> {
    const { config, log, storage } = dependencies;
    const agent = await agentFor(config.TELEGRAM_API_ROOT, config.TELEGRAM_PROXY);
    const api = new BotApi(token, config.TELEGRAM_API_ROOT, agent, config.TELEGRAM_TIMEOUT_SECONDS * SECOND);
    return new Dispatcher({
      ...dependencies,
      api,
      disk: new DiskAlarm(dependencies, api),
      leases: new Leases(storage, log),
      deliveries: new Deliveries(storage.db, storage.bus),
      groups: new UpgradedGroups(storage.db),
    });
  }

  /** Succeeds even if Telegram is unreachable, and keeps trying in the background. */
  async start(): Promise<void> {
    const { config, storage, leases, disk } = this.context;
    await new People(storage.db).syncConfigured(config.HEARTH_ADMINS, config.HEARTH_MEMBERS);
    const source = config.TELEGRAM_WEBHOOK_URL
      ? await new Webhook(this.context, this.status, config.TELEGRAM_WEBHOOK_URL).listen()
      : new Poller(this.context, this.status);
    this.source = source;
    this.delivery.start();
    this.chores = [
      this.every(SECOND, () => leases.renew()),
      this.every(SECOND, () => this.delivery.sweep().then(() => this.downloads.sweep())),
      this.every(30 * SECOND, () => disk.look()),
      this.every(HOUR, () => leases.forgetUnused()),
    ];
    await atMost(
      GREETING_MS,
      new Promise<void>((greeted) => (this.receiving = this.receive(source, greeted))),
    );
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all([this.source?.close(), this.receiving]);
    await atMost(DRAIN_MS, this.delivery.flush());
    const chores = this.chores.map((stop) => stop());
    this.delivery.close();
    this.context.leases.close();
    await atMost(DRAIN_MS, Promise.all([this.delivery.idle(), this.downloads.idle(), ...chores]));
    this.context.api.close();
  }

  private async receive(source: Poller | Webhook, greeted: () => void): Promise<void> {
    const { api, log } = this.context;
    const { signal } = this.closing;
    const bot = await this.identify(greeted);
    if (!bot) return;
    const menu = registerMenu(api, signal).catch((err) => {
      if (!signal.aborted) log.warn({ err }, 'the command menu was not updated');
    });
    await Promise.all([source.run(bot, new Receiver(this.context, bot, this.downloads), signal), menu]);
  }

  private async identify(tried: () => void): Promise<Bot | undefined> {
    const { api, storage } = this.context;
    const { signal } = this.closing;
    for (let failures = 1; !signal.aborted; failures++) {
      try {
        const bot = botSchema.safeParse(await api.call('getMe', {}, { signal })).data;
        if (!bot) throw new ApiError(0, 'TELEGRAM_API_ROOT does not answer like a Bot API server');
        await new Settings(storage.db).set(BOT_USERNAME_KEY, bot.username);
        this.username = bot.username;
        this.status.up(`@${bot.username}`);
        return bot;
      } catch (error) {
        if (!signal.aborted) this.status.failed(error);
      } finally {
        tried();
      }
      await sleep(backoffMs(failures), signal);
    }
    return undefined;
  }

  /** Warns once for each run of failures. */
  private every(ms: number, chore: () => Promise<void>): () => Promise<void> {
    let failing = false;
    const attempt = async (): Promise<void> => {
      await chore();
      failing = false;
    };
    const warn = (err: unknown): void => {
      if (!failing) this.context.log.warn({ err }, 'the dispatcher cannot use the database');
      failing = true;
      void this.context.disk.explain(err);
    };
    return repeat(ms, attempt, warn, 0);
  }
}
