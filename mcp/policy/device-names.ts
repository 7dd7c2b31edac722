import type { Entity } from '../../core/home.ts';
import type { Ontology } from '../../home/ontology/ontology.ts';
import { findEntity } from '../../home/policy/lookup.ts';
import type { RuleAction } from '../../home/policy/rule.ts';
import { keyOf } from '../../language/words.ts';
import { searchOf } from '../servers/home-assistant/search.ts';

/** The entities that fit every word of a text, in any language. For the operator, who sees them all. */
export function entitiesMeant(ontology: Ontology, text: string): Entity[] {
  const { entities, unmatched } = searchOf(ontology).find(text, ({ exposed }) => exposed);
  return unmatched.length === 0 ? entities : [];
}

/** By a name that the household taught, by its name in Home Assistant, or in other words. */
export function entityCalled(ontology: Ontology, text: string, action: RuleAction | undefined): Entity {
  const taught = ontology.thingNames
    .get(text)
    .find(({ thing }) => ontology.aliasesOf('entity', thing.id).some((name) => keyOf(name) === keyOf(text)));
  return findEntity(ontology.home, taught?.thing.id ?? text, action, entitiesMeant(ontology, text));
}
