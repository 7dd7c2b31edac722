import { locatePhrase } from '../../../agent/resolver/plan.ts';
import type { Ambiguous, Situation } from '../../../agent/resolver/situation.ts';
import { readingOf } from '../../../home/conditions.ts';
import { statesMeant } from '../../../home/kinds/states.ts';
import type { Thing } from '../../../home/ontology/ontology.ts';
import { readsRoom } from '../../../home/ontology/rooms.ts';
import { numberIn } from '../../../language/numbers.ts';
import type { Phrasing } from './phrasing.ts';

/** As the plan tools take it. */
export interface TestArgs {
  entity_id: string;
  state?: string;
  above?: number;
  below?: number;
}

/** Chinese has one word for on and open, and one for off and closed. */
const ALSO: Record<string, string> = { open: 'on', closed: 'off' };
/** A sensor knows better than a switch whether something is running or open. */
const TRUST = ['binary_sensor', 'cover', 'sensor'];

/** Reads "the washer finishes" or "书房温度低于18度" as a test of exactly one entity. */
export function testIn(
  text: string,
  phrasing: Phrasing,
  situation: Situation,
): TestArgs | Ambiguous | undefined {
  const groups = phrasing.match(phrasing.file.tests, text.trim());
  if (!groups?.thing) return undefined;
  const word = groups.state && phrasing.lookUp(phrasing.file.states, groups.state);
  const value = Number(groups.value ?? Number.NaN) || numberIn(groups.value);
  const testOf = ({ id }: Thing): TestArgs | undefined => {
    const entity = situation.ontology.home.entities.get(id);
    if (!entity) return undefined;
    if (word) {
      const state = [word, ALSO[word] ?? word].find((each) => statesMeant(each, entity));
      return state ? { entity_id: id, state } : undefined;
    }
    const measures =
      value !== undefined && (readingOf(entity) !== undefined || entity.attributes.unit_of_measurement);
    return measures ? { entity_id: id, [groups.above ? 'above' : 'below']: value } : undefined;
  };
  const rank = (thing: Thing): number | undefined => {
    const test = testOf(thing);
    const fits = word ? test?.state === word : readsRoom(thing);
    // In "the study drops below 17", a room stands for its temperature.
    const isLikeliest = word || thing.attributes.includes('temperature');
    return test && (fits ? 0 : 2) + (TRUST.includes(thing.domain) ? 0 : 1) + (isLikeliest ? 0 : 0.5);
  };
  const found = locatePhrase(groups.thing, situation, rank);
  if (found.kind === 'miss') return undefined;
  if (found.kind === 'ambiguous') return found;
  const [thing, ...others] = found.things;
  return thing && others.length === 0 ? testOf(thing) : undefined;
}
