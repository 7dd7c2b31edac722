// Device and purpose-specific parts mostly say what a state test or an action could. They are restated
// as that where the two mean the same, and otherwise left as they are.

import type { Mapping } from '../../../core/json.ts';
import { domainOf, services } from '../../../home/actions/services.ts';
import { kindOf } from '../../../home/kinds/index.ts';
import { itemsOf, mappingOf } from '../../../mcp/policy/stored.ts';

const ON_OFF: Record<string, string> = { turned_on: 'on', turned_off: 'off', on: 'on', off: 'off' };

/** The state that a type such as `turned_on` or `is_locked` stands for. */
function stateOfType(domain: string, type: string): string | undefined {
  const { twoStates, deviceTypes } = kindOf(domain);
  return { ...(twoStates && ON_OFF), ...deviceTypes }[type.replace(/^is_/, '')];
}

function stateOfDevice(domain: string, type: string): string | undefined {
  const known = stateOfType(domain, type);
  if (known || domain !== 'binary_sensor') return known;
  // A lock sensor is on while it is unlocked.
  return /^(?:is_)?not?_/.test(type) === type.endsWith('locked') ? 'on' : 'off';
}

/** The entities and state of a part such as `motion.detected`, if it names only entities of one domain. */
function purposeOf(kind: unknown, target: unknown): { entity_id: string[]; state: string } | undefined {
  const { entity_id: given, ...places } = mappingOf(target);
  const entity_id = itemsOf(given).map(String);
  const [domain = '', ...others] = new Set(entity_id.map(domainOf));
  const state = stateOfType(domain, String(kind).split('.')[1] ?? '');
  return state && others.length + Object.keys(places).length === 0 ? { entity_id, state } : undefined;
}

export function plainTrigger(part: Mapping): Mapping {
  if (part.trigger === 'device') {
    const { device_id: _, domain, type, ...rest } = part;
    const to = stateOfDevice(String(domain), String(type));
    if (to) return { ...rest, trigger: 'state', to };
    if (type === 'changed_states') return { ...rest, trigger: 'state', to: null };
    return domain === 'sensor' ? { ...rest, trigger: 'numeric_state' } : part;
  }
  const { target, behavior = 'each', ...rest } = part;
  const purpose = purposeOf(part.trigger, target);
  if (!purpose || behavior !== 'each') return part;
  const { entity_id, state } = purpose;
  return { ...rest, trigger: 'state', entity_id, to: state, not_from: ['unavailable', 'unknown'] };
}

export function plainCondition(part: Mapping): Mapping {
  if (part.condition === 'device') {
    const { device_id: _, domain, type, ...rest } = part;
    const state = stateOfDevice(String(domain), String(type));
    if (state) return { ...rest, condition: 'state', state };
    return domain === 'sensor' ? { ...rest, condition: 'numeric_state' } : part;
  }
  const { target, behavior = 'any', ...rest } = part;
  const purpose = purposeOf(part.condition, target);
  return purpose ? { ...rest, ...purpose, condition: 'state', match: behavior } : part;
}

export function plainAction(part: Mapping): Mapping {
  const {
    device_id,
    domain,
    type,
    entity_id,
    enabled,
    alias: _,
    metadata: __,
    continue_on_error: ___,
    ...data
  } = part;
  if (domain === 'mobile_app') return { action: 'notify.send_message', target: { device_id }, data, enabled };
  const names = [`${type}`, `${type}_${domain}`, `alarm_${type}`, `${type}`.replace('_', `_${domain}_`)];
  const name = names.find((one) => one === 'toggle' || services.has(`${domain}.${one}`));
  return name && entity_id ? { action: `${domain}.${name}`, target: { entity_id }, data, enabled } : part;
}
