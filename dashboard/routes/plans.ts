import { privateAddress } from '../../core/conversation.ts';
import { plainText } from '../../core/markdown.ts';
import { t } from '../../core/translate.ts';
import { Outbox } from '../../db/outbox.ts';
import { People } from '../../db/people.ts';
import { PLANS_TABLE, Plans } from '../../db/plans.ts';
import { wordPlan } from '../../features/plans/wording.ts';
import type { ProcessContext } from '../context.ts';
import { notFound } from '../errors.ts';
import type { Handlers } from '../handlers.ts';

export function planHandlers({ storage, clock }: ProcessContext): Handlers<'listPlans' | 'cancelPlan'> {
  const plans = new Plans(storage.db, storage.bus);
  return {
    async listPlans({ query }) {
      const [stored, names] = await Promise.all([plans.list(), new People(storage.db).names()]);
      return {
        total: stored.length,
        plans: stored.slice(0, query.limit).map(({ plan, dueAt }) => {
          const { personId } = plan.conversation;
          return {
            id: plan.id,
            kind: plan.trigger.kind,
            personId,
            personName: names.get(personId) ?? personId,
            // Its calls were worded when it was made, so the rest follows that language.
            text: plainText(wordPlan(plan, plan.language, clock.now(), { aloud: false })),
            nextAt: dueAt,
            isEnd: plan.ending !== undefined,
          };
        }),
      };
    },
    async cancelPlan({ id }) {
      const plan = await plans.find(id);
      if (!plan) throw notFound('plan');
      const { conversation, language, ending } = plan;
      // What was switched on for a while must not stay on for good.
      if (ending) {
        await plans.advance(id, { dueAt: clock.now(), seen: {}, quietUntil: null });
        storage.bus.publish('changed', { table: PLANS_TABLE });
      } else if (!(await plans.cancel(id))) throw notFound('plan');
      const to =
        plan.private && conversation.address.isGroup
          ? privateAddress(conversation.personId)
          : conversation.address;
      const key = ending ? 'dashboard:plan_ended' : 'dashboard:plan_cancelled';
      const text = t(language, key, { plan: wordPlan(plan, language, clock.now()) });
      if (to) await new Outbox(storage.db, storage.bus).add({ to, reply: { text } });
      return { ok: true };
    },
  };
}
