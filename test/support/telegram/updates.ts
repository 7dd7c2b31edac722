import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from './refusal.ts';

export type Update = { update_id: number } & Record<string, unknown>;

const conflict = (why: string) => new Refusal(409, `Conflict: ${why}`);

/** The bot's queue of updates, read by long polling or pushed to a webhook. */
export class Updates {
  /** Not yet acknowledged. */
  pending: Update[] = [];
  /** Every update ever queued, with its time on `performance.now()`. */
  readonly all: { update: Update; at: number }[] = [];
  webhook?: { url: string; secret?: string };
  nextId = 1000;
  allowed?: string[];
  private readonly pushing = new Set<Update>();
  private wakePoll?: (refusal?: Refusal) => void;

  add(body: Record<string, unknown>): Update {
    const update = { update_id: this.nextId++, ...body };
    this.all.push({ update, at: performance.now() });
    if (!this.allowed?.length || this.allowed.some((kind) => kind in body)) this.repeat(update);
    return update;
  }

  /** Delivers an update again, as Telegram does when an acknowledgement is lost. */
  repeat(update: Update): void {
    this.pending.push(update);
    this.wakePoll?.();
    this.push();
  }

  async poll(
    { offset = 0, limit = 100, timeout = 0 }: { offset?: number; limit?: number; timeout?: number },
    gone: AbortSignal,
  ): Promise<Update[]> {
    if (this.webhook)
      throw conflict("can't use getUpdates method while webhook is active; use deleteWebhook first");
    this.wakePoll?.(
      conflict('terminated by other getUpdates request; make sure that only one bot instance is running'),
    );
    if (offset < 0) this.pending = this.pending.slice(offset);
    else if (offset <= this.nextId + 10) this.pending = this.pending.filter((u) => u.update_id >= offset);
    if (this.pending.length === 0 && timeout > 0) await this.arrival(Math.min(timeout, 50) * 1000, gone);
    return this.pending.slice(0, Math.min(limit, 100));
  }

  setWebhook(webhook: Updates['webhook']): void {
    this.webhook = webhook;
    if (webhook) this.wakePoll?.(conflict('terminated by setWebhook request'));
    this.push();
  }

  private arrival(ms: number, gone: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const wake = (refusal?: Refusal) => {
        clearTimeout(timer);
        if (this.wakePoll === wake) this.wakePoll = undefined;
        if (refusal) reject(refusal);
        else resolve();
      };
      const timer = setTimeout(wake, ms);
      gone.addEventListener('abort', () => wake());
      this.wakePoll = wake;
    });
  }

  private push(): void {
    if (!this.webhook) return;
    for (const update of this.pending) {
      if (this.pushing.size >= 40) return;
      if (!this.pushing.has(update)) void this.pushUntilAccepted(update);
    }
  }

  private async pushUntilAccepted(update: Update): Promise<void> {
    this.pushing.add(update);
    for (let delay = 0; this.webhook; delay = Math.min(delay * 2 || 100, 2000)) {
      const { url, secret } = this.webhook;
      const response = await fetch(url, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          ...(secret && { 'x-telegram-bot-api-secret-token': secret }),
        },
        body: JSON.stringify(update),
        signal: AbortSignal.timeout(30_000),
      }).catch(() => undefined);
      await response?.body?.cancel();
      if (response?.ok) {
        this.pending = this.pending.filter((other) => other !== update);
        break;
      }
      await sleep(delay);
    }
    this.pushing.delete(update);
    this.push();
  }
}
