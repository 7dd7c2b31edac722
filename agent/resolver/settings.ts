import type { Entity, Home } from '../../core/home.ts';
import { groupBy } from '../../core/lists.ts';
import { kindOf } from '../../home/kinds/index.ts';
import type { Call, Level, Order } from '../../home/kinds/kind.ts';
import { isAbout, starting } from '../../home/kinds/parts/orders.ts';
import { choiceAmong, choicesOf } from '../../home/ontology/choices.ts';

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
  const { services = {}, modes, thermal } = kindOf(entity.domain);
  const values = [order.choice, order.mode, order.to ?? order.direction].filter(
    (value) => value !== undefined,
  );
  if (values.length !== 1 || order.colour || order.kelvin || order.unit || order.by) return undefined;
  // "The heating to high" is not about its fan, and a bare number or "up" is about no list.
  if (!order.attribute && !order.choice && !order.mode && (thermal || typeof order.to !== 'string'))
    return undefined;
  // "Arm it in away mode" picks a mode as "set it to away" does.
  const picking = modes && order.verb === 'arm' ? { ...order, verb: undefined } : order;
  for (const choices of groupBy(choicesOf(entity), ({ list }) => list)) {
    const [{ list, about }] = choices;
    if (!isAbout(picking, about)) continue;
    const name = chosen(
      order,
      choices.map((each) => each.name),
      String(entity.attributes[list]),
    );
    const pick = choices.find((each) => each.name === name)?.call;
    if (pick)
      return [...(services.turn_on && pick.service !== 'turn_on' ? starting(order, entity) : []), pick];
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
