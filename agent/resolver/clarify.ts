import { z } from 'zod';
import type { Choice } from '../../core/question.ts';
import type { Reply } from '../../core/reply.ts';
import { label, listOf, t } from '../../core/translate.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import type { Scope } from '../feature.ts';
import { onlyNouns } from './clauses.ts';
import { focusSchema } from './focus.ts';
import { has } from './grammar.ts';
import { matching } from './matching.ts';
import { scan } from './readings.ts';
import type { Ambiguous, Situation } from './situation.ts';
import { hasHead, hasPlace, targetsOf } from './targets.ts';
import { namesOf } from './wording.ts';

const MAX_CHOICES = 8;
const ALL = 'all';
const OWN = 'own';

export const resumeSchema = z.object({
  text: z.string(),
  picks: z.array(z.array(z.string())),
  candidates: z.array(z.string()),
  own: z.array(z.string()).optional(),
  focus: focusSchema.optional(),
});
type Resume = z.infer<typeof resumeSchema>;

interface Asking {
  text: string;
  choices: Choice[];
}

export function askWhich(
  text: string,
  ambiguous: Ambiguous,
  situation: Situation,
  scope: Scope,
): Promise<Reply> {
  const { candidates, own } = ambiguous;
  const resume: Resume = {
    text,
    picks: situation.picks ?? [],
    candidates: candidates.map(({ id }) => id),
    own: own?.map(({ id }) => id),
    focus: situation.focus,
  };
  const { language } = scope.turn;
  return scope.ask({
    ...(own ? roomOrHome(situation, language) : oneOf(candidates, situation, language)),
    resume,
  });
}

function roomOrHome({ ontology, room }: Situation, language: string): Asking {
  const name = ontology.areaName(room) ?? '';
  const choices = [
    { label: name, value: OWN },
    { label: label(language, 'resolver:whole_home'), value: ALL },
  ];
  return { text: t(language, 'resolver:room_or_home', { room: name }), choices };
}

function oneOf(candidates: Thing[], situation: Situation, language: string): Asking {
  const shown = candidates.slice(0, MAX_CHOICES);
  const names = namesOf(shown, situation.ontology);
  const choices = shown.map(({ id }, at) => ({ label: names[at] ?? id, value: id }));
  const total = candidates.length;
  const areAlike = candidates.every(
    ({ domain, classes }) => classes.has('device') && domain === shown[0]?.domain,
  );
  if (total > 1 && areAlike)
    choices.push({
      label: label(language, total === 2 ? 'resolver:both' : 'resolver:all', { total }),
      value: ALL,
    });
  const key = total === 1 ? 'did_you_mean' : total > MAX_CHOICES ? 'which_of_many' : 'which';
  return {
    text: t(language, `resolver:${key}`, { names: listOf(language, names, 'disjunction'), total }),
    choices,
  };
}

/** The candidates that an answer picks: by its button, or in words such as "the kitchen one". */
export function picked(
  answer: { value?: string; text: string },
  { candidates, own }: Resume,
  situation: Situation,
): { ids: string[]; sure: boolean } | undefined {
  if (answer.value === OWN && own) return { ids: own, sure: true };
  if (answer.value) return { ids: answer.value === ALL ? candidates : [answer.value], sure: true };
  for (const marks of scan(answer.text, situation.ontology).readings) {
    if (!onlyNouns(marks, 'agree') || has(marks, 'attribute', 'other')) continue;
    const targets = (targetsOf(marks)?.targets ?? []).filter((target) => hasHead(target) || hasPlace(target));
    if (targets.length === 0) {
      if (has(marks, 'all') || (has(marks, 'agree') && candidates.length === 1))
        return { ids: candidates, sure: true };
      continue;
    }
    const found = targets.map((target) => {
      const ids = candidates.filter((id) => target.ids?.includes(id) ?? true);
      return matching({ ...target, ids }, situation).map(({ id }) => id);
    });
    if (found.some((ids) => ids.length === 0)) continue;
    const sure =
      !!own || targets.every((target, at) => found[at]?.length === 1 || target.all || target.plural);
    return { ids: found.flat(), sure };
  }
  return undefined;
}
