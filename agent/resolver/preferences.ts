import type { Entity } from '../../core/home.ts';
import { kindOf } from '../../home/kinds/index.ts';
import type { Clause, Order } from './clauses.ts';
import type { Need } from './locate.ts';
import type { Situation } from './situation.ts';
import type { Target } from './targets.ts';

const RESTING = ['off', 'unavailable', 'unknown'];
const PLAYBACK = ['pause', 'next', 'previous'];

function isWorking(entity: Entity): boolean {
  return kindOf(entity.domain).isWorking?.(entity) ?? !RESTING.includes(entity.state);
}

/** Narrows what an order needs by how things stand: "the thermostat" is the one that is running. */
export function preferring(
  need: Need,
  { command, among }: Clause & Order,
  target: Target,
  { ontology }: Situation,
): Need {
  const starts = command.mode || (command.verb && !['off', 'close', 'stop'].includes(command.verb));
  const rank: Need['rank'] = (thing) => {
    const entity = ontology.home.entities.get(thing.id);
    const base = need.rank(thing);
    if (!entity || base === undefined) return undefined;
    if (among === 'makers') return thing.domain !== 'light' ? base : undefined;
    if (among === 'idle') return entity.state === 'off' ? base : undefined;
    if (among === 'working')
      return isWorking(entity) && !isAtFull(entity, command.direction) ? base : undefined;
    const isSpare =
      thing.domain === 'climate' && !starts && !target.all && !target.plural && !isWorking(entity);
    return isSpare ? base + 0.1 : base;
  };
  // "The music" is not a television that is off, and "the thermostat" not an air conditioner that is.
  const yields: Need['yields'] = (thing, other) => {
    const [own, rival] = [thing, other].map(({ id }) => ontology.home.entities.get(id));
    if (starts && !PLAYBACK.includes(command.verb ?? '')) return false;
    if (own?.state !== 'off' || rival?.domain !== own.domain || !isWorking(rival)) return false;
    if (thing.classes.has('air_conditioner'))
      return target.classes.some((id) => id === 'climate' || id === 'heater');
    return (
      thing.classes.has('tv') &&
      (target.classes.includes('media_player') || PLAYBACK.includes(command.verb ?? ''))
    );
  };
  return { ...need, rank, yields };
}

function isAtFull({ domain, attributes }: Entity, direction = 0): boolean {
  return domain === 'light' && direction > 0 && attributes.brightness === 255;
}
