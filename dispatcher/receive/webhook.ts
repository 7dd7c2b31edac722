import { createHash, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { MINUTE, SECOND } from '../../core/clock.ts';
import { messageOf, SetupError } from '../../core/errors.ts';
import type { Bot, Context } from '../context.ts';
import type { Status } from '../status.ts';
import { atMost, backoffMs, sleep } from '../waiting.ts';
import type { Receiver } from './receiver.ts';
import { ALLOWED_UPDATES } from './update.ts';

const LARGEST_UPDATE_BYTES = 1024 * 1024;

interface WebhookInfo {
  url: string;
  pending_update_count: number;
  last_error_date?: number;
  last_error_message?: string;
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Receives what Telegram posts. It has a port of its own, so exposing it exposes nothing else. */
export class Webhook {
  private readonly secret: string;
  private receiver: Receiver | undefined;
  private readonly server = createServer({ requestTimeout: 30 * SECOND }, async (request, response) => {
    const status = await this.answer(request);
    response.writeHead(status, status === 200 ? {} : { connection: 'close' }).end();
  });

  constructor(
    private readonly context: Context,
    private readonly status: Status,
    private readonly url: string,
  ) {
    const { TELEGRAM_WEBHOOK_SECRET: secret, TELEGRAM_BOT_TOKEN: token } = context.config;
    // Derived rather than random, so that dispatchers side by side agree on it.
    this.secret = secret ?? digest(`webhook ${token}`).toString('base64url');
  }

  async listen(): Promise<this> {
    const { TELEGRAM_WEBHOOK_HOST: host, TELEGRAM_WEBHOOK_PORT: port } = this.context.config;
    await once(this.server.listen(port, host), 'listening').catch((error) => {
      throw new SetupError(
        `The webhook cannot listen on ${host}:${port} (${messageOf(error)}). Change TELEGRAM_WEBHOOK_PORT or TELEGRAM_WEBHOOK_HOST.`,
      );
    });
    return this;
  }

  /** Registers the webhook, and then keeps asking Telegram whether it works: silence here proves nothing. */
  async run(bot: Bot, receiver: Receiver, signal: AbortSignal): Promise<void> {
    const { api } = this.context;
    this.receiver = receiver;
    const webhook = { url: this.url, secret_token: this.secret, allowed_updates: ALLOWED_UPDATES };
    for (let registered = false, failures = 0; !signal.aborted; ) {
      try {
        if (!registered) await api.call('setWebhook', webhook, { signal });
        registered = true;
        registered = this.review(bot, await api.call<WebhookInfo>('getWebhookInfo', {}, { signal }));
        failures = 0;
      } catch (error) {
        failures++;
        if (!signal.aborted) this.status.failed(error);
      }
      await sleep(failures ? backoffMs(failures) : MINUTE, signal);
    }
  }

  /** The webhook stays registered, for the other dispatchers and for the next start. */
  async close(): Promise<void> {
    this.receiver = undefined;
    await atMost(2 * SECOND, new Promise((resolve) => this.server.close(resolve)));
    this.server.closeAllConnections();
  }

  /** False if the webhook must be registered again. */
  private review(bot: Bot, info: WebhookInfo): boolean {
    const sinceError = this.context.clock.now() - (info.last_error_date ?? 0) * SECOND;
    if (info.url !== this.url)
      this.status.down(
        'Another program has changed the webhook of this bot. Stop it, or give Hearth its own bot.',
      );
    else if (info.pending_update_count > 0 && sinceError < 3 * MINUTE)
      this.status.down(`Telegram cannot reach TELEGRAM_WEBHOOK_URL: ${info.last_error_message}`);
    else this.status.up(`@${bot.username}, by webhook`);
    return info.url === this.url;
  }

  /** Any status but 200 makes Telegram send the update again. */
  private async answer(request: IncomingMessage): Promise<number> {
    const presented = String(request.headers['x-telegram-bot-api-secret-token'] ?? '');
    if (!timingSafeEqual(digest(presented), digest(this.secret))) return 401;
    if (request.method !== 'POST') return 405;
    if (Number(request.headers['content-length']) > LARGEST_UPDATE_BYTES) return 413;
    const update = await json(request).catch(() => undefined);
    if (update === undefined) return 400;
    if (!this.receiver) return 503;
    try {
      await this.receiver.receive(update);
      return 200;
    } catch (err) {
      this.context.log.warn({ err }, 'an update was not stored, so Telegram will send it again');
      return 503;
    }
  }
}
