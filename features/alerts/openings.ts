import type { Entity } from '../../core/home.ts';
import { isEntrance } from '../../home/actions/services.ts';
import { aptness, holds } from '../../home/kinds/states.ts';

export function isUnlocked(entity: Entity): boolean {
  return entity.domain === 'lock' && holds('unlocked', entity, entity.state) === true;
}

/** A door, gate or window. Open curtains worry nobody. */
export function isOpen(entity: Entity): boolean {
  const isOpening =
    entity.domain === 'binary_sensor'
      ? aptness('open', entity) === 0
      : entity.domain === 'cover' && (isEntrance(entity) || entity.deviceClass === 'window');
  return isOpening && holds('open', entity, entity.state) === true;
}
