import { z } from 'zod';
import type { Home } from '../../core/home.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import { type Role, roles } from '../../core/person.ts';
import { t } from '../../core/translate.ts';
import type { Meant } from './lookup.ts';
import type { Grant } from './rule.ts';
import { accessTerms, end, grantOf, words } from './terms.ts';
import { readEnd } from './times.ts';
import { HouseholdError } from './vocabulary.ts';
import { describeEnd, describeGrant, readBackNotes, type Wording } from './wording.ts';

export interface InviteTerms {
  role: Role;
  /** What the household calls the person. Their Telegram name if null. */
  name: string | null;
  grants: Grant[];
  /** When the person's access ends, in epoch milliseconds. */
  accessUntil: number | null;
}

/** A guest whom nobody remembers to remove should not keep a key for good. */
const GUEST_STAY = '90d';

export const MAX_NAME = 60;
export const personName = words.max(MAX_NAME);

export const inviteRequest = z.object({
  role: z.enum(roles).default('guest'),
  name: personName.optional().describe('Such as "Cleaner"'),
  ...accessTerms.shape,
  what: accessTerms.shape.what.optional(),
  until: end.optional(),
});
export type InviteRequest = z.infer<typeof inviteRequest>;

export function inviteTermsOf(request: InviteRequest, home: Home, now: number, meant?: Meant): InviteTerms {
  const { role, name, what, where, action, days, hours, until } = request;
  if (!what && (where || action || days?.length || hours)) throw new HouseholdError('grant');
  const stay = until ?? (role === 'guest' ? GUEST_STAY : undefined);
  return {
    role,
    name: name ?? null,
    grants: what ? [grantOf('allow', { ...request, what }, home, meant)] : [],
    accessUntil: stay ? readEnd(stay, now, home.timeZone) : null,
  };
}

export function describeInvite({ role, name, grants, accessUntil }: InviteTerms, wording: Wording): string {
  const { language } = wording;
  const who = name ? escapeMarkdown(name) : t(language, 'household:invite.they');
  return [
    t(language, name ? 'household:invite.named' : 'household:invite.unnamed', {
      name: name ?? '',
      role: t(language, `household:asRole.${role}`),
    }),
    ...grants.flatMap((grant) => [
      describeGrant(grant, who, wording),
      ...readBackNotes(grant, role, wording),
    ]),
    role === 'guest' &&
      t(language, grants.length > 0 ? 'household:invite.onlyThat' : 'household:invite.nothingYet'),
    accessUntil && t(language, 'household:invite.until', { end: describeEnd(accessUntil, wording) }),
  ]
    .filter(Boolean)
    .join('\n');
}
