import { carryOut } from '../../agent/carry-out.ts';
import type { Handled, Scope } from '../../agent/feature.ts';
import { bullets, paragraphs } from '../../agent/reply/lists.ts';
import type { Entity } from '../../core/home.ts';
import { derivedId } from '../../core/ids.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import { hasExpired, operator } from '../../core/person.ts';
import type { Reply } from '../../core/reply.ts';
import { label, listOf, t } from '../../core/translate.ts';
import { wayIn } from '../../home/policy/classes.ts';
import { inviteTermsOf, MAX_NAME } from '../../home/policy/invitation.ts';
import { findEntity, findRole, pinPerson } from '../../home/policy/lookup.ts';
import { HouseholdError, isKeyword, meaningOf } from '../../home/policy/vocabulary.ts';
import { isSupposedWayIn } from '../../home/policy/ways-in.ts';
import { describePerson, describeRule } from '../../home/policy/wording.ts';
import { parseInvite, parseRule, partsOf, splitWord } from './parse.ts';
import { type HouseholdDeps, wordingFor } from './tools/define.ts';
import { inviteNotice, WITHDRAW_BUTTON } from './tools/people.ts';

export type Command = (args: string, scope: Scope, deps: HouseholdDeps) => Promise<Handled>;

const PERSON_FIELDS = ['role', 'name', 'room', 'language', 'until'];

function usage({ turn }: Scope, command: string): Reply {
  return { text: t(turn.language, `household:usage.${command}`) };
}

/** The tool reads the change back, and the loop asks for the admin's tap. */
function propose(scope: Scope, name: string, args: unknown): Promise<Reply> {
  return carryOut(scope, { name, args });
}

/** Words that are not in the command's form may still be clear to the model. */
function toModel(scope: Scope, command: string, args: string): Handled {
  const text = label(scope.turn.language, `household:handoff.${command}`, { args });
  return { handoff: true, text, fallback: usage(scope, command) };
}

export const invite: Command = async (args, scope, deps) => {
  if (!args) return usage(scope, 'invite');
  const request = parseInvite(args);
  if (!request) return toModel(scope, 'invite', args);
  const { id, person, language } = scope.turn;
  const now = deps.clock.now();
  const issued = await deps.household.invite(
    derivedId(id),
    inviteTermsOf(request, deps.home, now, deps.meant),
    person,
    now,
  );
  return inviteNotice(issued, await wordingFor(deps, language));
};

async function listPeople({ turn: { language } }: Scope, deps: HouseholdDeps): Promise<Reply> {
  const now = deps.clock.now();
  const wording = await wordingFor(deps, language);
  const lines = wording.people
    .filter(({ id }) => id !== operator.id)
    .map(
      (person) =>
        describePerson(person, wording) +
        (hasExpired(person, now) ? t(language, 'household:people.ended') : ''),
    );
  const invites = await deps.household.invites.open(now);
  return {
    text: paragraphs(
      bullets(lines) || t(language, 'household:people.none'),
      invites.length > 0 && t(language, 'household:people.invites', { count: invites.length }),
      t(language, 'household:usage.people'),
    ),
    buttons: invites.slice(0, 20).map(({ id, name, role }) => [
      {
        label: label(language, 'household:people.withdraw', {
          name: name ?? label(language, `policy:role.${role}`),
        }),
        data: `${WITHDRAW_BUTTON}:${id}`,
      },
    ]),
  };
}

export const people: Command = async (args, scope, deps) => {
  if (!args) return listPeople(scope, deps);
  const [word, rest] = splitWord(args);
  const everyone = await deps.household.people.list();
  if (isKeyword('remove', word) && rest)
    return propose(scope, 'remove_person', { person: pinPerson(everyone, rest) });
  const field = PERSON_FIELDS.find((name) => isKeyword(name, word));
  const parts = partsOf(rest);
  const [who = '', value] = parts.length === 2 ? parts : splitWord(rest);
  if (!field || !value) return usage(scope, 'people');
  if (value.length > MAX_NAME) throw new HouseholdError('long', { max: MAX_NAME });
  const person = pinPerson(everyone, who);
  return propose(scope, 'change_person', { person, [field]: field === 'role' ? findRole(value) : value });
};

async function listRules({ turn: { language } }: Scope, deps: HouseholdDeps): Promise<Reply> {
  const wording = await wordingFor(deps, language);
  const lines = (await deps.household.rules.load()).rules
    .filter(({ expiresAt }) => expiresAt === undefined || expiresAt > deps.clock.now())
    .map((rule) => t(language, 'policy:basis.rule', { id: rule.id, rule: describeRule(rule, wording) }));
  return {
    text: paragraphs(
      bullets(lines) || t(language, 'household:rule.none'),
      t(language, 'household:rule.defaults'),
      t(language, 'household:usage.rules'),
    ),
  };
}

export const rules: Command = async (args, scope, deps) => {
  if (!args) return listRules(scope, deps);
  const [word, rest] = splitWord(args);
  if (isKeyword('remove', word)) {
    const id = /^#?(\d{1,9})$/.exec(rest.normalize('NFKC'))?.[1];
    return id ? propose(scope, 'remove_rule', { id: Number(id) }) : usage(scope, 'rules');
  }
  const text = isKeyword('add', word) ? rest : meaningOf('effects', word) && args;
  if (!text) return usage(scope, 'rules');
  const terms = parseRule(text);
  if (!terms) return toModel(scope, 'rules', text);
  return propose(scope, 'add_rule', {
    ...terms,
    who: pinPerson(await deps.household.people.list(), terms.who),
  });
};

export const protect: Command = async (args, scope, { household, home, meant }) => {
  const { language } = scope.turn;
  if (!args) {
    const { protectedIds } = await household.rules.load();
    const names = [...protectedIds].map((id) => escapeMarkdown(home.entities.get(id)?.name ?? id));
    const key = names.length > 0 ? 'household:protect.list' : 'household:protect.none';
    return {
      text: paragraphs(t(language, key, { names: listOf(language, names) }), usage(scope, 'protect').text),
    };
  }
  const [word, rest] = splitWord(args);
  if (isKeyword('remove', word) && rest)
    return propose(scope, 'protect_device', { device: rest, protected: false });
  const { id, name } = findEntity(home, args, 'use', meant(args));
  await household.rules.setProtected(id, true);
  return { text: t(language, 'household:protect.done', { name }) };
};

export const entrances: Command = async (args, scope, { household, home }) => {
  const { language } = scope.turn;
  const [word, device] = splitWord(args);
  const isAdding = isKeyword('add', word);
  if (device && (isAdding || isKeyword('remove', word)))
    return propose(scope, 'mark_way_in', { device, is_way_in: isAdding });
  if (args) return usage(scope, 'entrances');
  const { waysIn } = await household.rules.load();
  const section = (key: string, belongs: (entity: Entity) => unknown): string | false => {
    const names = [...home.entities.values()].filter(belongs).map(({ name }) => escapeMarkdown(name));
    return names.length > 0 && t(language, `household:entrances.${key}`, { names: listOf(language, names) });
  };
  return {
    text: paragraphs(
      section('classed', wayIn),
      section('supposed', (entity) => isSupposedWayIn(entity, waysIn)),
      section('ordinary', ({ id }) => waysIn.get(id) === false),
      usage(scope, 'entrances').text,
    ),
  };
};
