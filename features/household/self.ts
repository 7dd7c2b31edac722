import { bullets, paragraphs } from '../../agent/reply/lists.ts';
import type { Home } from '../../core/home.ts';
import { languageOfTag, messageLanguages, ownName } from '../../core/language.ts';
import { t } from '../../core/translate.ts';
import { decideRead } from '../../home/policy/decide.ts';
import type { Rule } from '../../home/policy/rule.ts';
import { isAbout, type Standing, standingOf } from '../../home/policy/window.ts';
import { describePerson, describeRule } from '../../home/policy/wording.ts';
import type { Command } from './admin.ts';
import { wordingFor } from './tools/define.ts';
import { changeOf } from './tools/people.ts';

/** Listing a restriction must not give away what it hides. */
function isShown({ effect, action, target }: Rule, standing: Standing, home: Home): boolean {
  if (standing.person.role === 'admin' || effect === 'allow') return true;
  const entity = home.entities.get(target.entity ?? '');
  if (entity) return decideRead(standing, entity, home).effect === 'allow';
  return effect === 'ask' || (action !== 'read' && action !== 'use');
}

export const me: Command = async (_args, { turn: { person, language } }, deps) => {
  const wording = await wordingFor(deps, language);
  const { rules } = await deps.household.rules.load();
  const standing = standingOf(person, rules, deps.clock.now(), deps.home.timeZone);
  const lines = rules
    .filter((rule) => isAbout(rule, person) && isShown(rule, standing, deps.home))
    .filter(({ expiresAt }) => expiresAt === undefined || expiresAt > deps.clock.now())
    .map((rule) => describeRule(rule, wording));
  return {
    text: paragraphs(
      describePerson(person, wording),
      t(language, `household:me.${person.role}`),
      bullets(lines),
    ),
    private: true,
  };
};

export const room: Command = async (args, { turn: { person, language } }, { household, home, clock }) => {
  const id = args
    ? (await household.change(person.id, changeOf({ room: args }, home, clock.now()))).room
    : person.room;
  const name = home.areas.get(id ?? '')?.name;
  return { text: name ? t(language, 'household:room.is', { name }) : t(language, 'household:room.none') };
};

export const language: Command = async (args, { turn }, { household, home, clock }) => {
  if (!args) return { text: t(turn.language, 'household:usage.language') };
  const person = await household.change(turn.person.id, changeOf({ language: args }, home, clock.now()));
  // The conversation keeps the language of its last turn.
  turn.language = languageOfTag(person.language) ?? turn.language;
  const key = messageLanguages.includes(turn.language) ? 'languageSet' : 'languageUntranslated';
  return { text: t(turn.language, `household:${key}`, { name: ownName(person.language ?? turn.language) }) };
};
