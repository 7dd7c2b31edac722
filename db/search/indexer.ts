import { setImmediate } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../core/clock.ts';
import type { Logger } from '../../core/logger.ts';
import type { Passages } from '../passages.ts';
import type { Embedder } from './embedder.ts';

/** Lets the reply go first, and gathers a burst of messages into one batch. */
const SOON = 2 * SECOND;
const MAX_RETRY = MINUTE;
/** Finds what another process stored and did not live to index. */
const SWEEP = 10 * MINUTE;

/** Indexes and embeds passages off the reply path. */
export class Indexer {
  private readonly closing = new AbortController();
  private running: Promise<unknown> = Promise.resolve();
  private next?: NodeJS.Timeout;
  private sweep?: NodeJS.Timeout;
  private failures = 0;

  constructor(
    private readonly passages: Passages,
    private readonly embedder: Embedder | undefined,
    private readonly log: Logger,
  ) {}

  start(): void {
    if (this.sweep) return;
    this.sweep = setInterval(() => this.inBackground(true), SWEEP).unref();
    this.inBackground(true);
  }

  /** Says that there is work. A process that was never started leaves it to one that was. */
  wake(): void {
    if (!this.sweep || this.next || this.closing.signal.aborted) return;
    const run = (): void => {
      this.next = undefined;
      this.inBackground(false);
    };
    this.next = setTimeout(run, Math.min(SOON * 2 ** this.failures, MAX_RETRY)).unref();
  }

  /** Makes every stored message findable by its words. */
  async indexWords(): Promise<void> {
    while (!this.closing.signal.aborted && (await this.passages.indexWaiting())) await setImmediate();
  }

  /** Does all the work there is. False if the embeddings server failed. */
  catchUp(fromStart = false): Promise<boolean> {
    const run = this.running.then(async () => {
      await this.indexWords();
      return (await this.embedder?.catchUp(this.closing.signal, { fromStart })) ?? true;
    });
    this.running = run.catch(() => undefined);
    return run;
  }

  async close(): Promise<void> {
    this.closing.abort();
    clearTimeout(this.next);
    clearInterval(this.sweep);
    await this.running;
  }

  private inBackground(fromStart: boolean): void {
    void this.catchUp(fromStart)
      .catch((err) => {
        this.log.warn({ err }, 'indexing failed');
        return false;
      })
      .then((done) => {
        this.failures = done ? 0 : this.failures + 1;
        if (!done) this.wake();
      });
  }
}
