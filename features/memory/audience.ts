import { z } from 'zod';
import type { Handled, Scope } from '../../agent/feature.ts';
import { isSpoken } from '../../core/conversation.ts';
import type { Person } from '../../core/person.ts';
import type { Clarification } from '../../core/question.ts';
import { label, t } from '../../core/translate.ts';
import { addedIn, keptFrom, opensException, peopleMeant } from '../../language/people.ts';
import { factLanguages } from '../../language/search/fact-language.ts';

export interface NewFact {
  text: string;
  shared: boolean;
}

const askedAudience = z.object({ fact: z.string() });

/** The fact, if its words may be for other people than its opening says. It can be for one person or for all. */
export function withUnclearAudience(
  { text, shared }: NewFact,
  writer: Person,
  people: Person[],
): string | undefined {
  const others = people.filter(({ id }) => id !== writer.id);
  const opening = factLanguages
    .flatMap(({ audiences }) => audiences.map((pattern) => pattern.exec(text)?.groups))
    .find(Boolean);
  if (peopleMeant(opening?.who ?? '', people).some((each) => others.includes(each))) return opening?.text;
  if (!shared)
    return addedIn(text, people, ['sharing']).some((each) => others.includes(each)) ? text : undefined;
  if (opensException(text)) return opening?.text ?? text;
  return keptFrom(text, others, people) && text;
}

export async function askAudience(fact: string, scope: Scope): Promise<Handled> {
  const { language, conversation } = scope.turn;
  if (isSpoken(conversation)) return { text: t(language, 'memory:audience.spoken'), status: 'failed' };
  return scope.ask({
    text: t(language, 'memory:audience.ask', { fact }),
    choices: ['private', 'shared'].map((value) => ({
      value,
      label: label(language, `memory:audience.${value}`),
    })),
    resume: { fact } satisfies z.infer<typeof askedAudience>,
  });
}

/** Undefined unless it picks one of the answers to that question. */
export function audienceChosen({ resume }: Clarification, value: string | undefined): NewFact | undefined {
  const fact = askedAudience.safeParse(resume).data?.fact;
  return fact && value ? { text: fact, shared: value === 'shared' } : undefined;
}
