import { MINUTE } from '../core/clock.ts';
import { languageOfText } from '../core/language.ts';
import type { Delivery, Reply } from '../core/reply.ts';
import type { TurnHost } from '../core/runner.ts';
import type { Caller, ToolGroup, ToolInfo } from '../core/tools.ts';
import type { Envelope, Turn } from '../core/turn.ts';
import { BY_CODE } from './calls/outcomes.ts';
import { type Checkpoint, emptyCheckpoint, readCheckpoint } from './checkpoint.ts';
import type { Dependencies } from './dependencies.ts';
import type { ActionOutcome } from './feature.ts';
import type { GatedCall, Loop } from './state.ts';

/** A command older than this asks before it acts. */
export const STALE_MS = 5 * MINUTE;

/** What a turn has gathered so far, whichever node or feature gathered it. Plain JSON. */
export interface Ledger {
  /** Who is answering: `model`, or a feature's name. */
  route: string;
  /** The person's words, once transcribed or picked by button. Absent when the turn leaves no history. */
  asked?: string;
  /** What they had asked before, when this turn answers a question of the model's. */
  earlier?: string;
  /** The message that told of the first `outcomes` while the model went on. The reply replaces it. */
  sentAhead?: { key: string; outcomes: number };
  /** Lines that open the reply. */
  opening: string[];
  /** A feature's own words, for the attempt that finishes its batch without it. */
  ifResumed?: Reply;
  outcomes: ActionOutcome[];
  /** What was left out of calls that went ahead. */
  remarks: string[];
  /** The questions raised about calls, as the asker sees them. */
  cards: Reply[];
  deliveries: Delivery[];
  envelopes: Envelope[];
  checkpoint: Checkpoint;
  /** The request's options, which a clarification passes on to the turn that answers it. */
  options: { model?: string; approveTools?: boolean };
  model?: Reply['model'];
}

/** Stored before a batch of writes, so that the next attempt finishes that batch and plans no other. */
export interface SavedBatch {
  at: number;
  ledger: Ledger;
  batch: GatedCall[];
  loop?: Loop;
}

interface Saved {
  batch?: SavedBatch;
  progress?: unknown;
}

/** One attempt at one turn. */
export class Work {
  readonly turn: Turn;
  readonly ledger: Ledger;
  /** Left by an attempt that died. */
  readonly saved: Saved;
  /** The model's side as it last stood, which the history needs even when the turn is cut short. */
  loop: Loop | undefined;
  /** What code would say to the message. It is worded only if the model fails. */
  lastWord: (() => Promise<Reply | undefined>) | undefined;
  /** Asks whether to do what code had guessed, for when the model does not. */
  offerGuess: (() => Promise<Reply>) | undefined;
  private callsMade = 0;
  private budget: Promise<boolean> | undefined;
  private catalogue: { tools: ToolInfo[]; groups: ToolGroup[] } | undefined;

  constructor(
    readonly deps: Dependencies,
    readonly host: TurnHost,
    /** Aborts on /stop, on a lost lease, and when the turn's time is up. */
    readonly signal: AbortSignal,
  ) {
    this.turn = host.turn;
    this.saved = (host.saved as Saved | null | undefined) ?? {};
    this.ledger = this.saved.batch?.ledger ?? this.newLedger();
  }

  /** The message waited so long that its writer may no longer want it carried out. */
  get isStale(): boolean {
    return this.turn.input.kind !== 'event' && this.turn.startedAt - this.turn.sentAt > STALE_MS;
  }

  /** What the model may call in this turn. Each call is still ruled on when it is made. */
  get offer(): { tools: ToolInfo[]; groups: ToolGroup[] } {
    const { gateway } = this.deps;
    this.catalogue ??= { tools: gateway.tools(this.turn), groups: gateway.groups(this.turn) };
    return this.catalogue;
  }

  /** Asked once: a turn's own tokens are counted only when it commits. */
  hasBudget(): Promise<boolean> {
    this.budget ??= this.deps.hasBudget(this.turn.person);
    return this.budget;
  }

  caller(extra: Pick<Caller, 'approvedBy' | 'preauthorised' | 'fromModel'> = {}): Caller {
    return { turn: this.turn, signal: this.signal, trace: this.host.trace, ...extra };
  }

  /** A voice note shows its language only once it has been transcribed. */
  adoptLanguageOf(text: string): void {
    this.turn.language = languageOfText(text, this.turn.language);
  }

  nextCallId(): string {
    return `${BY_CODE}${++this.callsMade}`;
  }

  saveBatch(batch: GatedCall[], loop: Loop | undefined): Promise<void> {
    // The reply needs no whole results, and they can be large.
    const outcomes = this.ledger.outcomes.map((outcome) => ({ ...outcome, data: undefined }));
    const saved: Saved = {
      batch: { at: this.deps.clock.now(), ledger: { ...this.ledger, outcomes }, batch, loop },
    };
    return this.host.save(saved);
  }

  saveProgress(progress: unknown): Promise<void> {
    return this.host.save({ progress } satisfies Saved);
  }

  private newLedger(): Ledger {
    const checkpoint = readCheckpoint(this.host.checkpoint);
    if (!checkpoint)
      this.host.trace({ type: 'warning', message: 'The checkpoint was unreadable; starting afresh' });
    const { input } = this.turn;
    return {
      route: 'none',
      opening: [],
      outcomes: [],
      remarks: [],
      cards: [],
      deliveries: [],
      envelopes: [],
      checkpoint: checkpoint ?? emptyCheckpoint(),
      options: input.kind === 'message' ? { model: input.model, approveTools: input.approveTools } : {},
    };
  }
}
