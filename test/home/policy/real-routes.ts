import fc from 'fast-check';
import type { RealHome } from '../../support/real-home.ts';
import { act } from './support.ts';

type Json = Record<string, unknown>;

/** Where an entity is, in each of the ways that a target can say. */
export interface Placed {
  id: string;
  registryId: string;
  deviceId: string | null;
  /** The id of its area, its floor and its label, which hold nothing else. */
  place: string;
}

export async function place(real: RealHome, id: string): Promise<Placed> {
  const name = id.replace('.', '_');
  await real.call('group.set', { object_id: name, entities: [id] });
  await real.expose([id]);
  // Some of the demo's entities are not in the registry, and so can be placed nowhere.
  const entries = await real.send({ type: 'config/entity_registry/get_entries', entity_ids: [id] });
  if (!entries[id]) return { id, registryId: id, deviceId: null, place: name };
  await real.send({ type: 'config/floor_registry/create', name });
  await real.send({ type: 'config/label_registry/create', name });
  await real.send({ type: 'config/label_registry/create', name: `${name}_area` });
  await real.send({ type: 'config/area_registry/create', name, floor_id: name, labels: [`${name}_area`] });
  const { entity_entry: entry } = await real.send<{ entity_entry: Json }>({
    type: 'config/entity_registry/update',
    entity_id: id,
    labels: [name],
  });
  await real.send(
    entry.device_id
      ? { type: 'config/device_registry/update', device_id: entry.device_id, area_id: name }
      : { type: 'config/entity_registry/update', entity_id: id, area_id: name },
  );
  return { id, registryId: String(entry.id), deviceId: entry.device_id as string | null, place: name };
}

export function targetsFor({ id, deviceId, place }: Placed): Json[] {
  return [
    { entity_id: id },
    { entity_id: `group.${place}` },
    { area_id: place },
    { floor_id: [place] },
    { label_id: place },
    { label_id: `${place}_area` },
    { area_id: [place, 'bedroom'], exclude: { area_id: 'bedroom' } },
    ...(deviceId ? [{ device_id: deviceId }] : []),
  ];
}

function templatesOn({ id, place }: Placed): string[] {
  const [domain, name] = id.split('.');
  return [
    `is_state('${id}', 'on')`,
    `states.${id}.state == 'on'`,
    `states['${domain}']['${name}'].state == 'on'`,
    `is_state('${domain}.' ~ '${name}', 'on')`,
    `label_entities('${place}') | select('is_state', 'on') | list | count > 0`,
    `expand(area_entities('${place}')) | selectattr('state', 'eq', 'on') | list | count > 0`,
    `states.${domain} | selectattr('object_id', 'eq', '${name}') | selectattr('state', 'eq', 'on') | list | count > 0`,
  ].map((test) => `{{ ${test} }}`);
}

/** Triggers that fire when an entity is turned on. */
export function triggersOn(entity: Placed): Json[] {
  const { id, registryId, deviceId } = entity;
  const [domain] = id.split('.');
  const kind = domain === 'light' ? 'light' : 'switch';
  return [
    { trigger: 'state', entity_id: id, to: 'on' },
    { platform: 'state', entity_id: [registryId], from: 'off' },
    { triggers: [{ trigger: 'state', entity_id: `group.${entity.place}`, not_to: 'off' }] },
    { trigger: 'event', event_type: 'state_changed', event_data: { entity_id: id } },
    { trigger: 'event', event_type: ['call_service'], event_data: { domain, service: 'turn_on' } },
    ...targetsFor(entity).map((target) => ({ trigger: `${kind}.turned_on`, target })),
    ...templatesOn(entity).map((value_template) => ({ trigger: 'template', value_template })),
    ...(deviceId
      ? [{ trigger: 'device', device_id: deviceId, domain, entity_id: registryId, type: 'turned_on' }]
      : []),
  ];
}

/** Conditions that hold once an entity is on. */
export function conditionsOn(entity: Placed): unknown[] {
  const { id, registryId, deviceId } = entity;
  const [domain] = id.split('.');
  const isOn = { condition: 'state', entity_id: id, state: 'on' };
  return [
    isOn,
    { ...isOn, entity_id: registryId },
    { or: [isOn] },
    { condition: [isOn] },
    { condition: 'not', conditions: [{ ...isOn, state: 'off' }] },
    ...targetsFor(entity).map((target) => ({
      condition: `${domain === 'light' ? 'light' : 'switch'}.is_on`,
      target,
    })),
    ...templatesOn(entity),
    ...(deviceId
      ? [{ condition: 'device', device_id: deviceId, domain, entity_id: registryId, type: 'is_on' }]
      : []),
  ];
}

/** Actions that open a lock or a cover. */
export function openersOf(entity: Placed): Json[] {
  const { id, registryId, deviceId } = entity;
  const [domain] = id.split('.');
  const [action, type, state] =
    domain === 'lock' ? ['lock.unlock', 'unlock', 'unlocked'] : ['cover.open_cover', 'open', 'open'];
  return [
    ...targetsFor(entity).flatMap((target) => [
      { action, target },
      { service: action, data: target },
    ]),
    act(action, registryId),
    act(action, `{{ '${id}' }}`),
    { action, target: `{{ {'entity_id': '${id}'} }}` },
    { action, data: { "{{ 'entity_id' }}": id } },
    { action: `{{ '${action}' }}`, entity_id: id },
    { action: 'scene.apply', data: { entities: { [id]: state } } },
    { device_id: deviceId, domain, type, entity_id: registryId },
  ];
}

export function nested(action: fc.Arbitrary<Json>): fc.Arbitrary<Json> {
  return action.chain((inner) =>
    fc.constantFrom<Json>(
      inner,
      { sequence: [inner] },
      { parallel: [inner] },
      { repeat: { count: 1, sequence: [inner] } },
      { repeat: { for_each: [1], sequence: [inner] } },
      { choose: [{ conditions: '{{ true }}', sequence: [inner] }] },
      { choose: [], default: [inner] },
      { if: '{{ false }}', else: [inner], ...Object.fromEntries([['then', []]]) },
    ),
  );
}
