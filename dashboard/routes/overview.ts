import { DAY, HOUR, MINUTE } from '../../core/clock.ts';
import { People } from '../../db/people.ts';
import { Statistics, type TurnFigures } from '../../db/statistics.ts';
import { TokenUsage } from '../../db/usage.ts';
import type { ProcessContext } from '../context.ts';
import { notFound } from '../errors.ts';
import type { Handlers } from '../handlers.ts';

const RANGES = {
  '1h': { buckets: 30, bucketMs: 2 * MINUTE },
  '24h': { buckets: 24, bucketMs: HOUR },
  '7d': { buckets: 28, bucketMs: 6 * HOUR },
  '30d': { buckets: 30, bucketMs: DAY },
};

const QUIET: TurnFigures = {
  turns: 0,
  failed: 0,
  withoutModel: 0,
  p50Ms: null,
  p95Ms: null,
  tokens: 0,
  cost: 0,
};

type Names = 'getOverview' | 'getUsage' | 'listBudgets' | 'setBudget' | 'resetBudget';

export function overviewHandlers({ storage: { db }, config, clock }: ProcessContext): Handlers<Names> {
  const statistics = new Statistics(db);
  const people = new People(db);
  const usage = new TokenUsage(db, clock, config.HEARTH_DAILY_TOKENS);
  return {
    async getOverview({ query }) {
      const { buckets, bucketMs } = RANGES[query.range];
      const now = clock.now();
      // Buckets begin on this machine's hours and midnights.
      const local = now - new Date(now).getTimezoneOffset() * MINUTE;
      const since = now - (local % bucketMs) - (buckets - 1) * bucketMs;
      const [totals, busy, routes] = await Promise.all([
        statistics.totals(since),
        statistics.buckets(since, bucketMs),
        statistics.routes(since),
      ]);
      const byNumber = new Map(busy.map(({ bucket, ...figures }) => [bucket, figures]));
      const series = Array.from({ length: buckets }, (_, bucket) => ({
        at: since + bucket * bucketMs,
        ...(byNumber.get(bucket) ?? QUIET),
      }));
      return { totals, bucketMs, series, routes };
    },
    getUsage: async ({ query }) => ({
      usage: await statistics.spending(clock.now() - (query.days - 1) * DAY),
    }),
    async listBudgets() {
      const [everyone, own] = await Promise.all([people.list(), statistics.peopleWithBudgets()]);
      const budgets = await Promise.all(
        everyone.map(async ({ id, name }) => {
          const { used, budget } = await usage.today(id);
          return {
            personId: id,
            personName: name,
            usedToday: used,
            dailyTokens: budget,
            isDefault: !own.includes(id),
          };
        }),
      );
      return { defaultDailyTokens: config.HEARTH_DAILY_TOKENS || null, budgets };
    },
    async setBudget({ id, body }) {
      if (!(await people.find(id))) throw notFound('person');
      await usage.setBudget(id, body.dailyTokens);
      return { ok: true };
    },
    async resetBudget({ id }) {
      if (!(await people.find(id))) throw notFound('person');
      await usage.useDefaultBudget(id);
      return { ok: true };
    },
  };
}
