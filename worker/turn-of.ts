import {
  DEFAULT_LANGUAGE,
  detectLanguage,
  languageOfTag,
  languageOfText,
  languages,
} from '../core/language.ts';
import { hasExpired, type Person } from '../core/person.ts';
import type { Turn } from '../core/turn.ts';
import type { Claim } from '../db/lease.ts';

/** The person's own language, else the home's, unless what they wrote is clearly in another. */
function languageOf({ input, person, language: last }: Claim, ofHome: string | undefined): string {
  const own = languageOfTag(person?.language) ?? languageOfTag(ofHome) ?? DEFAULT_LANGUAGE;
  // A switch lasts only between languages that Hearth can tell apart, and any word of their own ends it.
  const isBack = person?.language && input.kind === 'message' && detectLanguage(input.text) === own;
  const usual = last && !isBack && languages.includes(last) && languages.includes(own) ? last : own;
  if (input.kind === 'message') return input.spoken?.language ?? languageOfText(input.text, usual);
  const written = input.kind === 'command' ? languageOfText(input.args, usual) : usual;
  // A command's keywords are English for everybody.
  return written === DEFAULT_LANGUAGE && own !== DEFAULT_LANGUAGE ? usual : written;
}

export function turnOf(claim: Claim, now: number, homeLanguage: string | undefined): Turn {
  const { lease, conversation, input, sentAt, attempt } = claim;
  const stored = personAt(claim, now);
  const person =
    input.kind === 'message' && input.spoken?.room ? { ...stored, room: input.spoken.room } : stored;
  return {
    id: lease.turnId,
    fence: lease.fence,
    conversation,
    person,
    input,
    language: languageOf(claim, homeLanguage),
    sentAt,
    attempt,
    startedAt: now,
  };
}

/** Someone whose access has ended counts as an expired guest, so that a timed action of theirs can still end. */
function personAt({ person, conversation: { personId } }: Claim, now: number): Person {
  if (!person)
    return { id: personId, name: personId, role: 'guest', language: null, room: null, expiresAt: 0 };
  return hasExpired(person, now) ? { ...person, role: 'guest' } : person;
}
