import { setTimeout as sleep } from 'node:timers/promises';
import type { IQueueBackend, Queue } from 'bullmq';
import { SECOND } from '../core/clock.ts';
import type { Lane } from '../core/conversation.ts';
import { derivedId } from '../core/ids.ts';
import { lazily } from '../core/lazily.ts';
import type { Logger } from '../core/logger.ts';
import type { QueueBackend } from './engine/queue-backends.ts';

interface WakeUp {
  conversationId: string;
}

type LaneQueue = Queue<WakeUp, void, string, WakeUp, void, string, IQueueBackend>;

/** A consumer in this process. */
interface Nearby {
  handle(conversationId: string): Promise<void>;
  /** How many more wake-ups it can be handed just now. */
  room: number;
}

export interface Consumer {
  /** Takes no more jobs. */
  pause(): Promise<void>;
  close(): Promise<void>;
}

/**
 * One BullMQ queue per lane. A job only says "look at this conversation": the inbox is the record and
 * the lease decides who runs it, so a job that is lost or doubled does no harm.
 */
export class WakeQueue {
  private readonly connect: () => Promise<QueueBackend>;
  private readonly queues = new Map<Lane, LaneQueue>();
  private readonly nearby = new Map<Lane, Nearby>();
  private readonly adding = new Set<Promise<unknown>>();
  private closed = false;
  private pending: Promise<void> | undefined;

  /** Until `opensAfterMs` there are no jobs. Consumers in this process, and the worker's sweeper, do without. */
  constructor(
    openBackend: () => Promise<QueueBackend>,
    private readonly log: Logger,
    opensAfterMs?: number,
  ) {
    this.connect = lazily(openBackend);
    if (opensAfterMs === undefined) return;
    this.pending = sleep(opensAfterMs, undefined, { ref: false }).then(() => {
      this.pending = undefined;
    });
  }

  /** Never throws. */
  async wake(conversationId: string, lane: Lane): Promise<void> {
    if (this.closed || this.handOver(conversationId, lane) || this.pending) return;
    const adding = this.add(conversationId, lane).catch(this.note);
    this.adding.add(adding);
    await adding;
    this.adding.delete(adding);
  }

  /** The BullMQ queue of a lane, also for inspection. */
  async queueOf(lane: Lane): Promise<LaneQueue> {
    const [{ Queue }, { producer, prefix, factory }] = await Promise.all([
      import('./engine/bullmq.ts'),
      this.connect(),
    ]);
    let queue = this.queues.get(lane);
    if (!queue) {
      const options = { connection: producer, prefix, streams: { events: { maxLen: 100 } } };
      queue = new Queue(lane, options, factory) as LaneQueue;
      queue.on('error', this.note);
      this.queues.set(lane, queue);
      // BullMQ never retries a failed start.
      queue.waitUntilReady().catch(() => this.queues.delete(lane));
    }
    return queue;
  }

  async consume(
    lane: Lane,
    concurrency: number,
    handle: (conversationId: string) => Promise<void>,
  ): Promise<Consumer> {
    const start = (): Promise<Consumer> => this.takeJobs(lane, concurrency, handle);
    const jobs = this.pending ? this.startAfter(this.pending, start) : await start();
    this.nearby.set(lane, { handle, room: concurrency });
    return {
      pause: () => {
        this.nearby.delete(lane);
        return jobs.pause();
      },
      close: () => {
        this.nearby.delete(lane);
        return jobs.close();
      },
    };
  }

  async close(): Promise<void> {
    this.closed = true;
    await briefly(Promise.all(this.adding));
    await briefly(Promise.all([...this.queues.values()].map((queue) => queue.close())));
  }

  /** A consumer that is stopped before its time never starts. */
  private startAfter(time: Promise<void>, start: () => Promise<Consumer>): Consumer {
    let isStopped = false;
    let started: Promise<Consumer | undefined> | undefined;
    void time.then(() => {
      if (!isStopped)
        started = start().catch((err) => void this.log.warn({ err }, 'the queue did not start'));
    });
    const stop = (how: keyof Consumer) => async (): Promise<void> => {
      isStopped = true;
      await (await started)?.[how]();
    };
    return { pause: stop('pause'), close: stop('close') };
  }

  private async takeJobs(lane: Lane, concurrency: number, handle: Nearby['handle']): Promise<Consumer> {
    const [{ Worker }, backend] = await Promise.all([import('./engine/bullmq.ts'), this.connect()]);
    const { connection, disconnect } = backend.consumer();
    const options = {
      connection,
      prefix: backend.prefix,
      concurrency,
      // A dead worker's job holds back later wake-ups for its chat until it is found stalled.
      lockDuration: 10 * SECOND,
      stalledInterval: 5 * SECOND,
      runRetryDelay: SECOND,
    };
    const worker = new Worker<WakeUp, void, string, IQueueBackend>(
      lane,
      (job) => handle(job.data.conversationId),
      options,
      backend.factory,
    );
    worker.on('error', this.note);
    return {
      pause: () => briefly(worker.pause(true)),
      async close() {
        await briefly(worker.close(!backend.isUp()));
        disconnect();
      },
    };
  }

  /** An idle consumer in this process needs no job, whose statements would cost more than the turn's own. */
  private handOver(conversationId: string, lane: Lane): boolean {
    const consumer = this.nearby.get(lane);
    if (!consumer?.room) return false;
    consumer.room--;
    void consumer
      .handle(conversationId)
      .catch(this.note)
      .finally(() => consumer.room++);
    return true;
  }

  private async add(conversationId: string, lane: Lane): Promise<void> {
    if (!(await this.connect()).isUp()) return;
    const deduplication = { id: derivedId(conversationId), keepLastIfActive: true };
    const queue = await this.queueOf(lane);
    await queue.add(
      'wake',
      { conversationId },
      { deduplication, removeOnComplete: true, removeOnFail: true },
    );
  }

  private readonly note = (err: unknown): void => this.log.debug({ err }, 'the queue failed');
}

/** BullMQ waits for ever for a Redis that is down. */
async function briefly(work: Promise<unknown>): Promise<void> {
  const done = new AbortController();
  await Promise.race([work, sleep(2 * SECOND, undefined, { signal: done.signal })]).catch(() => {});
  done.abort();
}
