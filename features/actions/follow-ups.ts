import { type Clock, MINUTE, SECOND } from '../../core/clock.ts';
import type { Home } from '../../core/home.ts';
import type { Receipt } from '../../core/receipt.ts';
import type { Delivery, Reply } from '../../core/reply.ts';
import type { Turn } from '../../core/turn.ts';
import type { Sql } from '../../db/database.ts';
import { Effects } from '../../db/effects.ts';
import { type FollowUp, FollowUpStore } from '../../db/follow-ups.ts';
import { Outbox } from '../../db/outbox.ts';
import type { Storage } from '../../db/storage.ts';
import { contextsOf, isPending, judge } from '../../home/actions/judge.ts';
import { wordReceipts } from '../../home/actions/receipt-text.ts';

/** Longer than any blind or garage door takes. What has not arrived by then is unconfirmed. */
const PATIENCE_MS = 2 * MINUTE;
/** How soon a worker finds what another left behind. */
const IDLE_MS = 15 * SECOND;

/** Rewrites "is closing…" in place once the device has settled. The wait is stored, so it outlives a restart. */
export class FollowUps {
  private nextLook = 0;

  constructor(
    private readonly storage: Storage,
    private readonly home: Home,
    private readonly clock: Clock,
  ) {}

  /** The reply, with a key by which it can be replaced if any receipt may yet change. */
  async watch(turn: Turn, reply: Reply, receipts: Receipt[]): Promise<Reply> {
    if (!receipts.some(isPending)) return reply;
    const wording = wordReceipts(turn.language, receipts);
    await new FollowUpStore(this.storage.db).add(turn, wording, this.clock.now() + PATIENCE_MS);
    this.nextLook = 0;
    return { ...reply, key: reply.key ?? `receipts:${turn.id}` };
  }

  /** Call it often: while nothing is moving, it seldom goes to the database. */
  async look(): Promise<void> {
    if (performance.now() < this.nextLook) return;
    this.nextLook = performance.now() + IDLE_MS;
    const { db, bus } = this.storage;
    const edits = await db.transaction(async (sql) => {
      const edits: Delivery[] = [];
      for (const followUp of await new FollowUpStore(sql).take()) {
        this.nextLook = 0;
        edits.push(...(await this.update(sql, followUp)));
      }
      for (const edit of edits) await new Outbox(sql, bus).add(edit);
      return edits;
    });
    // The outbox's own hint came before the commit.
    for (const { to } of edits) bus.publish('outbox', { channel: to.channel, chatId: to.chatId });
  }

  private async update(sql: Sql, { turnId, language, wording, until, sent }: FollowUp): Promise<Delivery[]> {
    const now = this.clock.now();
    const isLast = now >= until.getTime();
    if (isLast) await new FollowUpStore(sql).remove(turnId);
    if (!sent || !(this.home.connected || isLast)) return [];

    const effects = new Effects(sql);
    const all: Receipt[] = [];
    let isChanged = false;
    for (const { outcome } of await effects.ofTurn(turnId)) {
      const receipts = outcome?.receipts?.map((receipt) => this.judgedAgain(receipt, isLast)) ?? [];
      const changed = receipts.filter((receipt) => !outcome?.receipts?.includes(receipt));
      all.push(...receipts);
      if (!outcome || changed.length === 0) continue;
      isChanged = true;
      await effects.finish(turnId, { ...outcome, receipts }, contextsOf(this.home, changed), now);
    }
    if (!all.some(isPending)) await new FollowUpStore(sql).remove(turnId);
    if (!isChanged) return [];
    const text = sent.reply.text.replace(wording, () => wordReceipts(language, all));
    return [{ to: sent.to, reply: { ...sent.reply, text, files: undefined } }];
  }

  /** The same object while the verdict stands. */
  private judgedAgain(receipt: Receipt, isLast: boolean): Receipt {
    if (!isPending(receipt)) return receipt;
    const fresh = judge(this.home, receipt, receipt.before);
    const status = isLast && fresh.status === 'moving' ? 'unknown' : fresh.status;
    return status === receipt.status ? receipt : { ...fresh, status };
  }
}
