import { DateTime } from 'luxon';
import type { z } from 'zod';
import type { Scope } from '../../agent/feature.ts';
import type { Reply } from '../../core/reply.ts';
import { capitalised, t } from '../../core/translate.ts';
import { type ConditionArgs, conditionOf } from '../../home/condition-args.ts';
import { testsIn } from '../../home/conditions.ts';
import { forecastDays } from '../../home/forecast.ts';
import { privateClass } from '../../home/policy/classes.ts';
import { checkedState } from './tools/check.ts';
import type { PlanDependencies } from './tools/drafts.ts';

const LIKELY_PERCENT = 50;
const WET = /rainy|pouring|hail/;

/** Gives the readings, and runs `carryOut` if the condition holds. */
export async function checkNow(
  { home, rights }: PlanDependencies,
  args: ConditionArgs,
  scope: Scope,
  carryOut?: () => Promise<Reply>,
): Promise<Reply> {
  const { person, language } = scope.turn;
  const condition = conditionOf(args, home, rights.sight(person));
  const [outcome] = await scope.act([{ name: 'check_state', args: { condition } }]);
  const checked = checkedState.safeParse(outcome?.data).data;
  const entities = testsIn(condition).flatMap(({ entityId }) => home.entities.get(entityId) ?? []);
  return {
    ...(checked ? await decided(checked, language, carryOut) : { text: '' }),
    private: entities.some(privateClass) || undefined,
  };
}

/** Runs `carryOut` if that day's forecast is as wanted. */
export async function byForecast(
  { home, clock }: PlanDependencies,
  { rain, daysAhead }: { rain: boolean; daysAhead: number },
  scope: Scope,
  carryOut: () => Promise<Reply>,
): Promise<Reply> {
  const { language } = scope.turn;
  const [outcome] = await scope.act([{ name: 'get_forecast', args: {} }]);
  const day = DateTime.fromMillis(clock.now(), { zone: home.timeZone }).plus({ days: daysAhead });
  const { condition: sky, precipitation_probability: chance } =
    forecastDays(outcome?.data).find(({ date }) => date === day.toISODate())?.values ?? {};
  if (!sky && typeof chance !== 'number')
    return decided({ readings: t(language, 'conditions:forecast.none') }, language);
  const isWet = WET.test(String(sky)) || Number(chance) >= LIKELY_PERCENT;
  const readings = t(language, `conditions:forecast.${isWet ? 'wet' : 'dry'}`, {
    day: t(language, `everyday:${daysAhead ? 'tomorrow' : 'today'}`).toLowerCase(),
  });
  return decided({ passes: isWet === rain, readings }, language, carryOut);
}

async function decided(
  { passes, readings }: z.infer<typeof checkedState>,
  language: string,
  carryOut?: () => Promise<Reply>,
): Promise<Reply> {
  const say = (key: string): string => capitalised(t(language, `conditions:${key}`, { readings }));
  if (!passes || !carryOut) return { text: say(passes === undefined ? 'unknown' : 'unmet') };
  const reply = await carryOut();
  return { ...reply, text: [reply.text, say('met')].filter(Boolean).join('\n\n') };
}
