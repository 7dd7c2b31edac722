import { createHash } from 'node:crypto';
import { MINUTE, SECOND } from '../../core/clock.ts';
import type { Progress } from '../../core/reply.ts';
import { ApiError } from '../api.ts';
import type { Context } from '../context.ts';
import type { Lease } from '../leases.ts';
import { type Formatted, join, plain, styled } from '../render/formatted.ts';
import { render } from '../render/markdown.ts';
import { split } from '../render/split.ts';
import { atMost } from '../waiting.ts';
import type { Pacer } from './pacer.ts';
import { placeOf, textOf } from './requests.ts';

/** Telegram shows "typing" for five seconds and a draft for thirty. */
const TYPING_MS = 4 * SECOND;
const DRAFT_MS = 20 * SECOND;
const PREVIEW_GAP_MS = SECOND;
const TICK_MS = 250;
/** How long a reply waits for progress that is already on its way, so as to land after it. */
const GRACE_MS = 500;
const SILENCE_MS = 3 * MINUTE;

type Step = 'typing' | 'preview';

interface SlowTurn {
  progress: Progress;
  /** Every dispatcher hears the bus, and one of them shows the turn. */
  mine?: boolean;
  heardAt: number;
  typedAt: number;
  previewedAt: number;
  /** There are words that have not been shown. */
  changed: boolean;
  /** Telegram refused a preview, so this turn gets no more. */
  muted?: boolean;
  /** Admitted by the pacer, and waiting for the chat's lease. */
  next?: Step;
  busy?: boolean;
}

function bodyOf({ preview = '', activity = '' }: Progress): Formatted | undefined {
  const parts = [render(preview), styled(plain(activity), { type: 'italic' })].filter(({ text }) => text);
  return split(join(parts, '\n\n')).at(-1);
}

function draftId(turnId: string): number {
  return createHash('sha256').update(turnId).digest().readUInt32BE() >>> 1 || 1;
}

/** Typing, the answer so far and what Hearth is doing. All of it is dropped rather than delay a reply. */
export class ProgressDisplay {
  private readonly turns = new Map<string, SlowTurn>();
  private readonly interrupts = new Map<string, () => void>();
  private timer: NodeJS.Timeout | undefined;
  private hasDrafts = true;

  constructor(
    private readonly context: Context,
    private readonly pacer: Pacer,
    private readonly wake: (chatId: string) => void,
  ) {}

  update(progress: Progress): void {
    if (progress.to.channel !== 'telegram') return;
    const never = Number.NEGATIVE_INFINITY;
    const known = this.turns.get(progress.turnId);
    const turn = known ?? { progress, heardAt: 0, typedAt: never, previewedAt: never, changed: true };
    turn.changed ||=
      progress.preview !== turn.progress.preview || progress.activity !== turn.progress.activity;
    Object.assign(turn, { progress, heardAt: performance.now() });
    this.turns.set(progress.turnId, turn);
    this.timer ??= setInterval(() => {
      for (const each of this.turns.values()) void this.consider(each);
    }, TICK_MS).unref();
    if (!known) void this.consider(turn);
  }

  forget(turnId: string): void {
    this.turns.delete(turnId);
    if (this.turns.size === 0) this.close();
  }

  /** A reply is waiting for this chat. */
  giveWay(chatId: string): void {
    this.interrupts.get(chatId)?.();
  }

  /** Call with the chat's lease, and its outbox empty. */
  async show(chatId: string, lease: Lease): Promise<void> {
    const interrupted = new Promise<void>((resolve) => this.interrupts.set(chatId, resolve));
    const turns = [...this.turns.values()].filter(
      ({ next, progress }) => next && progress.to.chatId === chatId,
    );
    const showing = Promise.all([
      this.removeFinished(chatId),
      ...turns.map((turn) => this.showStep(turn, lease)),
    ]);
    await Promise.race([showing, interrupted.then(() => atMost(GRACE_MS, showing))]);
    this.interrupts.delete(chatId);
  }

  close(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private stepDue({ progress, typedAt, previewedAt, changed, muted }: SlowTurn): Step | undefined {
    const now = performance.now();
    if (now - typedAt >= TYPING_MS) return 'typing';
    // In a group the answer may turn out to be private, so only typing shows there.
    if (muted || progress.to.isGroup || !(progress.preview || progress.activity)) return undefined;
    const gapMs = changed ? PREVIEW_GAP_MS : DRAFT_MS;
    return (changed || this.hasDrafts) && now - previewedAt >= gapMs ? 'preview' : undefined;
  }

  private async consider(turn: SlowTurn): Promise<void> {
    const { turnId, to } = turn.progress;
    if (performance.now() - turn.heardAt > SILENCE_MS) return this.forget(turnId);
    const step = this.stepDue(turn);
    if (turn.busy || turn.mine === false || !step) return;
    turn.busy = true;
    turn.mine ??= (await this.context.storage.cache.count(`telegram:shown:${turnId}`, SILENCE_MS)) === 1;
    if (turn.mine && (await this.pacer.admitsProgress(to.chatId, step === 'preview'))) turn.next = step;
    turn.busy = false;
    if (turn.next) this.wake(to.chatId);
  }

  private async showStep(turn: SlowTurn, lease: Lease): Promise<void> {
    const { api, deliveries, groups } = this.context;
    const { turnId, to } = turn.progress;
    const step = turn.next;
    Object.assign(turn, { next: undefined, busy: true });
    try {
      const chatId = await groups.currentId(to.chatId);
      const awaited = await deliveries.awaitedTurn(turnId);
      if (!awaited) return this.forget(turnId);
      lease.check();
      turn[step === 'typing' ? 'typedAt' : 'previewedAt'] = performance.now();
      if (step === 'typing')
        await api.call('sendChatAction', { ...placeOf({ ...to, chatId }), action: 'typing' });
      else await this.preview(turn, awaited.previewId);
    } catch (err) {
      if (step === 'preview') turn.muted = true;
      await this.giveUp(err, to.chatId, turnId);
    } finally {
      turn.busy = false;
    }
  }

  private async preview(turn: SlowTurn, previewId: number | null): Promise<void> {
    const { api, deliveries } = this.context;
    const { turnId, to } = turn.progress;
    const body = bodyOf(turn.progress);
    turn.changed = false;
    if (!body) return;
    const message = { ...placeOf(to), ...textOf(body) };
    try {
      if (this.hasDrafts)
        await api.call('sendMessageDraft', { ...message, draft_id: draftId(turnId), can_stop: true });
      else if (previewId) await api.call('editMessageText', { ...message, message_id: previewId });
      else {
        const quiet = { ...message, disable_notification: true };
        const { message_id } = await api.call<{ message_id: number }>('sendMessage', quiet);
        await deliveries.addPreview(turnId, to.chatId, message_id);
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.says(/not modified/i)) return;
      if (!this.hasDrafts || error.code !== 404) throw error;
      // An older server: from now on the preview is an ordinary message, deleted after the answer.
      this.hasDrafts = false;
      turn.changed = true;
    }
  }

  private async giveUp(err: unknown, chatId: string, turnId?: string): Promise<void> {
    this.context.log.debug({ err, chatId, turnId }, 'progress was not updated');
    if (err instanceof ApiError && err.retryAfterMs) await this.pacer.pause(chatId, err.retryAfterMs);
  }

  /** What fails here is found again by the sweep. */
  private async removeFinished(chatId: string): Promise<void> {
    const { api, deliveries } = this.context;
    try {
      for (const message_id of await deliveries.finishedPreviews(chatId)) {
        if (!(await this.pacer.admitsProgress(chatId, false))) return;
        await api.call('deleteMessage', { chat_id: Number(chatId), message_id }).catch((error) => {
          if (!(error instanceof ApiError && error.isFinal)) throw error;
        });
        await deliveries.forgetPreview(chatId, message_id);
      }
    } catch (err) {
      await this.giveUp(err, chatId);
    }
  }
}
