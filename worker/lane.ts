import { Mutex, Semaphore } from 'async-mutex';
import type { Lane } from '../core/conversation.ts';
import { Attempt } from './attempt.ts';
import type { WorkerContext } from './context.ts';
import type { LeaseKeeper } from './leases.ts';

/** Runs the turns of one lane, in its own slots. */
export class LaneWorker {
  private readonly slots: Semaphore;
  private readonly trials = new Mutex();
  private readonly visits = new Map<string, Promise<void>>();
  /** Woken during a visit, whose claim may have come too early to see the new message. */
  private readonly wokenAgain = new Set<string>();
  private stopping = false;

  constructor(
    private readonly context: WorkerContext,
    private readonly keeper: LeaseKeeper,
    readonly lane: Lane,
    readonly size: number,
  ) {
    this.slots = new Semaphore(size);
  }

  /** Runs one turn. The next one goes to the back of the line, so a busy chat starves nobody. */
  async wake(conversationId: string): Promise<void> {
    if (this.visits.has(conversationId)) return void this.wokenAgain.add(conversationId);
    const visit = this.slots
      .runExclusive(() => this.runNext(conversationId))
      .then(async (more) => {
        this.visits.delete(conversationId);
        if (!this.wokenAgain.delete(conversationId) && !more) return;
        if (this.stopping) await this.context.storage.queue.wake(conversationId, this.lane);
        else void this.wake(conversationId);
      });
    this.visits.set(conversationId, visit);
    await visit;
  }

  /** Takes on a conversation that the queue may have lost, if there is room for it. */
  adopt(conversationId: string): void {
    if (!this.slots.isLocked() && !this.visits.has(conversationId)) void this.wake(conversationId);
  }

  /** Starts no more turns, hands back any still running after `graceMs`, and resolves when none is left. */
  async drain(graceMs: number): Promise<void> {
    this.stopping = true;
    let timer = setTimeout(() => handBack(), graceMs);
    const handBack = (): void => {
      const turns = this.keeper.turns.filter(({ claim }) => claim.conversation.lane === this.lane);
      for (const turn of turns) void this.keeper.handBack(turn);
      // A claim may have been on its way.
      timer = setTimeout(handBack, 500);
    };
    await Promise.all(this.visits.values());
    clearTimeout(timer);
  }

  private async runNext(conversationId: string): Promise<boolean | undefined> {
    if (this.stopping) return false;
    try {
      return await this.keeper.hold(conversationId, (turn) =>
        new Attempt(this.context, turn, this.trials).run(),
      );
    } catch (err) {
      this.context.log.warn({ err, conversationId }, 'a turn could not be claimed');
      return false;
    }
  }
}
