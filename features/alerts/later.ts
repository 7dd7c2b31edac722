import { z } from 'zod';
import { carryOut } from '../../agent/carry-out.ts';
import type { Handled, Scope } from '../../agent/feature.ts';
import { t } from '../../core/translate.ts';
import { readTime } from '../../language/time/find.ts';
import type { When } from '../../language/time/when.ts';

/** What `schedule_event` takes beside its time. */
const planned = z.object({
  event: z.object({ name: z.string(), payload: z.unknown() }),
  summary: z.string(),
});
const asked = z.object({ planned, whens: z.array(z.looseObject({ at: z.string().optional() })) });

/** Makes it a plan like any other, once it is clear which half of the day is meant. */
export function scheduleEvent(whens: When[], plan: z.infer<typeof planned>, scope: Scope): Promise<Handled> {
  const [only, another] = whens;
  if (!another) return carryOut(scope, { name: 'schedule_event', args: { ...only, ...plan } });
  const hours = whens.map(({ at = '' }) => at.slice(11));
  const labels = new Set(hours).size === whens.length ? hours : whens.map(({ at = '' }) => at);
  return scope.ask({
    text: t(scope.turn.language, 'alerts:which_time'),
    choices: labels.map((label, at) => ({ label, value: String(at) })),
    resume: { planned: plan, whens },
  });
}

export async function answerTime(
  answer: { value?: string; text: string },
  resume: unknown,
  scope: Scope,
): Promise<Handled> {
  const { planned: plan, whens } = asked.safeParse(resume).data ?? {};
  if (!plan || !whens) return undefined;
  const { part, clock } = readTime(answer.text) ?? {};
  const isMorning = part ? part === 'morning' : clock?.exact ? clock.hour < 12 : undefined;
  const fits = ({ at = '' }: When): boolean =>
    Number(at.slice(11, 13)) < 12 === isMorning &&
    (!clock || Number(at.slice(11, 13)) % 12 === clock.hour % 12);
  const when = answer.value ? whens[Number(answer.value)] : whens.find(fits);
  return when && scheduleEvent([when], plan, scope);
}
