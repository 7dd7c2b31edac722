import { DEFAULT_LANGUAGE, detectLanguage, languageOfTag } from '../core/language.ts';
import { hasExpired, type Person } from '../core/person.ts';
import type { Input, Turn } from '../core/turn.ts';
import type { Claim } from '../db/lease.ts';

export function languageShown(input: Input): string | undefined {
  if (input.kind === 'message') return input.spoken?.language ?? detectLanguage(input.text);
  return input.kind === 'command' ? detectLanguage(input.args) : undefined;
}

export function turnOf(claim: Claim, now: number): Turn {
  const { lease, conversation, input, sentAt, attempt } = claim;
  const stored = personAt(claim, now);
  const person =
    input.kind === 'message' && input.spoken?.room ? { ...stored, room: input.spoken.room } : stored;
  const language =
    languageShown(input) ??
    languageOfTag(claim.language) ??
    languageOfTag(person.language) ??
    DEFAULT_LANGUAGE;
  return {
    id: lease.turnId,
    fence: lease.fence,
    conversation,
    person,
    input,
    language,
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
