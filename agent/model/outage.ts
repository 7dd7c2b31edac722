import { type Clock, SECOND } from '../../core/clock.ts';
import type { ModelFailure } from './failure.ts';

const REST = 30 * SECOND;
const LONGEST_REST = 300 * SECOND;

/** Remembers that a provider is down, so that the next person does not wait to find out again. */
export class Outage {
  private last: { failure: ModelFailure; until: number } | undefined;
  private stalls = 0;
  /** Counts the answers and failures so far. */
  news = 0;

  constructor(private readonly clock: Clock) {}

  get failure(): ModelFailure | undefined {
    return this.last && this.clock.now() < this.last.until ? this.last.failure : undefined;
  }

  /** A refusal comes at once, so asking again is free. Silence is slow, and a request to wait is to be kept. */
  get worthProbing(): boolean {
    return this.stalls < 2 && !this.failure?.detail.retryAfterMs;
  }

  /** `newsThen` is `news` as the request was sent. A stall tells of that moment, so later news outweighs it. */
  record(failure: ModelFailure, newsThen: number): void {
    if (failure.detail.stalled && newsThen !== this.news) return;
    this.news++;
    this.stalls = failure.detail.stalled ? this.stalls + 1 : 0;
    const rest = Math.min(failure.detail.retryAfterMs || REST, LONGEST_REST);
    this.last = { failure, until: this.clock.now() + rest };
  }

  clear(): void {
    this.news++;
    this.last = undefined;
    this.stalls = 0;
  }
}
