import { hasCue } from '../agent/cues.ts';
import type { Feature } from '../agent/feature.ts';
import { servicesOf } from '../core/home/services.ts';
import type { Entity } from '../core/home/types.ts';
import type { Rights } from '../core/rights.ts';
import { isPrivate } from '../mcp/servers/home-assistant/rows.ts';
import type { EntitySearch } from '../mcp/servers/home-assistant/search.ts';

const MAX_DEVICES = 6;
const MAX_CHARS = 200;

/**
 * Tells the model the ids of the few devices that an order seems to name. That saves it a search, and
 * small models from guessing. It gives no states: those are read through the gateway.
 */
export function mentionsFeature(search: () => EntitySearch, rights: Rights): Feature {
  return {
    name: 'mentions',
    async context(text, { turn: { input, person } }) {
      const isPlain = input.kind === 'message' && (input.mode ?? 'agent') === 'agent';
      if (!isPlain || text.length > MAX_CHARS || !hasCue('command', text)) return undefined;
      const [index, sight] = [search(), rights.sight(person)];
      const admits = (entity: Entity): boolean =>
        servicesOf(entity.domain).length > 0 && !entity.category && !isPrivate(entity) && sight(entity);
      const { entities } = index.find(text, admits);
      // Part of a longer list would pass for the whole.
      if (entities.length === 0 || entities.length > MAX_DEVICES) return undefined;
      const rows = entities.map(({ id, name, areaId }) => ({
        id,
        name,
        area: index.ontology.areaName(areaId),
      }));
      return { text: `Devices that may be meant (search for any others): ${JSON.stringify(rows)}` };
    },
  };
}
