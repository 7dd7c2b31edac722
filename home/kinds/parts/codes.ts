import type { Entity } from '../../../core/home.ts';
import { cannot } from '../../actions/plan-error.ts';
import type { Kind } from '../kind.ts';
import { call, without } from './services.ts';

/**
 * What locks and alarm panels share. Hearth never sends a code, since it would have to be stored with the call:
 * Home Assistant adds the entity's own default code.
 */
export function coded(needsCode: (service: string, entity: Entity) => boolean) {
  return {
    setup: (options) => ({ hasCode: !!options.default_code }),
    settle: ({ service, data }) => call(service, without(data, ['code', 'pin'])),
    fit({ service }, entity) {
      if (!needsCode(service, entity) || entity.setup?.hasCode) return undefined;
      throw cannot(
        entity,
        'code',
        'needs a code, and Hearth never takes one. Do not ask for it. An admin can set a default code in the settings of the entity in Home Assistant.',
      );
    },
  } satisfies Partial<Kind>;
}
