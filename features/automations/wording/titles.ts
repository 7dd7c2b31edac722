import type { Entity } from '../../../core/home.ts';
import type { Call } from '../tool.ts';

export function titleOf(entity: Entity, { narrator, say }: Call): string {
  narrator.namedUnexposed ||= !entity.exposed;
  return say('title', { name: entity.name });
}

/** "turn on Hall Light", "use any of those". */
export function wordEffect(verb: string, devices: Entity[], { narrator, say }: Call): string {
  const name =
    devices.length > 3
      ? say('any_of_those')
      : narrator.names(
          devices.map(({ id }) => id),
          'disjunction',
        );
  return say(`does.${verb}`, { name });
}
