import type { Entity } from '../../core/home.ts';
import { kindOf } from '../kinds/index.ts';
import { type Measure, measure } from './attributes.ts';
import type { Ontology, Thing } from './ontology.ts';
import { isStale, ROOM_ATTRIBUTES, readsRoom } from './rooms.ts';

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
  /** For a range, whose lower bound is then the value. */
  up_to?: number;
  /** For an attribute that is a word, such as a source. */
  choice?: string;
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

export function rowOf(ontology: Ontology, thing: Thing, entity: Entity, now: number, asked?: string): Row {
  const { chief, secondsLeft, readings } = kindOf(thing.domain);
  const left = asked ? undefined : secondsLeft?.(entity, now);
  // A water heater may tell only what it is set to.
  const isOnlySet =
    asked === 'temperature' &&
    chief === 'target_temperature' &&
    !readsRoom(thing) &&
    entity.attributes[readings?.temperature ?? ''] == null;
  const attribute = (isOnlySet ? chief : asked) ?? (left === undefined ? chief : 'time_left');
  const reading: Measure | undefined =
    left === undefined
      ? measure(entity, ontology.home, ontology.attributes.get(attribute ?? ''))
      : { value: Math.ceil(left / 60), unit: 'min' };
  const choice = reading ? undefined : entity.attributes[readings?.[asked ?? ''] ?? ''];
  return {
    id: thing.id,
    name: thing.name,
    area: ontology.areaName(thing.areaId),
    device_class: thing.deviceClass ?? undefined,
    state: entity.state,
    attribute: reading && attribute !== asked ? attribute : undefined,
    value: reading?.value,
    up_to: reading?.upTo,
    choice: typeof choice === 'string' ? choice : undefined,
    unit: reading?.unit || undefined,
    stale:
      (reading && ROOM_ATTRIBUTES.some((each) => thing.attributes.includes(each)) && isStale(entity, now)) ||
      undefined,
  };
}
