import type { Plan } from '../../db/plan.ts';
import type { Utterance } from '../../language/utterance.ts';
import { fold, keyOf } from '../../language/words.ts';
import { phrasings } from './read/phrasing.ts';

export const MAX_PHRASE_CHARS = 40;

/** Phrases are compared without case, punctuation or spacing. */
export function phraseKey(text: string): string {
  return keyOf(text).replace(/[^\p{L}\p{N}]/gu, '');
}

export function phraseOf({ trigger }: Plan): string {
  return trigger.kind === 'phrase' ? trigger.phrase : '';
}

/** Short enough, and not a question: "Movie time?" wonders; it does not order. */
export function mayBePhrase({ text, gist, isRequest }: Utterance): boolean {
  return gist.length <= 2 * MAX_PHRASE_CHARS && (isRequest || !/[?？]\s*$/.test(text));
}

/** The routine that a message asks for. It is not `exact` when the message says the same in other words. */
export function routineIn(
  { text, gist }: Utterance,
  routines: Plan[],
): { plan: Plan; exact: boolean } | undefined {
  const asked = phrasings.flatMap((phrasing) => phrasing.sentence('run_routine', gist)?.phrase ?? []);
  for (const key of [text, gist, ...asked].map(phraseKey)) {
    const plan = routines.find((each) => phraseKey(phraseOf(each)) === key);
    if (plan) return { plan, exact: true };
  }
  const greeting = greetingIn(gist);
  const plan = greeting ? routines.find((each) => greetingIn(phraseOf(each)) === greeting) : undefined;
  return plan && { plan, exact: false };
}

function greetingIn(text: string): string | undefined {
  const plain = fold(text).replace(/[\s.!。~]+$/, '');
  return phrasings.map((phrasing) => phrasing.lookUp(phrasing.file.greetings, plain)).find(Boolean);
}
