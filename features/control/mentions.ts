import { asksForNoAction, hasCue } from '../../agent/cues.ts';
import type { Feature } from '../../agent/feature.ts';
import type { Entity } from '../../core/home.ts';
import type { Rights } from '../../core/rights.ts';
import { servicesOf } from '../../home/actions/services.ts';
import type { Ontology } from '../../home/ontology/ontology.ts';
import { isPrivate } from '../../mcp/servers/home-assistant/rows.ts';
import type { EntitySearch } from '../../mcp/servers/home-assistant/search.ts';
import { usageOf } from '../../mcp/servers/home-assistant/tools/call-service.ts';

const MAX_DEVICES = 6;
const MAX_CHARS = 200;
/** "Next song" is an order without a verb. Anything longer has one. */
const MAX_BARE_WORDS = 3;
/** These tell no service from another. "On" is as often a place, and `turn_on` leads `turn_off` anyway. */
const COMMON_WORDS = new Set(['turn', 'set', 'on', 'to', 'also', 'media']);
const SEVERAL =
  'If all are meant, entity_id is the list of all their ids. If one is meant and the message does not say which, call ask_user.';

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
      const { entities, isGuess } = index.find(text, admits);
      // "Book a flight" is one letter from every light, and "follow-up" shares a word with the script Wake Up.
      if (entities.length === 0 || isGuess) return undefined;
      return { text: hintAt(entities, text, person.room, index.ontology), namesDevices: true };
    },
  };
}

function hintAt(entities: Entity[], text: string, room: string | null, ontology: Ontology): string {
  if (entities.length <= MAX_DEVICES) return `Devices that fit: ${described(entities, text, ontology)}`;
  // Part of a longer list must not pass for the whole.
  const own = entities.filter(({ areaId }) => areaId && areaId === room);
  const advice =
    own.length > 0 && own.length <= MAX_DEVICES
      ? `they mean their own room's: ${described(own, text, ontology)}`
      : 'call ask_user to learn which.';
  return `Many devices fit. Unless the message asks for all, ${advice}`;
}

/** The services are in the tool's description too, but a small model heeds only what stands near the message. */
function described(entities: Entity[], text: string, { home }: Ontology): string {
  const rows = entities.map(({ id, name, areaId }) => {
    const area = home.areas.get(areaId ?? '');
    const floor = entities.length > 1 ? home.floors.get(area?.floorId ?? '')?.name : undefined;
    return { id, name, area: area && !name.includes(area.name) ? area.name : undefined, floor };
  });
  const usages = [...new Set(entities.map(({ domain }) => domain))].map(
    (domain) =>
      `call_service with domain ${domain} has the services: ${likeliestFirst(domain, text).join(', ')}`,
  );
  const several = entities.length > 1 ? [SEVERAL] : [];
  return [JSON.stringify(rows), ...usages, ...several].join('\n');
}

/** A small model that is unsure takes the first, so those that share a word with the message lead. */
function likeliestFirst(domain: string, text: string): string[] {
  const words = (of: string): string[] => of.toLowerCase().match(/[a-z]+/g) ?? [];
  const said = new Set(words(text).filter((word) => !COMMON_WORDS.has(word) && word !== domain));
  const shared = (usage: string): number => Number(words(usage).some((word) => said.has(word)));
  return usageOf(domain).sort((a, b) => shared(b) - shared(a));
}

function mayBeOrder(text: string): boolean {
  if (hasCue('command', text)) return true;
  return text.split(' ').length <= MAX_BARE_WORDS && !asksForNoAction(text) && !hasCue('question', text);
}
