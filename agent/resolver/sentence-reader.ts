import { type Utterance, utteranceOf } from '../../language/utterance.ts';
import type { Candidate, Feature } from '../feature.ts';
import { askWhich, picked, resumeSchema } from './clarify.ts';
import { type ResolverDependencies, situationOf } from './feature.ts';
import type { Ambiguous, Situation } from './situation.ts';

/** What to do about a sentence, the devices to choose between first, or undefined if it is not wholly understood. */
export type Understood = Candidate['run'] | Ambiguous | undefined;

/** For a feature whose sentences name devices: asks "which one?" where needed, and then reads again. */
export function sentenceReader(
  dependencies: ResolverDependencies,
  understand: (said: Utterance, situation: Situation) => Understood,
  { onlyReads = false } = {},
): Required<Pick<Feature, 'read' | 'answer'>> {
  function candidateOf(said: Utterance, situation: Situation): Candidate | undefined {
    const found = understand(said, situation);
    if (!found) return undefined;
    return {
      unread: [],
      onlyReads: onlyReads && !('kind' in found),
      run: 'kind' in found ? (scope) => askWhich(said.text, found, situation, scope) : found,
    };
  }
  return {
    read: (said, glance) => [candidateOf(said, situationOf(glance, dependencies)) ?? []].flat(),
    async answer(answer, scope) {
      const resume = resumeSchema.safeParse(answer.question.resume).data;
      if (!resume) return undefined;
      const situation = { ...situationOf(scope, dependencies), focus: resume.focus };
      const choice = picked(answer, resume, situation);
      if (!choice?.sure) return undefined;
      return candidateOf(utteranceOf(resume.text), {
        ...situation,
        picks: [...resume.picks, choice.ids],
      })?.run(scope);
    },
  };
}
