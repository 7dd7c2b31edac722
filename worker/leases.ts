import type { Logger } from '../core/logger.ts';
import { repeat } from '../core/repeat.ts';
import { LeaseLostError, StoppedError } from '../core/turn.ts';
import type { Bus } from '../db/bus.ts';
import { type Claim, LEASE_MS, type Leases } from '../db/lease.ts';

/** A claimed turn, for as long as this worker holds it. */
export class HeldTurn {
  private readonly aborter = new AbortController();
  readonly signal = this.aborter.signal;
  /** Resolves when the lease is gone, also after a /stop has already used up the signal. */
  readonly lost: Promise<undefined>;
  isLost = false;
  private markLost = (): void => {};

  constructor(readonly claim: Claim) {
    this.lost = new Promise((resolve) => {
      this.markLost = () => resolve(undefined);
    });
    if (claim.stopRequested) this.stop();
  }

  stop(): void {
    this.aborter.abort(new StoppedError());
  }

  lose(): void {
    this.isLost = true;
    this.markLost();
    this.aborter.abort(new LeaseLostError());
  }
}

/** Keeps all of a worker's leases alive, and tells each turn when it is stopped or taken over. */
export class LeaseKeeper {
  private readonly held = new Map<string, HeldTurn>();
  private readonly stopRenewing: () => Promise<void>;
  private readonly unsubscribe: () => void;

  constructor(
    private readonly leases: Leases,
    bus: Bus,
    private readonly log: Logger,
  ) {
    const failed = (err: unknown): void => log.debug({ err }, 'leases were not renewed');
    this.stopRenewing = repeat(LEASE_MS / 4, () => this.renew(this.turns), failed);
    // The hint may arrive late, when a newer turn is running, so the inbox decides which turn stops.
    this.unsubscribe = bus.subscribe('stop', ({ conversationIds }) => {
      this.renew(conversationIds.flatMap((id) => this.held.get(id) ?? [])).catch(failed);
    });
  }

  get turns(): HeldTurn[] {
    return [...this.held.values()];
  }

  /** Holds the conversation's next turn while `work` runs. Undefined if there is none to take. */
  async hold<T>(conversationId: string, work: (turn: HeldTurn) => Promise<T>): Promise<T | undefined> {
    const claim = await this.leases.claim(conversationId);
    if (!claim) return undefined;
    const turn = new HeldTurn(claim);
    this.held.set(conversationId, turn);
    try {
      return await work(turn);
    } finally {
      this.held.delete(conversationId);
    }
  }

  /** Another worker can take the turn at once, and resumes it from what it saved. */
  async handBack(turn: HeldTurn): Promise<void> {
    const { lease } = turn.claim;
    await this.leases.handBack(lease).catch((err) => {
      this.log.warn({ err, turnId: lease.turnId }, 'the lease is left to run out');
    });
    turn.lose();
  }

  close(): Promise<void> {
    this.unsubscribe();
    return this.stopRenewing();
  }

  private async renew(turns: HeldTurn[]): Promise<void> {
    if (turns.length === 0) return;
    const byId = new Map(turns.map((turn) => [turn.claim.lease.turnId, turn]));
    for (const { turnId, lost } of await this.leases.renew(turns.map(({ claim }) => claim.lease))) {
      if (lost) byId.get(turnId)?.lose();
      else byId.get(turnId)?.stop();
    }
  }
}
