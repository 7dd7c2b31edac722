import type { Entity, Step } from '../../core/home.ts';
import { isMapping } from '../../core/json.ts';
import { directionOf } from '../../home/actions/services.ts';
import { kindOf } from '../../home/kinds/index.ts';
import { hasTemplate, itemsOf, mappingOf, type Stored } from './stored.ts';
import { templatesIn, type Watch, watchOf } from './watch.ts';

/** Tests inside a script or an automation, and the actions that depend on how they come out. */
export interface Gate {
  watches: Watch[];
  actions: unknown[];
}

export function actionsOf(definition: unknown): unknown {
  const { sequence, actions, action } = mappingOf(definition);
  return sequence ?? actions ?? action;
}

export function triggersOf(definition: unknown): Watch[] {
  const { triggers, trigger } = mappingOf(definition);
  return itemsOf(triggers ?? trigger)
    .map(mappingOf)
    .filter(({ enabled }) => enabled !== false)
    .flatMap((stored) => ('triggers' in stored ? triggersOf(stored) : [watchOf(stored)]));
}

/** Every condition, awaited trigger and template, however deep. */
function testsIn(part: unknown): Watch[] {
  if (Array.isArray(part)) return part.flatMap(testsIn);
  if (!isMapping(part))
    return templatesIn(part).map((value_template) => watchOf({ condition: 'template', value_template }));
  // `condition` holds the kind of this test, a template, or a list of tests.
  const isTest =
    typeof part.condition === 'string' && /^[\w.]+$/.test(part.condition) && !('conditions' in part);
  if (isTest) return [watchOf(part)];
  const { wait_for_trigger: triggers, ...rest } = part;
  return [...triggersOf({ triggers }), ...Object.entries(rest).flat().flatMap(testsIn)];
}

/** Whether what comes after an action can hang on the tests in it. Those of a plain branch decide only the branch. */
function holdsUpRest(action: unknown): boolean {
  const isBranchOrCall = ['if', 'choose', 'action', 'service'].some((key) => key in mappingOf(action));
  return (
    !isBranchOrCall ||
    /"(?:stop|wait_template|wait_for_trigger|variables|repeat)":/.test(JSON.stringify(action))
  );
}

export function gatesOf(definition: unknown): Gate[] {
  const { conditions, condition, variables } = mappingOf(definition);
  const actions = itemsOf(actionsOf(definition));
  const inner = actions.map((action, at) => ({
    watches: testsIn(action),
    actions: holdsUpRest(action) ? actions.slice(at) : [action],
  }));
  return [{ watches: testsIn([conditions, condition, variables]), actions }, ...inner].filter(
    ({ watches }) => watches.length > 0,
  );
}

/** For each direction: the state that it ends in, and those that it never passes through. */
const COURSES: Record<string, { end: string; never: string[] }> = {
  on: { end: 'on', never: ['off'] },
  off: { end: 'off', never: ['on'] },
  lock: { end: 'locked', never: ['unlocked', 'unlocking', 'open', 'opening'] },
  close: { end: 'closed', never: ['open', 'opening'] },
  arm: { end: '', never: ['disarmed', 'triggered', 'pending'] },
};
/** Device triggers and named triggers, such as `light.turned_on`, say the state in their own words. */
const STATE_OF_TYPE: Record<string, string> = { turned_on: 'on', turned_off: 'off', opened: 'open' };

/** Whether a trigger on this entity plainly waits for another change than this one. */
export function awaitsAnother(trigger: Stored, step: Step, entity: Entity): boolean {
  const course = COURSES[directionOf(step, entity)];
  const { to, from, type, attribute, trigger: kind, platform } = trigger;
  // A value can turn the direction round, as a brightness step down to zero does.
  const isPlain =
    Object.keys(step.data).every((key) => !/step|brightness$|tilt/.test(key)) && !hasTemplate(step.data);
  if (!course || !isPlain || attribute !== undefined || !kindOf(entity.domain).steady) return false;
  const named = String(type ?? kind ?? platform).replace(/^\w+\./, '');
  const awaited = itemsOf(to ?? STATE_OF_TYPE[named] ?? named);
  const left = itemsOf(from);
  return (
    (awaited.length > 0 && awaited.every((state) => course.never.includes(String(state)))) ||
    (left.length > 0 && left.every((state) => state === course.end))
  );
}
