import type { Entity, Home, Step } from '../../core/home.ts';
import { kindOf } from '../../home/kinds/index.ts';
import { wayIn } from '../../home/policy/classes.ts';
import type { WayInMarks } from '../../home/policy/ways-in.ts';
import type { Known, Listeners } from './definitions.ts';
import { type Consequence, type Outline, outlineWith } from './outline.ts';
import { mappingOf } from './stored.ts';

/** Their entities run actions that HA does not show. */
const SCRIPTED = ['template', 'universal'];

/** A switch may be the relay behind a lock, a control on a lock may open it, and a template may do anything. */
export function wiredTo(step: Step, entity: Entity, listeners: Listeners, marks: WayInMarks): Outline {
  const { home } = listeners.targets;
  const consequences = listeners.wrappers.flatMap((wrapper) => relayed(step, entity, wrapper, home));
  const isControl = !!kindOf(entity.domain).wired && !entity.domain.startsWith('input_');
  const isHousekeeping = entity.category === 'diagnostic' || entity.deviceClass === 'identify';
  const isScripted =
    SCRIPTED.includes(entity.platform ?? '') && !wayIn(entity) && (isControl || listeners.isGuarded);
  const isOnGuard = isControl && listeners.guardDevices.has(entity.deviceId) && !isHousekeeping;
  const opaque = (isScripted || isOnGuard) && marks.get(entity.id) !== false ? [entity.id] : [];
  return outlineWith({ consequences, opaque, suspect: listeners.isGuarded ? opaque : [] });
}

function relayed(step: Step, relay: Entity, { entity, definition }: Known, home: Home): Consequence[] {
  if (relay.domain !== 'switch') return [];
  const { entity_id, invert } = mappingOf(definition);
  const both = kindOf(entity.domain).ends ?? ['turn_on', 'turn_off'];
  const stepFor = (name: string | undefined): Step => ({
    entityId: entity.id,
    service: `${entity.domain}.${name}`,
    data: {},
  });
  if (home.entities.has(String(entity_id))) {
    const isOn = (step.service === 'switch.turn_on') !== (invert === true);
    return entity_id === relay.id ? [{ step: stepFor(both[isOn ? 0 : 1]), certain: true }] : [];
  }
  // HA would not say which switch it wraps. It puts the two on one device, and under one name.
  const isLikely = entity.deviceId
    ? entity.deviceId === relay.deviceId
    : entity.id.split('.')[1] === relay.id.split('.')[1];
  return isLikely ? both.map((name) => ({ step: stepFor(name), certain: false })) : [];
}
