import type { Person } from '../../core/person.ts';
import type { Rule } from '../../core/policy/rule.ts';
import { isAbout } from '../../core/policy/window.ts';
import { describePerson, describeRule } from '../../core/policy/wording.ts';
import { t } from '../../core/translate.ts';
import { wordingFor } from '../../mcp/servers/household/define.ts';
import { changeOf } from '../../mcp/servers/household/people.ts';
import { bullets, type Command, paragraphs } from './admin.ts';

/** A rule that hides something would give it away by being listed. */
function isShown({ effect, action }: Rule, person: Person): boolean {
  return person.role === 'admin' || effect !== 'deny' || (action !== 'read' && action !== 'use');
}

export const me: Command = async (_args, { turn: { person, language } }, deps) => {
  const wording = await wordingFor(deps, language);
  const lines = (await deps.household.rules.load()).rules
    .filter((rule) => isAbout(rule, person) && isShown(rule, person))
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
  return { text: t(person.language ?? turn.language, 'household:languageSet') };
};
