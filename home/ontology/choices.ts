import type { Entity } from '../../core/home.ts';
import { keyOf } from '../../language/words.ts';
import { kindOf } from '../kinds/index.ts';
import { listed } from '../kinds/parts/services.ts';
import { phrasesFor, vocabularies } from '../vocabulary.ts';

const ids = new Set([...vocabularies.values()].flatMap(({ choices }) => Object.keys(choices)));
const synonyms = new Map(
  [...ids].flatMap((id) => {
    const phrases = phrasesFor('choices', id).map(keyOf);
    return phrases.map((phrase) => [phrase, phrases] as const);
  }),
);
/** "Mode" and 模式, which may follow a choice or be left out. */
const SUFFIXES = phrasesFor('attributes', 'preset').map(keyOf);

/** Every way to say a choice, in any language: "sleep" is also 睡眠模式. */
export function waysToSay(option: string): string[] {
  const key = keyOf(option);
  const suffix = SUFFIXES.find((each) => key.endsWith(` ${each}`));
  const bare = suffix ? key.slice(0, -suffix.length - 1) : key;
  return [key, ...(synonyms.get(bare) ?? [bare])];
}

/** The option that was said. Its own spelling comes before a synonym. */
export function choiceAmong(options: string[], said: string): string | undefined {
  const key = keyOf(said);
  return (
    options.find((option) => keyOf(option) === key) ??
    options.find((option) => waysToSay(option).includes(key))
  );
}

/** The choices of an entity that people may ask for by name. */
export function choicesOf(entity: Entity): string[] {
  return Object.values(kindOf(entity.domain).fields ?? {}).flatMap(({ choices, about }) =>
    choices && about ? listed(entity, choices) : [],
  );
}
