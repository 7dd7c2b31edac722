import type { Entity } from '../../core/home.ts';
import { keyOf } from '../../language/words.ts';
import { kindOf } from '../kinds/index.ts';
import type { Call } from '../kinds/kind.ts';
import { call, listed } from '../kinds/parts/services.ts';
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

/** One of the things that a device can be set to by name: a source, a preset, an option, an alarm's mode. */
export interface Choice {
  name: string;
  /** Which of the device's lists holds it. */
  list: string;
  /** The attribute of the ontology by which people name that list. */
  about: string;
  /** What picks it. */
  call: Call;
}

export function choicesOf(entity: Entity): Choice[] {
  const { fields = {}, services = {}, modes = {} } = kindOf(entity.domain);
  const own = Object.entries(fields).flatMap(([list, { choices, about }]) => {
    if (!choices || !about) return [];
    const service = Object.keys(services).find((name) => services[name]?.needs?.includes(list)) ?? 'turn_on';
    return listed(entity, choices).map((name) => ({
      name,
      list,
      about,
      call: call(service, { [list]: name }),
    }));
  });
  const fixed = Object.entries(modes).map(([name, service]) => ({
    name,
    list: 'mode',
    about: 'preset',
    call: call(service),
  }));
  return [...own, ...fixed];
}

/** The entity's choices that a text names. A source called "TV" is not named by every mention of the TV. */
export function choicesIn(text: string, entity: Entity): Choice[] {
  const [said, ownName] = [` ${keyOf(text)} `, ` ${keyOf(entity.name)} `];
  return choicesOf(entity).filter(({ name }) =>
    waysToSay(name).some((way) => said.includes(` ${way} `) && !ownName.includes(` ${way} `)),
  );
}
