import type { Entity, Home, Step } from '../../core/home.ts';
import { isMapping } from '../../core/json.ts';
import { services } from '../../home/actions/services.ts';
import { isOrHolds } from '../../home/policy/classes.ts';
import { idsMentioned, itemsOf, mappingOf, type Stored, storedTargets } from './stored.ts';

export interface Trigger {
  stored: Stored;
  mentions: Set<string>;
}

/** Device triggers and named triggers, such as `light.turned_on`, say the state in their own words. */
const STATE_OF_TYPE: Record<string, string> = {
  turned_on: 'on',
  turned_off: 'off',
  opened: 'open',
  closed: 'closed',
  locked: 'locked',
  unlocked: 'unlocked',
};

export function triggersOf(definition: unknown): Trigger[] {
  const { triggers, trigger, use_blueprint } = mappingOf(definition);
  // Any input of a blueprint may be what it waits for.
  const listed = itemsOf(triggers ?? trigger ?? use_blueprint).map(mappingOf);
  return listed.flatMap((stored) => {
    if (stored.enabled === false) return [];
    return 'triggers' in stored ? triggersOf(stored) : [{ stored, mentions: new Set(idsMentioned(stored)) }];
  });
}

const TESTS = ['conditions', 'if', 'while', 'until', 'wait_template', 'wait_for_trigger'];

/** The ids that an automation tests or waits for once it is running. */
export function conditionsOf(part: unknown): string[] {
  if (Array.isArray(part)) return part.flatMap(conditionsOf);
  if (!isMapping(part)) return [];
  return Object.entries(part).flatMap(([key, inner]) => {
    // `condition` holds the kind of this test, a template, or in the old spelling a list of tests.
    if (key === 'condition') return idsMentioned(/^\w+$/.test(`${inner}`) ? part : inner);
    return TESTS.includes(key) ? idsMentioned(inner) : conditionsOf(inner);
  });
}

function watches({ stored, mentions }: Trigger, entity: Entity, home: Home): boolean {
  for (const id of mentions) if (isOrHolds(id, entity, home)) return true;
  if (stored.device_id !== undefined)
    return stored.device_id === entity.deviceId && stored.domain === entity.domain;
  const isOfDomain = stored.target !== undefined && String(stored.trigger).startsWith(`${entity.domain}.`);
  return isOfDomain && storedTargets([mappingOf(stored.target)], home).entities.includes(entity);
}

/** False only where the trigger plainly waits for something else. */
export function mayFire(trigger: Trigger, step: Step, entity: Entity, home: Home): boolean {
  if (!watches(trigger, entity, home)) return false;
  const { to, type, attribute, trigger: kind } = trigger.stored;
  const awaited = itemsOf(to ?? STATE_OF_TYPE[String(type ?? kind).replace(/^\w+\./, '')]).map(String);
  const { leadsTo, through = [] } = services.get(step.service) ?? {};
  const isDimmedOut = [step.data.brightness, step.data.brightness_pct, step.data.percentage].includes(0);
  if (attribute !== undefined || awaited.length === 0 || !leadsTo || isDimmedOut) return true;
  return awaited.some((state) =>
    leadsTo === 'any' ? state !== 'off' : [...leadsTo, ...through].includes(state),
  );
}
