import { isMapping, type Mapping } from '../../../core/json.ts';
import { itemsOf, mappingOf } from '../../../mcp/policy/stored.ts';
import { plainAction, plainCondition, plainTrigger } from './synonyms.ts';

/**
 * An automation or script in one of Home Assistant's many spellings: every list is a list, and every
 * part names its kind. Parts keep their positions, so that a trace's paths still find them.
 */
export interface Program {
  triggers: Mapping[];
  conditions: Mapping[];
  actions: Mapping[];
  mode: string;
}

export const LOGIC = ['and', 'or', 'not'];
const TARGET_KEYS = ['entity_id', 'device_id', 'area_id', 'floor_id', 'label_id'];

export function programOf(config: Mapping): Program {
  return {
    triggers: triggersOf(config.triggers ?? config.trigger),
    conditions: conditionsOf(config.conditions ?? config.condition),
    actions: actionsOf(config.actions ?? config.action ?? config.sequence),
    mode: String(config.mode ?? 'single'),
  };
}

export function partsOf(value: unknown): Mapping[] {
  return itemsOf(value).map(mappingOf);
}

export function isEnabled(part: Mapping): boolean {
  return part.enabled !== false;
}

/** Ids may be one text with commas, and in any case. A template stays whole. */
export function idsOf(value: unknown): string[] {
  return itemsOf(value)
    .map(String)
    .flatMap((text) => (text.includes('{') ? text : text.split(',').map((id) => id.trim().toLowerCase())));
}

/** Some kinds may keep their fields under `options`. */
function withOptions({ options, ...part }: Mapping): Mapping {
  return { ...part, ...mappingOf(options) };
}

function triggersOf(value: unknown): Mapping[] {
  return partsOf(value).flatMap<Mapping>(({ platform, ...part }) =>
    'triggers' in part
      ? triggersOf(part.triggers)
      : plainTrigger(withOptions({ trigger: platform, ...part })),
  );
}

function conditionsOf(value: unknown): Mapping[] {
  return itemsOf(value).map(conditionOf);
}

function conditionOf(value: unknown): Mapping {
  if (!isMapping(value)) return { condition: 'template', value_template: value };
  const short = LOGIC.find((key) => key in value);
  const kind = short ?? (Array.isArray(value.condition) ? 'and' : String(value.condition));
  const { enabled } = value;
  if (LOGIC.includes(kind))
    return {
      condition: kind,
      enabled,
      conditions: conditionsOf(value[kind] ?? value.conditions ?? value.condition),
    };
  if (kind.includes('{')) return { condition: 'template', enabled, value_template: kind };
  return plainCondition(withOptions(value));
}

function actionsOf(value: unknown): Mapping[] {
  return partsOf(value).map(actionOf);
}

function actionOf(part: Mapping): Mapping {
  const has = (key: string): boolean => key in part;
  if (['action', 'service', 'service_template'].some(has)) return callOf(part);
  if (['condition', ...LOGIC].some(has)) return conditionOf(part);
  if (has('scene')) return callOf({ action: 'scene.turn_on', entity_id: part.scene, enabled: part.enabled });
  if (has('device_id')) return plainAction(part);
  if (has('wait_for_trigger')) return { ...part, wait_for_trigger: triggersOf(part.wait_for_trigger) };
  if (has('sequence')) return { ...part, sequence: actionsOf(part.sequence) };
  if (has('repeat')) return { ...part, repeat: blockOf(mappingOf(part.repeat)) };
  if (has('parallel')) {
    const branches = itemsOf(part.parallel).map((one) =>
      'sequence' in mappingOf(one) ? one : { sequence: one },
    );
    return { ...part, parallel: actionsOf(branches) };
  }
  return blockOf(has('choose') ? { ...part, choose: partsOf(part.choose).map(blockOf) } : part);
}

function blockOf(block: Mapping): Mapping {
  const inner = ([key, value]: [string, unknown]): [string, unknown] => {
    if (['if', 'conditions', 'while', 'until'].includes(key)) return [key, conditionsOf(value)];
    return [key, ['then', 'else', 'default', 'sequence'].includes(key) ? actionsOf(value) : value];
  };
  return Object.fromEntries(Object.entries(block).map(inner));
}

/** Targets may stand in three places. A `target` or `data` that is one template stays so. */
function callOf(part: Mapping): Mapping {
  const { action, service, service_template, entity_id, target, data, data_template, ...rest } = part;
  const fields = Object.entries({
    ...(entity_id !== undefined && { entity_id }),
    ...mappingOf(data),
    ...mappingOf(data_template),
  });
  const pick = (isTarget: boolean): Mapping =>
    Object.fromEntries(fields.filter(([key]) => TARGET_KEYS.includes(key) === isTarget));
  return {
    ...rest,
    action: String(action ?? service ?? service_template).trim(),
    target: typeof target === 'string' ? target : { ...pick(true), ...mappingOf(target) },
    data: [data, data_template].find((one) => typeof one === 'string') ?? pick(false),
  };
}

/** The part that a trace means by a path such as `action/1/choose/0/conditions/2`. */
export function partAt(program: Program, path: string): Mapping | undefined {
  const [root, ...keys] = path.replace(/\/if\/condition\//g, '/if/').split('/');
  const found = keys.reduce<unknown>(
    (part, key) => (Array.isArray(part) ? part[Number(key)] : mappingOf(part)[key]),
    { trigger: program.triggers, condition: program.conditions }[String(root)] ?? program.actions,
  );
  return isMapping(found) ? found : undefined;
}

/** Every enabled step, however deep, with its path in a trace. */
export function stepsOf(actions: unknown, at = 'action'): { path: string; step: Mapping }[] {
  return partsOf(actions).flatMap((step, index) => {
    const path = `${at}/${index}`;
    if (!isEnabled(step)) return [];
    return [
      { path, step },
      ...partsOf(step.choose).flatMap(({ sequence }, option) =>
        stepsOf(sequence, `${path}/choose/${option}/sequence`),
      ),
      ...['then', 'else', 'default', 'sequence', 'parallel'].flatMap((key) =>
        stepsOf(step[key], `${path}/${key}`),
      ),
      ...stepsOf(mappingOf(step.repeat).sequence, `${path}/repeat/sequence`),
    ];
  });
}

const UNITS: Record<string, number> = {
  days: 86_400,
  hours: 3600,
  minutes: 60,
  seconds: 1,
  milliseconds: 0.001,
};

/** Reads a stored length of time: 90, "-01:30", "00:01:30" or `{minutes: 5}`. Undefined for a template. */
export function secondsOf(value: unknown): number | undefined {
  const clock = /^([+-]?)(\d+):(\d+)(?::([\d.]+))?$/.exec(String(value));
  let seconds = Number(value);
  if (isMapping(value))
    seconds = Object.entries(value).reduce(
      (sum, [unit, count]) => sum + Number(UNITS[unit]) * Number(count),
      0,
    );
  else if (clock)
    seconds =
      (clock[1] === '-' ? -1 : 1) * (Number(clock[2]) * 3600 + Number(clock[3]) * 60 + Number(clock[4] ?? 0));
  return Number.isFinite(seconds) ? seconds : undefined;
}

/** The states of an entity that has nothing to report. */
export const NO_VALUE = ['unavailable', 'unknown'];
