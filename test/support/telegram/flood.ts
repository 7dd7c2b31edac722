import { tooManyRequests } from './refusal.ts';

/** One message a second in a chat and 30 overall, with short bursts; 20 a minute in a group. */
export class FloodControl {
  private readonly buckets = new Map<string, number>();
  private readonly groupTimes = new Map<number, number[]>();

  admit(chatId: number): void {
    const now = performance.now();
    const limits = [
      { key: `chat ${chatId}`, everyMs: 1000, burst: 5 },
      { key: 'bot', everyMs: 1000 / 30, burst: 30 },
    ].map((limit) => ({ ...limit, fullAt: Math.max(now, this.buckets.get(limit.key) ?? 0) + limit.everyMs }));
    const recent = (this.groupTimes.get(chatId) ?? []).filter((at) => at > now - 60_000);
    const waitMs = Math.max(
      ...limits.map(({ fullAt, everyMs, burst }) => fullAt - now - everyMs * burst),
      recent.length >= 20 ? (recent[0] ?? now) + 60_000 - now : 0,
    );
    if (waitMs > 0) throw tooManyRequests(Math.ceil(waitMs / 1000));
    for (const { key, fullAt } of limits) this.buckets.set(key, fullAt);
    if (chatId < 0) this.groupTimes.set(chatId, [...recent, now]);
  }
}
