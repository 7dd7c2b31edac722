import type { Person } from '../../../core/person.ts';
import { opensException, peopleMeant, withWriter } from '../../../language/people.ts';
import { fold } from '../../../language/words.ts';
import { alertWords } from '../words.ts';

const MAX_WHO_CHARS = 60;

/** Cuts "Dad that dinner is ready" into who and what. The longest "who" that is somebody wins. */
export function addressedIn(
  text: string,
  people: Person[],
  writer: Person,
): { who: string; to: Person[]; message: string } | undefined {
  for (let end = Math.min(text.length - 1, MAX_WHO_CHARS); end > 0; end--) {
    const rest = text.slice(end);
    const splitsWord = /[a-z0-9]$/i.test(text.slice(0, end)) && /^[a-z0-9'’]/i.test(rest);
    const to =
      splitsWord || /\s$/.test(text.slice(0, end))
        ? []
        : peopleMeant(withWriter(text.slice(0, end), writer), people);
    if (to.length === 0) continue;
    // Whoever is left out is not known by that name, and may be among these.
    if (to.length > 1 && opensException(rest)) return undefined;
    const leads = alertWords.map(({ lead_in }) => lead_in.exec(fold(rest))?.[0].length ?? 0);
    const message = rest.slice(Math.max(...leads)).trim();
    return message ? { who: text.slice(0, end), to, message } : undefined;
  }
  return undefined;
}
