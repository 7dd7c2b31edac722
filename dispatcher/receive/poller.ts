import { MINUTE, SECOND } from '../../core/clock.ts';
import { stopwatch } from '../../core/trace.ts';
import { ApiError } from '../api.ts';
import type { Bot, Context } from '../context.ts';
import type { Lease } from '../leases.ts';
import type { Status } from '../status.ts';
import { backoffMs, sleep } from '../waiting.ts';
import type { Receiver } from './receiver.ts';
import { ALLOWED_UPDATES } from './update.ts';

const LEASE = 'poller';
const STANDBY_MS = SECOND / 2;
/** Nobody is heard while a dead poll is waited for, so it gets little time beyond its due. */
const POLL_SLACK_MS = 5 * SECOND;
/** One conflict is a restart meeting its own old poll. This many in a minute is another program. */
const LASTING_CONFLICTS = 3;
/** A dropped long poll is routine, so the operator hears only of several in a row. */
const LASTING_FAILURES = 3;
/** Keeps a server that does not hold polls open from being asked in a tight loop. */
const SHORTEST_EMPTY_POLL_MS = 20;

/** Long polling. One dispatcher of a fleet holds the lease, and the others stand by. */
export class Poller {
  private conflicts: number[] = [];

  constructor(
    private readonly context: Context,
    private readonly status: Status,
  ) {}

  async run(bot: Bot, receiver: Receiver, closing: AbortSignal): Promise<void> {
    while (!closing.aborted) {
      try {
        await this.context.leases.holding(LEASE, async (lease) => {
          if (!closing.aborted) await this.poll(bot, receiver, lease);
        });
        if (!closing.aborted) this.status.up(`@${bot.username}, standing by for another dispatcher`);
      } catch (error) {
        this.status.failed(error);
      }
      await sleep(STANDBY_MS, closing);
    }
  }

  close(): void {
    this.context.leases.end(LEASE);
  }

  private async poll(bot: Bot, receiver: Receiver, lease: Lease): Promise<void> {
    let offset: number | undefined;
    // The first poll, and any after a failure, returns at once, so that health is known without delay.
    for (let failures = 0, proven = false; ; ) {
      lease.check();
      try {
        offset = await this.takeBatch(offset, proven, receiver, lease);
        [failures, proven] = [0, true];
        if (!this.inConflict()) this.status.up(`@${bot.username}`);
      } catch (error) {
        lease.check();
        [failures, proven] = [failures + 1, false];
        await this.recover(error, failures, lease);
      }
    }
  }

  /** Returns the offset that acknowledges the batch, once all of it is stored. */
  private async takeBatch(
    offset: number | undefined,
    wait: boolean,
    receiver: Receiver,
    { signal }: Lease,
  ): Promise<number | undefined> {
    const { api } = this.context;
    const elapsed = stopwatch();
    const waitMs = wait ? api.timeoutMs : 0;
    const updates = await api.call<{ update_id: number }[]>(
      'getUpdates',
      { offset, timeout: waitMs / SECOND, allowed_updates: ALLOWED_UPDATES },
      { signal, timeoutMs: wait ? waitMs + POLL_SLACK_MS : undefined },
    );
    const results = await Promise.allSettled(updates.map((update) => receiver.receive(update)));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
    const last = updates.at(-1);
    if (last) return last.update_id + 1;
    if (wait && elapsed() < SHORTEST_EMPTY_POLL_MS) await sleep(SHORTEST_EMPTY_POLL_MS, signal);
    // No offset is kept through a quiet spell, because ids may start again lower after one.
    return undefined;
  }

  private async recover(err: unknown, failures: number, { signal }: Lease): Promise<void> {
    const { api, log } = this.context;
    const refusal = err instanceof ApiError ? err : undefined;
    log.debug({ err }, 'a poll failed');
    if (refusal?.code === 409) {
      this.conflicts.push(performance.now());
      if (this.inConflict()) this.status.failed(err);
      if (refusal.says(/webhook is active/i)) {
        log.warn('removing the webhook, since TELEGRAM_WEBHOOK_URL is not set');
        await api.call('deleteWebhook', {}, { signal }).catch(() => undefined);
      }
    } else if (refusal?.code === 401 || failures >= LASTING_FAILURES) this.status.failed(err);
    const tries = refusal?.code === 409 ? Math.max(failures, this.conflicts.length) : failures;
    await sleep(refusal?.retryAfterMs ?? backoffMs(tries), signal);
  }

  private inConflict(): boolean {
    this.conflicts = this.conflicts.filter((at) => at > performance.now() - MINUTE);
    return this.conflicts.length >= LASTING_CONFLICTS;
  }
}
