import { asksForNoAction, hasCue } from '../agent/cues.ts';
import type { Feature } from '../agent/feature.ts';
import { servicesOf } from '../core/home/services.ts';
import type { Entity } from '../core/home/types.ts';
import type { Rights } from '../core/rights.ts';
import { isPrivate } from '../mcp/servers/home-assistant/rows.ts';
import type { EntitySearch } from '../mcp/servers/home-assistant/search.ts';

const MAX_DEVICES = 6;
const MAX_CHARS = 200;
/** "Next song" is an order without a verb. Anything longer has one. */
const MAX_BARE_WORDS = 3;

/**
 * Tells the model the ids of the few devices that an order seems to name. That saves it a search, and
 * small models from guessing. It gives no states: those are read through the gateway.
 */
export function mentionsFeature(search: () => EntitySearch, rights: Rights): Feature {
  return {
    name: 'mentions',
    async context(text, { turn: { input, person } }) {
      const isPlain = input.kind === 'message' && (input.mode ?? 'agent') === 'agent';
      if (!isPlain || text.length > MAX_CHARS || !mayBeOrder(text)) return undefined;
      const [index, sight] = [search(), rights.sight(person)];
      const admits = (entity: Entity): boolean =>
        servicesOf(entity.domain).length > 0 && !entity.category && !isPrivate(entity) && sight(entity);
      const { entities, unmatched } = index.find(text, admits);
      const isSure = hasCue('command', text) || unmatched.length < text.split(' ').length;
      if (entities.length === 0 || !isSure) return undefined;
      const rowsOf = (some: Entity[]): string =>
        JSON.stringify(some.map(({ id, name, areaId }) => ({ id, name, area: index.ontology.areaName(areaId) })));
      if (entities.length <= MAX_DEVICES)
        return { text: `Devices that may be meant: ${rowsOf(entities)}`, namesDevices: true };
      // Part of a longer list must not pass for the whole.
      const own = entities.filter(({ areaId }) => areaId && areaId === person.room);
      const hint =
        own.length > 0 && own.length <= MAX_DEVICES
          ? `they mean their own room's: ${rowsOf(own)}`
          : 'call ask_user to learn which.';
      return { text: `Many devices fit. Unless the message asks for all, ${hint}`, namesDevices: true };
    },
  };
}

function mayBeOrder(text: string): boolean {
  if (hasCue('command', text)) return true;
  return text.split(' ').length <= MAX_BARE_WORDS && !asksForNoAction(text) && !hasCue('question', text);
}
