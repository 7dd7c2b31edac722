import { z } from 'zod';
import type { Home } from '../../../core/home.ts';
import { derivedId } from '../../../core/ids.ts';
import { roles } from '../../../core/person.ts';
import type { Tool } from '../../../core/tool-server.ts';
import type { Notice } from '../../../core/tools.ts';
import { label, t } from '../../../core/translate.ts';
import { changed, type IssuedInvite, type PersonChange } from '../../../db/household.ts';
import { describeInvite, inviteRequest, inviteTermsOf, personName } from '../../../home/policy/invitation.ts';
import { findArea, findPerson } from '../../../home/policy/lookup.ts';
import { end, words } from '../../../home/policy/terms.ts';
import { readEnd } from '../../../home/policy/times.ts';
import { HouseholdError, isKeyword, languageNamed } from '../../../home/policy/vocabulary.ts';
import { describeEnd, describePerson, type Wording } from '../../../home/policy/wording.ts';
import { confirmedTool, type HouseholdDeps, wordingFor } from './define.ts';

export const WITHDRAW_BUTTON = 'uninvite';

/** An invite that was approved has its terms on the approval, just above. */
export function inviteNotice(invite: IssuedInvite, wording: Wording, { withTerms = true } = {}): Notice {
  const { language } = wording;
  const { id, link, code, expiresAt } = invite;
  const end = describeEnd(expiresAt, wording);
  const how = link
    ? t(language, 'household:invite.link', { link, end })
    : t(language, 'household:invite.code', { code, end });
  return {
    text: withTerms ? `${describeInvite(invite, wording)}\n\n${how}` : how,
    buttons: [[{ label: label(language, 'household:invite.withdraw'), data: `${WITHDRAW_BUTTON}:${id}` }]],
    private: true,
  };
}

const changeRequest = z.object({
  person: words.describe('Name or id'),
  role: z.enum(roles).optional(),
  name: personName.optional(),
  room: words.optional().describe('An area, or "none"'),
  language: words.optional(),
  until: end.optional(),
});

export function changeOf(
  request: Omit<z.infer<typeof changeRequest>, 'person'>,
  home: Home,
  now: number,
): PersonChange {
  const { role, name, room, language, until } = request;
  const change: PersonChange = {
    ...(role && { role }),
    ...(name && { name }),
    ...(room && { room: isKeyword('none', room) ? null : findArea(home, room).id }),
    ...(language && { language: languageNamed(language) }),
    ...(until && { expiresAt: readEnd(until, now, home.timeZone) }),
  };
  if (Object.keys(change).length === 0) throw new HouseholdError('no_change');
  return change;
}

export function peopleTools(deps: HouseholdDeps): Tool[] {
  const { household, home, clock } = deps;
  return [
    confirmedTool({
      name: 'invite_person',
      description:
        'Make an invite link for a newcomer, such as a cleaner or visitor, with what they may use and when. The admin confirms, then gets the link.',
      input: inviteRequest,
      async propose(request, { language, person, turnId, callId }) {
        const wording = await wordingFor(deps, language);
        const terms = inviteTermsOf(request, home, clock.now(), deps.meant);
        return {
          summary: describeInvite(terms, wording),
          async apply() {
            const invite = await household.invite(derivedId(turnId, callId), terms, person, clock.now());
            // The code is a key to the house, so it goes in the notice and never to the model.
            return {
              data: { invited: true, link: 'shown to the admin' },
              notice: inviteNotice(invite, wording, { withTerms: false }),
            };
          },
        };
      },
    }),
    confirmedTool({
      name: 'change_person',
      description: "Change someone's role, name, own room, language or end of access. The admin confirms.",
      input: changeRequest,
      async propose(request, { language, person: writer }) {
        const wording = await wordingFor(deps, language);
        const person = findPerson(wording.people, request.person, writer);
        const change = changeOf(request, home, clock.now());
        await household.check(person.id, change);
        const before = describePerson(person, wording);
        const after = describePerson(changed(person, change), wording);
        return {
          summary: t(language, 'household:person.change', { before, after }),
          async apply() {
            await household.change(person.id, change);
            return {
              data: { changed: person.id },
              notice: { text: t(language, 'household:person.changed', { after }) },
            };
          },
        };
      },
    }),
    confirmedTool({
      name: 'remove_person',
      description: 'Remove someone from the household, with their rules. The admin confirms.',
      input: changeRequest.pick({ person: true }),
      async propose(request, { language, person: writer }) {
        const { id, name } = findPerson(await household.people.list(), request.person, writer);
        await household.check(id, 'remove');
        return {
          summary: t(language, 'household:person.remove', { name }),
          async apply() {
            await household.remove(id);
            return {
              data: { removed: id },
              notice: { text: t(language, 'household:person.removed', { name }) },
            };
          },
        };
      },
    }),
  ];
}
