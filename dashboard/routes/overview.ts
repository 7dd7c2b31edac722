import { DateTime } from 'luxon';
import { DAY, HOUR, MINUTE } from '../../core/clock.ts';
import { People } from '../../db/people.ts';
import { Processes } from '../../db/processes.ts';
import { Statistics } from '../../db/statistics.ts';
import { TokenUsage, usageDay } from '../../db/usage.ts';
import type { ProcessContext } from '../context.ts';
import { notFound } from '../errors.ts';
import type { Handlers } from '../handlers.ts';

const RANGES = {
  '1h': { buckets: 30, bucketMs: 2 * MINUTE },
  '24h': { buckets: 24, bucketMs: HOUR },
  '7d': { buckets: 28, bucketMs: 6 * HOUR },
  '30d': { buckets: 30, bucketMs: DAY },
};

type Names = 'getOverview' | 'getUsage' | 'listBudgets' | 'setBudget' | 'resetBudget';

export function overviewHandlers({ storage: { db }, config, clock }: ProcessContext): Handlers<Names> {
  const statistics = new Statistics(db);
  const people = new People(db);
  const usage = new TokenUsage(db, config.HEARTH_DAILY_TOKENS);

  /** From a worker, so that these figures never wait for Home Assistant. */
  async function homeZone(): Promise<string> {
    return (await new Processes(db).alive()).find(({ timeZone }) => timeZone)?.timeZone ?? 'system';
  }

  return {
    async getOverview({ query }) {
      const { buckets, bucketMs } = RANGES[query.range];
      const now = clock.now();
      // Buckets begin on the home's hours and midnights.
      const local = now + (DateTime.fromMillis(now, { zone: await homeZone() }).offset || 0) * MINUTE;
      const since = now - (local % bucketMs) - (buckets - 1) * bucketMs;
      const { series, ...whole } = await statistics.figures(since, bucketMs, buckets);
      return {
        ...whole,
        bucketMs,
        series: series.map((each, at) => ({ at: since + at * bucketMs, ...each })),
      };
    },
    getUsage: async ({ query }) => ({
      usage: await statistics.spending(usageDay(clock.now(), await homeZone(), query.days - 1)),
    }),
    async listBudgets() {
      const today = usageDay(clock.now(), await homeZone());
      const budgets = await Promise.all(
        (await people.list()).map(async ({ id, name }) => {
          const { used, budget, isDefault } = await usage.on(today, id);
          return { personId: id, personName: name, usedToday: used, dailyTokens: budget, isDefault };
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
