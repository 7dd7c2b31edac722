// automations.yaml, as Home Assistant's editor API shows it.
import { domainOf } from '../home/actions/services.ts';
import { type EntitySpec, entitySchema } from './home-file.ts';
import type { Attributes, House } from './house.ts';

function storedAs(house: House, id: string): EntitySpec | undefined {
  return [...house.registry.values()].find(
    ({ entity_id, attributes }) => domainOf(entity_id) === 'automation' && attributes.id === id,
  );
}

function freeId(house: House, name: string): string {
  const slug = name.toLowerCase().replace(/\W+/g, '_').replace(/^_|_$/g, '') || 'unnamed';
  let id = `automation.${slug}`;
  for (let count = 2; house.states.has(id); count++) id = `automation.${slug}_${count}`;
  return id;
}

export function readAutomation(house: House, id: string): Attributes | undefined {
  const spec = storedAs(house, id);
  return spec && { id, alias: spec.name, ...spec.definition };
}

/** As in Home Assistant, a new one is on and is not exposed. */
export function saveAutomation(house: House, id: string, config: Attributes): true {
  const name = String(config.alias ?? id);
  const known = storedAs(house, id) ?? {
    entity_id: freeId(house, name),
    platform: 'automation',
    exposed: false,
  };
  const state = house.states.get(known.entity_id)?.state ?? 'on';
  house.authored.add(known.entity_id);
  house.add(entitySchema.parse({ ...known, name, state, attributes: { id }, definition: { id, ...config } }));
  return true;
}

/** False if there is none. */
export function deleteAutomation(house: House, id: string): boolean {
  const spec = storedAs(house, id);
  if (spec) house.remove(spec.entity_id);
  return spec !== undefined;
}
