// Home Assistant's validation passes unknown entities and actions, so those are checked here.
import type { Mapping } from '../../../core/json.ts';
import { ToolError } from '../../../core/tool-server.ts';
import { domainOf, services } from '../../../home/actions/services.ts';
import { NOTIFY_EVENT } from '../../../home/automations.ts';
import { statesMeant } from '../../../home/kinds/states.ts';
import { HIDDEN } from '../../../home/secrets.ts';
import { hasTemplate, itemsOf, mappingOf } from '../../../mcp/policy/stored.ts';
import { idsOf, type Program, partsOf, programOf, stepsOf } from '../stored/program.ts';
import { entityIdsIn, PLACES, targetsOf } from '../stored/references.ts';
import { leavesOf, mapLeaves } from '../stored/secrets.ts';
import { type Call, refuse } from '../tool.ts';

/** Never rendered as a template. */
const LABELS = ['alias', 'description'];
/** Rendered, and written for people to read. */
const TEXTS = ['message', 'title', 'item', 'summary', 'location', 'stop', 'to', 'set_conversation_response'];
/** What a draft may call besides the services that Hearth sends itself. */
const ALSO_CALLED =
  /^(?:notify|tts|timer|counter|script)\.(?!reload$)|^persistent_notification\.(?:create|dismiss)$|^homeassistant\.turn_(?:on|off)$|\.toggle$/;

/** A word joiner cannot be seen, and keeps a brace from opening a template. */
export function asText(text: string): string {
  return text.replace(/\{(?=[{%#])/g, '{\u2060');
}

/** Templates that the automation already had stay. New text stays text, and any other template is refused. */
export function withoutNewTemplates(draft: Mapping, before: Mapping | null): Mapping {
  const old = leavesOf(before).map(({ leaf, key }) => `${key} ${leaf}`);
  return mapLeaves(draft, (leaf, key) => {
    if (!hasTemplate(leaf) || LABELS.includes(key) || old.includes(`${key} ${leaf}`)) return leaf;
    if (TEXTS.includes(key)) return asText(String(leaf));
    throw new ToolError(
      'bad_input',
      `"${key}" holds a template, which cannot be read back. Use state, numeric_state, time and sun parts, with if or choose.`,
    );
  });
}

function mistake(message: string): never {
  throw new ToolError('bad_input', `Nothing was saved. ${message}`);
}

function checkNames(after: Program, before: Program, call: Call): void {
  const { home, sight } = call;
  const old = entityIdsIn(before);
  for (const id of entityIdsIn(after)) {
    const entity = home.entities.get(id);
    const isKnown = entity && (sight(entity) || ['automation', 'sun', 'zone'].includes(entity.domain));
    if (!isKnown && !old.includes(id)) refuse(call, 'bad_input', 'edit.no_entity', { id });
  }
  const oldLeaves = leavesOf(before).map(({ leaf }) => leaf);
  for (const { key, leaf } of leavesOf(after).filter((one) => !oldLeaves.includes(one.leaf))) {
    const registry = Object.entries(PLACES).find(([name]) => name === key)?.[1];
    if (registry && !home[registry].has(String(leaf))) mistake(`There is no ${key} "${leaf}".`);
    if (leaf === HIDDEN) mistake(`I cannot tell which hidden ${key} is meant. Leave that section out.`);
  }
}

/** A door sensor is never "open", so such a trigger would be saved and never fire. */
function checkStates(part: unknown, call: Call): void {
  if (typeof part !== 'object' || part === null) return;
  const { trigger, condition, attribute, entity_id, from, to, state } = mappingOf(part);
  const states =
    (trigger ?? condition) === 'state' && attribute === undefined ? [from, to, state].flatMap(itemsOf) : [];
  for (const entity of idsOf(entity_id).flatMap((id) => call.home.entities.get(id) ?? [])) {
    for (const given of states.map(String)) {
      const meant = statesMeant(given.toLowerCase(), entity);
      if (meant && !meant.includes(given))
        mistake(`${entity.id} is never "${given}". Use ${meant.map((one) => `"${one}"`).join(' or ')}.`);
    }
  }
  for (const inner of Object.values(part)) checkStates(inner, call);
}

function fieldsOf(fields: Mapping): string[] {
  return Object.entries(fields).flatMap(([name, field]) => [
    name,
    ...Object.keys(mappingOf(mappingOf(field).fields)),
  ]);
}

function checkCall(step: Mapping, call: Call): void {
  const { home } = call;
  const service = String(step.action);
  const [offered, spec, data] = [home.services.get(service), services.get(service), mappingOf(step.data)];
  if (!offered) refuse(call, 'bad_input', 'edit.no_action', { service });
  if (!spec && !ALSO_CALLED.test(service)) refuse(call, 'denied', 'edit.action_refused', { service });
  if (!spec) return;
  const stranger = idsOf(mappingOf(step.target).entity_id).find(
    (id) => id.includes('.') && ![domainOf(service), 'group'].includes(domainOf(id)),
  );
  if (stranger) mistake(`${service} does nothing to ${stranger}.`);
  if (targetsOf(step, home).length === 0) mistake(`${service} has no target that it can act on.`);
  const accepted = [...fieldsOf(offered.fields), ...Object.keys(spec.data ?? {})];
  for (const [key, value] of Object.entries(data)) {
    if (!accepted.includes(key))
      mistake(`${service} has no field "${key}". It has: ${[...new Set(accepted)].join(', ')}.`);
    const schema = hasTemplate(value) ? undefined : spec.data?.[key];
    if (schema && ![value, Number(value), String(value)].some((one) => schema.safeParse(one).success))
      mistake(`${JSON.stringify(value)} is not a value for "${key}".`);
  }
  if (spec.needs && !spec.needs.some((key) => key in data))
    mistake(`${service} needs ${spec.needs.join(' or ')}.`);
}

/** The steps that the automation did not have. */
export function newSteps(after: Program, before: Program): Mapping[] {
  const old = stepsOf(before.actions).map(({ step }) => JSON.stringify(step));
  return stepsOf(after.actions)
    .map(({ step }) => step)
    .filter((step) => !old.includes(JSON.stringify(step)));
}

/** Only what is new is checked, so that an automation with an old fault can still be changed. */
export async function checkDraft(draft: Mapping, stored: Mapping | null, call: Call): Promise<void> {
  const [after, before] = [programOf(draft), programOf(stored ?? {})];
  if (draft.use_blueprint) return;
  if (after.triggers.length === 0 || after.actions.length === 0) mistake('Give triggers and actions.');
  if (
    leavesOf(after).some(({ key, leaf }) => key === 'enabled' && leaf === false) &&
    !leavesOf(before).some(({ key, leaf }) => key === 'enabled' && leaf === false)
  )
    mistake('Leave a part out instead of disabling it.');
  checkNames(after, before, call);
  const old = JSON.stringify(before);
  checkStates(
    [...after.triggers, ...after.conditions, ...after.actions].filter(
      (part) => !old.includes(JSON.stringify(part)),
    ),
    call,
  );
  for (const step of newSteps(after, before)) {
    if ('action' in step) checkCall(step, call);
    else if ('device_id' in step && !('condition' in step))
      mistake('Use an action with an entity_id, not a device action.');
    else if ('event' in step && step.event !== NOTIFY_EVENT)
      refuse(call, 'denied', 'edit.action_refused', { service: `event ${step.event}` });
  }
  const sections = {
    triggers: draft.triggers ?? draft.trigger,
    conditions: draft.conditions ?? draft.condition ?? [],
    actions: draft.actions ?? draft.action,
  };
  const verdicts = await call.home.send<Mapping>({ type: 'validate_config', ...sections }, call.signal);
  const reason = partsOf(Object.values(verdicts)).find(({ valid }) => !valid)?.error;
  if (reason) refuse(call, 'bad_input', 'edit.invalid', { reason: String(reason) });
}
