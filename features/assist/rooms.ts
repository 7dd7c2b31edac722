import { z } from 'zod';
import { hasCue } from '../../agent/cues.ts';
import type { Handled, Scope } from '../../agent/feature.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import type { Named } from '../../core/home.ts';
import type { Clarification } from '../../core/question.ts';
import { listOf, t } from '../../core/translate.ts';
import type { Intent, Sentence } from './recognise.ts';
import { idsCalled, seen } from './targets.ts';

const MAX_CHOICES = 8;

const asked = z.object({ text: z.string(), language: z.string() });

/** An intent about "here", as it would have been recognised in that room. */
export function inRoom({ name, slots }: Intent, room: Named, situation: Situation): Intent {
  const fits = (wanted: string | string[] | undefined, value: string | null): boolean =>
    !wanted || [wanted].flat().includes(value ?? '');
  const there = [...situation.ontology.things.values()].filter(({ areaId }) => areaId === room.id);
  const found = seen(
    there.map(({ id }) => id),
    situation,
  ).filter(({ domain, deviceClass }) => fits(slots.domain, domain) && fits(slots.device_class, deviceClass));
  // A device that was named is not any other of its kind.
  const meant = slots.name ? idsCalled(slots.name, found) : found.map(({ id }) => id);
  return { name, slots: { ...slots, area: room.name }, targets: meant };
}

/** `rooms` are those in which the sentence could be carried out. */
export async function askWhichRoom(
  resume: z.infer<typeof asked>,
  rooms: Named[],
  scope: Scope,
): Promise<Handled> {
  const { language } = scope.turn;
  if (rooms.length === 0 || rooms.length > MAX_CHOICES)
    return { handoff: true, fallback: { text: t(language, 'assist:no_room'), status: 'failed' } };
  const choices = rooms.map(({ id, name }) => ({ label: name, value: id }));
  const names = listOf(
    language,
    rooms.map(({ name }) => name),
    'disjunction',
  );
  const text = t(language, rooms.length > 1 ? 'assist:which_room' : 'resolver:did_you_mean', { names });
  return scope.ask({ text, choices, resume });
}

/** The sentence that was asked about, with the room that the answer gives it. */
export function withRoom(answer: {
  question: Clarification;
  value?: string;
  text: string;
}): Sentence | undefined {
  const { choices, resume } = answer.question;
  const sentence = asked.safeParse(resume).data;
  const only = choices.length === 1 && hasCue('yes', answer.text) ? choices[0] : undefined;
  const room = answer.value ?? only?.value;
  return sentence && room ? { ...sentence, room } : undefined;
}
