import type { Thing } from '../../home/ontology/ontology.ts';
import type { ConditionWords } from '../../language/conditionals.ts';
import { keyOf } from '../../language/words.ts';
import { locatePhrase } from './plan.ts';
import type { Situation } from './situation.ts';
import type { ReadCondition } from './statements.ts';

type PeopleWords = ConditionWords['people'];

/** Where one person is: "I get home", "she is out", "Mum leaves work". */
export function whereaboutsIn(
  text: string,
  words: PeopleWords,
  situation: Situation,
): ReadCondition | undefined {
  for (const way of ['home', 'away', 'at', 'left'] as const) {
    const { who, place } = words[way].exec(text)?.groups ?? {};
    const state = place ? zoneOf(place, words, situation) : way;
    const person = who !== undefined && state && personOf(who, words, situation);
    if (!person) continue;
    const test = { entity_id: person.id, state };
    return { kind: 'sure', condition: way === 'left' ? { not: test } : test, things: [person] };
  }
  return undefined;
}

function personOf(who: string, { self, other }: PeopleWords, situation: Situation): Thing | undefined {
  const { speaker = '', focus, ontology, sight } = situation;
  const people = peopleIn(situation);
  if (self.test(who))
    return (
      people.find(({ name }) => keyOf(name) === keyOf(speaker)) ??
      ontology.things.get(sight.self?.()?.id ?? '')
    );
  if (other.test(who)) return only(people.filter(({ id }) => focus?.ids.includes(id)));
  const found = locatePhrase(who, { ...situation, focus: undefined, picks: [] });
  return found.kind === 'sure' ? people.find((person) => person === only(found.things)) : undefined;
}

function peopleIn({ ontology, sight }: Situation): Thing[] {
  return [...ontology.things.values()].filter(({ id, domain }) => {
    const entity = domain === 'person' && ontology.home.entities.get(id);
    return entity && sight(entity);
  });
}

/** A person's state is the name of the zone that they are in. */
function zoneOf(place: string, { zones }: PeopleWords, { ontology, sight }: Situation): string | undefined {
  const usual = Object.values(zones).find((pattern) => pattern.test(place));
  return [...ontology.home.entities.values()]
    .flatMap((entity) => {
      if (entity.domain === 'zone') return entity.id === 'zone.home' ? [] : entity.name;
      return entity.domain === 'person' && sight(entity) ? entity.state : [];
    })
    .find((name) => keyOf(name) === keyOf(place) || usual?.test(name));
}

function only(things: Thing[]): Thing | undefined {
  return things.length === 1 ? things[0] : undefined;
}
