import { setTimeout as sleep } from 'node:timers/promises';
import type { Mutex } from 'async-mutex';
import { messageOf } from '../core/errors.ts';
import type { Logger } from '../core/logger.ts';
import { hasExpired } from '../core/person.ts';
import { writerOf } from '../core/replay.ts';
import type { TurnHost, TurnResult } from '../core/runner.ts';
import { t } from '../core/translate.ts';
import { LeaseLostError, StoppedError, type Turn } from '../core/turn.ts';
import { DatabaseUnavailableError } from '../core/unavailable.ts';
import { type Ending, type Outgoing, TurnWrites } from '../db/turn-writes.ts';
import { usageDay } from '../db/usage.ts';
import { wireLogCovers } from '../db/wire-log.ts';
import { addressed, answering } from './addressing.ts';
import type { WorkerContext } from './context.ts';
import type { HeldTurn } from './leases.ts';
import { ProgressPublisher } from './progress.ts';
import { Recorder } from './recorder.ts';
import { turnOf } from './turn-of.ts';

/**
 * A worker's death counts against every turn it held. After three, a turn is a suspect, and suspects
 * are tried one at a time, so that further deaths point at the right one.
 */
const DEATHS_TO_SUSPECT = 3;
const MAX_TRIALS = 2;
const RETRY_MS = 250;

/** `error` is for the trace. */
type Outcome = TurnResult & { error?: string };

/** One attempt at one turn, from its claim to its commit. */
export class Attempt {
  private readonly turn: Turn;
  private readonly log: Logger;
  private readonly writes: TurnWrites;
  private readonly recorder: Recorder;
  private readonly keepsWire: boolean;
  private readonly progress: ProgressPublisher;

  constructor(
    private readonly context: WorkerContext,
    private readonly held: HeldTurn,
    private readonly trials: Mutex,
  ) {
    const { storage, clock, config, secrets } = context;
    const { claim } = held;
    this.turn = turnOf(claim, clock.now(), context.home.language);
    this.log = context.log.child({ turnId: this.turn.id });
    this.writes = new TurnWrites(storage.db, clock, claim.lease);
    const keepsWire = config.DEBUG_WIRE_LOG || wireLogCovers(claim.wireLog, writerOf(this.turn), clock.now());
    this.keepsWire = keepsWire;
    const { bus } = storage;
    this.recorder = new Recorder(this.turn, { log: this.log, bus, clock, redact: secrets.redact, keepsWire });
    this.progress = new ProgressPublisher(bus, this.turn);
  }

  /** Resolves with whether the conversation has another turn waiting. */
  async run(): Promise<boolean> {
    const { attempt, waitedMs } = this.held.claim;
    this.recorder.trace({ type: 'session_started', attempt, waitedMs });
    const stopOffering = this.recorder.offerSteps();
    try {
      const outcome = await Promise.race([this.outcome(), this.held.lost]).finally(() => this.progress.end());
      if (!outcome) throw new LeaseLostError();
      // A result that cannot be stored must not hold up the chat.
      return await this.commit(outcome).catch((error) => this.commit(this.recover(error)));
    } catch (error) {
      this.log.warn({ reason: messageOf(error) }, 'turn left for another attempt');
      return false;
    } finally {
      stopOffering();
    }
  }

  private async outcome(): Promise<Outcome> {
    const { input, person, startedAt, language } = this.turn;
    const { deaths, trials } = this.held.claim;
    if (input.kind !== 'event' && hasExpired(person, startedAt)) {
      return {
        reply: { text: t(language, 'worker:no_access') },
        deliveries: [],
        envelopes: [],
        route: 'refused',
      };
    }
    if (trials >= MAX_TRIALS) return this.failure('set_aside', `${deaths} workers died holding this turn`);
    try {
      if (deaths < DEATHS_TO_SUSPECT) return await this.result();
      return await this.trials.runExclusive(() => this.writes.beginTrial().then(() => this.result()));
    } catch (error) {
      return this.recover(error);
    }
  }

  private async result(): Promise<TurnResult> {
    const result = await this.context.run(this.host());
    const { input } = this.turn;
    const needsAnswer = input.kind === 'message' || (input.kind === 'command' && !input.forAnyBot);
    const isSilent = !result.reply && result.deliveries.length + result.envelopes.length === 0;
    if (isSilent && needsAnswer && !this.held.signal.aborted) {
      throw new Error('The turn ended without a reply');
    }
    return result;
  }

  private host(): TurnHost {
    const { checkpoint, saved } = this.held.claim;
    return {
      turn: this.turn,
      signal: this.held.signal,
      trace: this.recorder.trace,
      checkpoint: checkpoint ?? undefined,
      saved: saved ?? undefined,
      save: (state) => this.persistently(() => this.writes.save(state)),
      send: async (delivery) => {
        const messages = addressed(this.turn, delivery);
        await this.writes.send(messages);
        this.announce(messages);
      },
      show: this.progress.show,
    };
  }

  /** Rethrows what calls for another attempt. */
  private recover(error: unknown): Outcome {
    if (this.held.isLost || error instanceof LeaseLostError || error instanceof DatabaseUnavailableError)
      throw error;
    if (
      error instanceof StoppedError ||
      (this.isStopped && error instanceof Error && error.name === 'AbortError')
    ) {
      return { deliveries: [], envelopes: [], route: 'stopped' };
    }
    this.log.error({ err: error }, 'turn failed');
    return this.failure('failed', messageOf(error));
  }

  private failure(route: 'failed' | 'set_aside', error: string): Outcome {
    const { input, conversation, language } = this.turn;
    const text = t(language, `worker:${input.kind === 'event' ? 'event_failed' : route}`);
    const reply = conversation.lane === 'upkeep' ? undefined : { text, status: 'failed' as const };
    return { reply, deliveries: [], envelopes: [], route, error };
  }

  private get isStopped(): boolean {
    return this.held.signal.reason instanceof StoppedError;
  }

  private async commit(outcome: Outcome): Promise<boolean> {
    const { bus, inbox } = this.context.storage;
    const ending = this.endingOf(outcome);
    const { more } = await this.persistently(() => this.writes.commit(ending));
    this.announce(ending.messages);
    bus.publish('turn', { turnId: this.turn.id, conversationId: this.turn.conversation.id });
    for (const { conversation } of ending.envelopes) void inbox.wake(conversation);
    this.context.exportTurn?.(ending.trace, this.keepsWire);
    const { person_id: person, route, status, ms } = ending.trace;
    this.log[this.turn.conversation.lane === 'upkeep' ? 'debug' : 'info'](
      { person, route, status, ms },
      'turn ended',
    );
    return more;
  }

  private endingOf({ reply, deliveries, envelopes, checkpoint, route, error }: Outcome): Ending {
    const { turn, recorder } = this;
    const { messageId, waitedMs } = this.held.claim;
    const status =
      error !== undefined ? 'failed' : this.isStopped ? 'stopped' : (reply?.status ?? 'completed');
    const ms = recorder.elapsed();
    recorder.trace(
      status === 'failed'
        ? { type: 'session_failed', error: error ?? reply?.text ?? '', ms }
        : { type: 'session_completed', route, ms },
    );
    return {
      status: status === 'failed' || status === 'stopped' ? status : 'done',
      messages: [
        ...deliveries.flatMap((delivery) => addressed(turn, delivery)),
        ...(reply ? answering(turn, reply, messageId) : []),
      ],
      envelopes,
      checkpoint,
      language: turn.input.kind === 'event' ? undefined : turn.language,
      trace: recorder.row({ route, status, reply_text: reply?.text ?? '', waited_ms: waitedMs }),
      usage: recorder.usage,
      day: usageDay(this.context.clock.now(), this.context.home.timeZone),
    };
  }

  /** Outlasts a restart of the database. Only for writes that are harmless to repeat. */
  private async persistently<T>(write: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await write();
      } catch (error) {
        if (!(error instanceof DatabaseUnavailableError) || this.held.isLost) throw error;
        await sleep(RETRY_MS);
      }
    }
  }

  private announce(messages: Outgoing[]): void {
    for (const { to } of messages)
      this.context.storage.bus.publish('outbox', { channel: to.channel, chatId: to.chatId });
  }
}
