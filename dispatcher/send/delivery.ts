import { SECOND } from '../../core/clock.ts';
import { privateAddress } from '../../core/conversation.ts';
import { DEFAULT_LANGUAGE } from '../../core/language.ts';
import { t } from '../../core/translate.ts';
import type { Envelope } from '../../core/turn.ts';
import type { Outgoing } from '../../db/deliveries.ts';
import { ApiError } from '../api.ts';
import type { Context } from '../context.ts';
import { KeyedWork } from '../keyed-work.ts';
import type { Lease } from '../leases.ts';
import { sleep } from '../waiting.ts';
import { Pacer } from './pacer.ts';
import { piecesOf } from './pieces.ts';
import { ProgressDisplay } from './progress.ts';
import type { Target } from './requests.ts';
import { isUnreachable, Overtaken, Sender } from './sender.ts';

const RECORD_RETRY_MS = 100;
/** Leases run out while the database is away. Their holders get this long to record what they sent. */
const RECOVERY_MS = 2 * SECOND;

/**
 * Empties the outbox: each chat in order under a lease, and chats side by side. Progress is shown under
 * the same lease and only when no reply is waiting, which is why it never follows its answer.
 */
export class OutboxDelivery {
  private readonly pacer: Pacer;
  private readonly progress: ProgressDisplay;
  private readonly chats: KeyedWork;
  private unsubscribe: (() => void)[] = [];
  private resumeAt = 0;
  private closed = false;

  constructor(private readonly context: Context) {
    const { config, leases, log, storage } = context;
    this.pacer = new Pacer(storage.cache, config.TELEGRAM_PACING);
    this.chats = new KeyedWork(
      (chatId) => leases.holding(`chat:${chatId}`, (lease) => this.serve(chatId, lease)),
      (err, chatId) => log.warn({ err, chatId }, 'delivery will be tried again'),
    );
    this.progress = new ProgressDisplay(context, this.pacer, (chatId) => this.wake(chatId));
  }

  start(): void {
    const { bus } = this.context.storage;
    this.unsubscribe = [
      bus.subscribe('outbox', ({ channel, chatId }) => channel === 'telegram' && this.replyWaits(chatId)),
      bus.subscribe('progress', (progress) => this.progress.update(progress)),
      bus.subscribe('turn', ({ turnId }) => this.progress.forget(turnId)),
    ];
  }

  /** Finds what the bus did not announce, and what a dead dispatcher left. */
  async sweep(): Promise<void> {
    try {
      for (const chatId of await this.context.deliveries.chatsWithWork()) this.replyWaits(chatId);
    } catch (error) {
      this.resumeAt = performance.now() + RECOVERY_MS;
      throw error;
    }
  }

  /** Sends what is queued now. */
  async flush(): Promise<void> {
    await this.sweep().catch(() => undefined);
    await this.idle();
  }

  idle(): Promise<void> {
    return this.chats.idle();
  }

  close(): void {
    this.closed = true;
    for (const unsubscribe of this.unsubscribe) unsubscribe();
    this.progress.close();
  }

  private replyWaits(chatId: string): void {
    this.progress.giveWay(chatId);
    this.wake(chatId);
  }

  private wake(chatId: string): void {
    if (performance.now() >= this.resumeAt) this.chats.wake(chatId);
  }

  private async serve(chatId: string, lease: Lease): Promise<void> {
    const { deliveries } = this.context;
    for (let next = await deliveries.next(chatId); next; next = await deliveries.next(chatId)) {
      lease.check();
      await this.deliver(next, lease).catch((error) => {
        if (!(error instanceof Overtaken)) throw error;
      });
    }
    await this.progress.show(chatId, lease);
  }

  private async deliver(outgoing: Outgoing, lease: Lease): Promise<void> {
    const { reply, sent } = outgoing;
    const target = await this.targetOf(outgoing);
    if (!target) return this.giveUp(outgoing, 'a private reply has no private chat to go to');
    const sender = new Sender(this.context, this.pacer, lease, outgoing, target);
    const pieces = piecesOf(reply);
    const earlier = outgoing.earlier.filter((piece) => piece !== null);
    if (pieces.length <= sent.length) {
      // An edit with nothing to say only takes the buttons away.
      for (const piece of earlier.slice(sent.length)) await sender.removeButtons(piece);
      return this.record(outgoing, true);
    }
    for (const piece of pieces.slice(sent.length)) {
      let refusal: ApiError | undefined;
      try {
        sent.push(await sender.put(piece, earlier[sent.length]));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (isUnreachable(error) && (await this.redirected(outgoing))) return;
        await this.explain(outgoing, target, error);
        if (isUnreachable(error)) return this.giveUp(outgoing, error.message);
        refusal = error;
        sent.push(null);
      }
      const isLast = sent.length === pieces.length;
      if (isLast && refusal && !sent.some(Boolean)) return this.giveUp(outgoing, refusal.message);
      await this.record(outgoing, isLast, refusal?.message);
      if (!isLast && (await this.context.deliveries.isOvertaken(outgoing))) return;
    }
    if (!sent.includes(null))
      this.context.log.info({ turnId: outgoing.turnId, chatId: target.chatId }, 'reply delivered');
    for (const [at, old] of earlier.entries())
      if (sent[at] !== null && sent[at]?.messageId !== old.messageId) await sender.remove(old);
  }

  private async targetOf({ address, reply, replyTo, turnId }: Outgoing): Promise<Target | undefined> {
    const { deliveries, groups } = this.context;
    if (address.isGroup && reply.private) {
      const origin = await deliveries.originOf(turnId);
      return origin && privateAddress(origin.personId);
    }
    // In a private chat an answer plainly follows its question, but a notice may have jumped the queue.
    const quoted = address.isGroup || turnId === null ? (replyTo ?? undefined) : undefined;
    return { chatId: await groups.currentId(address.chatId), topicId: address.topicId, replyTo: quoted };
  }

  /** What a group can no longer be sent, a reminder say, goes to the person who asked for it there. */
  private async redirected({ seq, address, reply, turnId }: Outgoing): Promise<boolean> {
    const { deliveries } = this.context;
    const origin = address.isGroup && !reply.private ? await deliveries.originOf(turnId) : undefined;
    const to = origin?.address.chatId === address.chatId && privateAddress(origin.personId);
    if (to) await deliveries.redirect(seq, to);
    return Boolean(to);
  }

  /** Tells the person who asked, if there is any way to, that their answer did not arrive. */
  private async explain({ turnId }: Outgoing, target: Target, err: ApiError): Promise<void> {
    const { deliveries, log } = this.context;
    log.warn({ err, turnId, chatId: target.chatId }, 'a reply could not be delivered');
    const origin = await deliveries.originOf(turnId);
    if (origin?.address.channel !== 'telegram') return;
    const { address, personId, messageId, language } = origin;
    const toAsker = [privateAddress(personId)?.chatId, address.chatId].includes(target.chatId);
    const unreachable = isUnreachable(err);
    if (!toAsker || (unreachable && target.chatId === address.chatId)) return;
    const text = t(
      language ?? DEFAULT_LANGUAGE,
      `telegram:${unreachable ? 'open_private_chat' : 'undeliverable'}`,
    );
    await deliveries.addNotice(`undelivered:${turnId}`, address, text, messageId);
  }

  private async giveUp({ seq, reply }: Outgoing, failure: string): Promise<void> {
    const { clock, deliveries, storage } = this.context;
    const events = (reply.ifUndelivered ? [reply.ifUndelivered] : []).map(
      ({ conversation, name, payload }): Envelope => ({
        conversation,
        input: { kind: 'event', name, payload },
      }),
    );
    await this.persistently(() => deliveries.giveUp(seq, failure, events, clock.now()));
    for (const { conversation } of events) void storage.inbox.wake(conversation);
  }

  private record({ seq, sent }: Outgoing, settled: boolean, failure?: string): Promise<void> {
    return this.persistently(() => this.context.deliveries.record(seq, sent, settled, failure));
  }

  /** Waits out a database outage, since a piece that is not recorded will be sent again. */
  private async persistently(write: () => Promise<void>): Promise<void> {
    for (;;) {
      try {
        return await write();
      } catch (error) {
        if (this.closed) throw error;
        await sleep(RECORD_RETRY_MS);
      }
    }
  }
}
