import type { Entity } from '../../core/home.ts';
import { measure } from './attributes.ts';
import type { Ontology, Thing } from './ontology.ts';
import { isStale, ROOM_ATTRIBUTES } from './rooms.ts';

/** One entity, as `data_query` reports it. */
export interface Row {
  id: string;
  name: string;
  area?: string;
  device_class?: string;
  state: string;
  /** The attribute that was asked for, or else the number that says most about the entity. */
  attribute?: string;
  value?: number;
  unit?: string;
  stale?: true;
}

/** One group, as `data_group_analysis` reports it. Readings in different units are never mixed. */
export interface Group {
  group: string;
  unit?: string;
  /** Absent when nothing in the group has a reading. */
  value?: number;
  count: number;
  /** Members left out because they have no reading now. */
  unknown?: number;
}

const CHIEF_ATTRIBUTE: Record<string, string> = {
  light: 'brightness',
  fan: 'fan_speed',
  cover: 'position',
  valve: 'position',
  climate: 'target_temperature',
  water_heater: 'target_temperature',
  weather: 'temperature',
};

export function rowOf(ontology: Ontology, thing: Thing, entity: Entity, now: number, asked?: string): Row {
  const attribute = asked ?? CHIEF_ATTRIBUTE[thing.domain];
  const reading = measure(entity, ontology.home, ontology.attributes.get(attribute ?? ''));
  return {
    id: thing.id,
    name: thing.name,
    area: ontology.areaName(thing.areaId),
    device_class: thing.deviceClass ?? undefined,
    state: entity.state,
    attribute: reading && !asked ? attribute : undefined,
    value: reading?.value,
    unit: reading?.unit || undefined,
    stale:
      (reading && ROOM_ATTRIBUTES.some((each) => thing.attributes.includes(each)) && isStale(entity, now)) ||
      undefined,
  };
}
