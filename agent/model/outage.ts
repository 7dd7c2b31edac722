import { type Clock, SECOND } from '../../core/clock.ts';
import type { ModelFailure } from './failure.ts';

const REST = 30 * SECOND;
const LONGEST_REST = 300 * SECOND;

/** Remembers that a provider is down, so that the next person does not wait to find out again. */
export class Outage {
  private last: { failure: ModelFailure; until: number } | undefined;
  private stalls = 0;

  constructor(private readonly clock: Clock) {}

  get failure(): ModelFailure | undefined {
    return this.last && this.clock.now() < this.last.until ? this.last.failure : undefined;
  }

  /** A refusal comes at once, so asking again is free. Silence is slow, and a request to wait is to be kept. */
  get worthProbing(): boolean {
    return this.stalls < 2 && !this.failure?.detail.retryAfterMs;
  }

  record(failure: ModelFailure): void {
    this.stalls = failure.detail.stalled ? this.stalls + 1 : 0;
    const rest = Math.min(failure.detail.retryAfterMs || REST, LONGEST_REST);
    this.last = { failure, until: this.clock.now() + rest };
  }

  clear(): void {
    this.last = undefined;
    this.stalls = 0;
  }
}
