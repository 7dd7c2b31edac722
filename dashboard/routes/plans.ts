import { plainText } from '../../core/markdown.ts';
import { People } from '../../db/people.ts';
import { Plans } from '../../db/plans.ts';
import { wordPlan } from '../../features/plans/wording.ts';
import type { ProcessContext } from '../context.ts';
import { notFound } from '../errors.ts';
import type { Handlers } from '../handlers.ts';

export function planHandlers({ storage, clock }: ProcessContext): Handlers<'listPlans' | 'cancelPlan'> {
  const plans = new Plans(storage.db, storage.bus);
  return {
    async listPlans() {
      const [stored, people] = await Promise.all([plans.list(), new People(storage.db).list()]);
      return {
        plans: stored.map(({ plan, dueAt }) => {
          const { personId } = plan.conversation;
          return {
            id: plan.id,
            kind: plan.trigger.kind,
            personId,
            personName: people.find(({ id }) => id === personId)?.name ?? personId,
            // Its calls were worded when it was made, so the rest follows that language.
            text: plainText(wordPlan(plan, plan.language, clock.now())),
            nextAt: dueAt,
          };
        }),
      };
    },
    async cancelPlan({ id }) {
      if (!(await plans.cancel(id))) throw notFound('plan');
      return { ok: true };
    },
  };
}
