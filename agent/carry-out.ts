import { z } from 'zod';
import type { Reply } from '../core/reply.ts';
import { label, t } from '../core/translate.ts';
import { hasCue } from './cues.ts';
import type { Action, Feature, Scope } from './feature.ts';

/** For a feature with nothing to add: the calls' receipts, notices and approvals are the whole reply. */
export async function carryOut(scope: Scope, ...actions: Action[]): Promise<Reply> {
  await scope.act(actions);
  return { text: '' };
}

export async function carryOutPrivately(scope: Scope, ...actions: Action[]): Promise<Reply> {
  return { ...(await carryOut(scope, ...actions)), private: true };
}

export const MAX_OPTIONS = 8;

const offered = z.object({
  options: z.array(
    z.array(
      z.object({
        name: z.string(),
        args: z.unknown(),
        confirm: z.boolean().optional(),
        dependent: z.boolean().optional(),
      }),
    ),
  ),
});

/** Asks which calls to make, or for a yes if there is one option. The feature hands the answer to `carryOutChosen`. */
export function askToChoose(
  scope: Scope,
  text: string,
  options: { label: string; actions: Action[] }[],
): Promise<Reply> {
  const shown = options.slice(0, MAX_OPTIONS);
  const labels =
    shown.length > 1
      ? shown.map((option) => option.label)
      : ['yes', 'no'].map((word) => label(scope.turn.language, `agent:guess.${word}`));
  return scope.ask({
    text,
    choices: labels.map((each, at) => ({ label: each, value: String(at) })),
    resume: { options: shown.map(({ actions }) => actions) },
  });
}

/** Undefined if the question was another, or the words choose nothing. */
export async function carryOutChosen(
  { question, value, text }: Parameters<NonNullable<Feature['answer']>>[0],
  scope: Scope,
): Promise<Reply | undefined> {
  const options = offered.safeParse(question.resume).data?.options;
  const chosen = value ?? (options?.length === 1 && hasCue('yes', text) ? 0 : undefined);
  if (!options || chosen === undefined) return undefined;
  const actions = options[Number(chosen)];
  return actions ? carryOut(scope, ...actions) : { text: t(scope.turn.language, 'questions:left_alone') };
}
