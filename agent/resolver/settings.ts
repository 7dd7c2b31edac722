import type { Entity, Home } from '../../core/home.ts';
import { kindOf } from '../../home/kinds/index.ts';
import type { Call, Level, Order } from '../../home/kinds/kind.ts';
import { isAbout, starting } from '../../home/kinds/parts/orders.ts';
import { call, listed } from '../../home/kinds/parts/services.ts';
import { choiceAmong } from '../../home/ontology/choices.ts';

/** The choices that a level may be, the nearest first. */
const LEVELS: Record<Level, string[]> = {
  max: ['max', 'high'],
  half: ['medium'],
  low: ['low', 'min'],
  min: ['min', 'low'],
};
const LADDER = ['min', 'low', 'medium', 'high', 'max'];

/** The calls that give this entity the order's values. Undefined if it has no such setting. */
export function settingCalls(order: Order, entity: Entity, home: Home): Call[] | undefined {
  const own = order.choice ? undefined : kindOf(entity.domain).setting?.(order, entity, home);
  return own ?? choiceCalls(order, entity);
}

/** For a setting that is one of a list: a source, a preset, an air conditioner's fan speed. */
function choiceCalls(order: Order, entity: Entity): Call[] | undefined {
  const { fields = {}, services = {}, thermal } = kindOf(entity.domain);
  const values = [order.choice, order.mode, order.to ?? order.direction].filter(
    (value) => value !== undefined,
  );
  if (values.length !== 1 || order.colour || order.kelvin || order.unit || order.by) return undefined;
  // "The heating to high" is not about its fan, and a bare number or "up" is about no list.
  if (!order.attribute && !order.choice && !order.mode && (thermal || typeof order.to !== 'string'))
    return undefined;
  for (const [key, { choices, about }] of Object.entries(fields)) {
    const service = Object.keys(services).find((name) => services[name]?.needs?.includes(key)) ?? 'turn_on';
    if (!choices || !about || !isAbout(order, about) || !services[service]?.data?.[key]) continue;
    const choice = chosen(order, listed(entity, choices), String(entity.attributes[key]));
    if (choice)
      return [...(service === 'turn_on' ? [] : starting(order, entity)), call(service, { [key]: choice })];
  }
  return undefined;
}

function chosen({ choice, mode, to, direction }: Order, options: string[], now: string): string | undefined {
  const among = (said: string[]): string[] => [
    ...new Set(said.flatMap((each) => choiceAmong(options, each) ?? [])),
  ];
  if (!direction) return among(typeof to === 'string' ? LEVELS[to] : [String(choice ?? mode ?? to)])[0];
  const ladder = among(LADDER);
  // "Auto" is on no rung, so less is low and more is high.
  if (among(['auto']).includes(now)) return among(direction > 0 ? ['high', 'max'] : LEVELS.low)[0];
  return ladder.includes(now) ? (ladder[ladder.indexOf(now) + direction] ?? now) : undefined;
}
