import { newId } from '../core/ids.ts';
import type { Logger } from '../core/logger.ts';
import type { Storage } from '../db/storage.ts';
import { TelegramLeases } from '../db/telegram-leases.ts';

const TTL_MS = 5000;
/** Covers the time between checking a lease and Telegram receiving the request. */
const MARGIN_MS = 500;

/** The sole right to a piece of work, for as long as this process keeps renewing it. */
export class Lease {
  private readonly ending = new AbortController();
  /** Aborts when the lease is lost, or the dispatcher closes. */
  readonly signal = this.ending.signal;

  constructor(public renewedAt: number) {}

  get hasLapsed(): boolean {
    return performance.now() - this.renewedAt > TTL_MS - MARGIN_MS;
  }

  /** Call before acting. A process that was frozen learns here that it is too late. */
  check(): void {
    if (this.hasLapsed) this.end();
    this.signal.throwIfAborted();
  }

  end(): void {
    this.ending.abort();
  }
}

/** This dispatcher's leases. One statement renews them all. */
export class Leases {
  private readonly table: TelegramLeases;
  private readonly held = new Map<string, Lease>();
  private closed = false;

  constructor(
    storage: Storage,
    private readonly log: Logger,
  ) {
    this.table = new TelegramLeases(storage, newId(), TTL_MS);
  }

  /** Does the work unless another dispatcher holds the name. Losing the lease ends it quietly. */
  async holding(name: string, work: (lease: Lease) => Promise<void>): Promise<void> {
    const lease = new Lease(performance.now());
    if (this.closed || !(await this.table.take(name))) return;
    this.held.set(name, lease);
    try {
      if (!this.closed) await work(lease);
    } catch (error) {
      if (!lease.signal.aborted) throw error;
    } finally {
      this.held.delete(name);
      await this.table.release(name).catch((err) => this.log.debug({ err }, 'a lease is left to expire'));
    }
  }

  async renew(): Promise<void> {
    const leases = [...this.held];
    if (leases.length === 0) return;
    for (const [, lease] of leases) if (lease.hasLapsed) lease.end();
    const startedAt = performance.now();
    const kept = new Set(await this.table.renew(leases.map(([name]) => name)));
    for (const [name, lease] of leases) {
      if (kept.has(name)) lease.renewedAt = startedAt;
      else lease.end();
    }
  }

  forgetUnused(): Promise<void> {
    return this.table.forgetUnused();
  }

  end(name: string): void {
    this.held.get(name)?.end();
  }

  close(): void {
    this.closed = true;
    for (const lease of this.held.values()) lease.end();
  }
}
