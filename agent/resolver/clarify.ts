import { z } from 'zod';
import type { Thing } from '../../core/ontology/ontology.ts';
import type { Reply } from '../../core/reply.ts';
import { label, listOf, t } from '../../core/translate.ts';
import type { Handoff, Scope } from '../feature.ts';
import { onlyNouns } from './clauses.ts';
import { focusSchema } from './focus.ts';
import { has } from './grammar.ts';
import { matching } from './matching.ts';
import { scan } from './readings.ts';
import type { Miss, Situation } from './situation.ts';
import { hasHead, hasPlace, targetsOf } from './targets.ts';
import { distinctNames } from './wording.ts';

const MAX_CHOICES = 8;
const ALL = 'all';

export const resumeSchema = z.object({
  text: z.string(),
  picks: z.array(z.array(z.string())),
  candidates: z.array(z.string()),
  focus: focusSchema.optional(),
});

function namesOf(things: Thing[], { ontology }: Situation): string[] {
  return distinctNames(things.map(({ name, areaId }) => ({ name, area: ontology.areaName(areaId) })));
}

export function askWhich(
  text: string,
  candidates: Thing[],
  situation: Situation,
  scope: Scope,
): Promise<Reply> {
  const { language } = scope.turn;
  const shown = candidates.slice(0, MAX_CHOICES);
  const names = namesOf(shown, situation);
  const choices = shown.map(({ id }, at) => ({ label: names[at] ?? id, value: id }));
  const count = candidates.length;
  if (
    count > 1 &&
    count <= MAX_CHOICES &&
    candidates.every(({ domain, classes }) => classes.has('device') && domain === candidates[0]?.domain)
  ) {
    choices.push({ label: label(language, count === 2 ? 'resolver:both' : 'resolver:all'), value: ALL });
  }
  const key = count === 1 ? 'did_you_mean' : count > MAX_CHOICES ? 'which_of_many' : 'which';
  const resume: z.infer<typeof resumeSchema> = {
    text,
    picks: situation.picks ?? [],
    candidates: candidates.map(({ id }) => id),
    focus: situation.focus,
  };
  return scope.ask({
    text: t(language, `resolver:${key}`, { names: listOf(language, names, 'disjunction'), total: count }),
    choices,
    resume,
  });
}

/** The candidates that an answer picks: by its button, or in words such as "the kitchen one". */
export function picked(
  answer: { value?: string; text: string },
  candidates: string[],
  situation: Situation,
): { ids: string[]; sure: boolean } | undefined {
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
    const sure = targets.every((target, at) => found[at]?.length === 1 || target.all || target.plural);
    return { ids: found.flat(), sure };
  }
  return undefined;
}

/** Gives the turn to the model, with what to say if there is none. */
export function passOn({ code, near }: Miss, situation: Situation, language: string): Handoff {
  if (!situation.ontology.home.connected) {
    return { handoff: true, fallback: { text: t(language, 'resolver:disconnected'), status: 'failed' } };
  }
  const names = listOf(language, namesOf(near, situation));
  const hint = t(language, near.length > 0 ? 'resolver:miss.near' : 'resolver:miss.examples', { names });
  const key = code === 'no_attribute_match' && near.length === 0 ? 'no_topic' : code;
  return {
    handoff: true,
    fallback: { text: t(language, `resolver:miss.${key}`, { hint, code }), status: 'failed' },
  };
}
