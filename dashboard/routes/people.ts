import { newId } from '../../core/ids.ts';
import { messageLanguages, ownName } from '../../core/language.ts';
import { plainText } from '../../core/markdown.ts';
import { operator } from '../../core/person.ts';
import { Household } from '../../db/household.ts';
import type { Invite } from '../../db/invites.ts';
import { describeInvite, inviteTermsOf } from '../../home/policy/invitation.ts';
import { findArea } from '../../home/policy/lookup.ts';
import { languageNamed } from '../../home/policy/vocabulary.ts';
import type { Wording } from '../../home/policy/wording.ts';
import type { DashboardContext } from '../context.ts';
import type { OpenInvite } from '../contract/index.ts';
import { notFound } from '../errors.ts';
import type { Handlers } from '../handlers.ts';
import { wordingOf } from './wording.ts';

function inviteOf(invite: Invite, wording: Wording): OpenInvite {
  const { id, role, name, expiresAt, accessUntil } = invite;
  return { id, role, name, expiresAt, accessUntil, text: plainText(describeInvite(invite, wording)) };
}

type Names =
  'listPeople' | 'changePerson' | 'removePerson' | 'listInvites' | 'createInvite' | 'withdrawInvite';

export function peopleHandlers(context: DashboardContext): Handlers<Names> {
  const { storage, clock, workspace } = context;
  const household = new Household(storage.db, storage.bus);
  const { people, invites } = household;
  return {
    async listPeople({ language }) {
      const { home, people: everyone } = await wordingOf(context, language);
      const isFixed = async (id: string): Promise<boolean> => id === operator.id || people.isConfigured(id);
      return {
        people: await Promise.all(everyone.map(async (each) => ({ ...each, fixed: await isFixed(each.id) }))),
        rooms: [...home.areas.values()].map(({ id, name }) => ({ id, name })),
        languages: messageLanguages.map((id) => ({ id, name: ownName(id) })),
      };
    },
    async changePerson({ id, body }) {
      if (!(await people.find(id))) throw notFound('person');
      await household.change(id, {
        ...body,
        ...(body.room && { room: findArea((await workspace()).home, body.room).id }),
        ...(body.language && { language: languageNamed(body.language) }),
      });
      return { ok: true };
    },
    async removePerson({ id }) {
      if (!(await people.find(id))) throw notFound('person');
      await household.remove(id);
      return { ok: true };
    },
    async listInvites({ language }) {
      const wording = await wordingOf(context, language);
      return { invites: (await invites.open(clock.now())).map((invite) => inviteOf(invite, wording)) };
    },
    async createInvite({ body, language }) {
      const wording = await wordingOf(context, language);
      const terms = inviteTermsOf(body, wording.home, clock.now());
      const invite = await household.invite(newId(), terms, operator, clock.now());
      return { ...inviteOf(invite, wording), code: invite.code, link: invite.link ?? null };
    },
    async withdrawInvite({ id }) {
      if (!(await invites.withdraw(id))) throw notFound('invite');
      return { ok: true };
    },
  };
}
