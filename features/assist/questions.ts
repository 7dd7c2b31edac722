import type { Query } from '../../agent/resolver/query.ts';
import type { Read } from '../../agent/resolver/reads.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { onePerRoom } from '../../home/ontology/rooms.ts';
import type { Intent } from './recognise.ts';
import { areasOf, targetsOf } from './targets.ts';

function reading(things: { id: string }[], query: Query, ofRooms = false): Read | undefined {
  const args = { entity_ids: things.map(({ id }) => id), attribute: query.attribute, limit: things.length };
  return things.length > 0 ? { query, ofRooms, actions: [{ name: 'data_query', args }] } : undefined;
}

/** The read that answers an intent. Undefined if it is no question, or there is nothing to read. */
export function readFor(intent: Intent, situation: Situation): Read | undefined {
  switch (intent.name) {
    case 'HassGetState':
      return stateOf(intent, situation);
    case 'HassClimateGetTemperature':
      return temperatureOf(intent, situation);
    case 'HassGetWeather':
      return reading(targetsOf(intent, situation, ['weather']), { ask: 'what' });
    default:
      return undefined;
  }
}

/** Assist does not say whether "any", "all", "which" or "how many" was asked. Naming the devices answers each. */
function stateOf(intent: Intent, situation: Situation): Read | undefined {
  const found = targetsOf(intent, situation);
  const { state } = intent.slots;
  return reading(found, state && found.length > 1 ? { ask: 'count', state } : { ask: 'what' });
}

function temperatureOf(intent: Intent, situation: Situation): Read | undefined {
  const { ontology, sight, now } = situation;
  const { name, area, floor } = intent.slots;
  const query: Query = { ask: 'what', attribute: 'temperature' };
  if (name) return reading(targetsOf(intent, situation), query);
  const areas = areasOf(intent, situation);
  const thermometers = ontology
    .having('attribute=temperature')
    .filter(
      ({ id, areaId }) => ontology.seen(id, sight) && (!(area ?? floor) || areas.includes(areaId ?? '')),
    );
  return (
    reading(onePerRoom(ontology, thermometers, 'temperature', now), query, true) ??
    reading(targetsOf(intent, situation, ['climate']), query)
  );
}
