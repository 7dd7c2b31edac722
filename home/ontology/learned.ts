import { z } from 'zod';
import type { Home, Sight, Step } from '../../core/home.ts';
import { isMapping } from '../../core/json.ts';
import { plainText } from '../../core/markdown.ts';
import { describeSteps } from '../actions/step-text.ts';
import { planSteps } from '../actions/steps.ts';
import type { TaughtName } from './additions.ts';

export const MAX_PHRASE_LENGTH = 200;
/** The oldest goes when there are more. */
export const MAX_LEARNED_PHRASES = 200;

const meaningSchema = z.object({
  /** The arguments of each `call_service`. */
  calls: z.array(z.unknown()),
  /** Set when the words mean this only from one room. */
  room: z.string().optional(),
});

/** What a learned phrase does. It is kept as JSON in the `target` of a name whose kind is `phrase`. */
export type PhraseMeaning = z.infer<typeof meaningSchema>;

export function meaningOfPhrase({ target }: TaughtName): PhraseMeaning {
  return meaningSchema.parse(JSON.parse(target));
}

/** What the calls would do now. Undefined if any cannot be made, or reaches something out of sight. */
export function stepsOfCalls(calls: unknown[], home: Home, sight: Sight): Step[] | undefined {
  const planned = calls.map((args) => (isMapping(args) ? planSteps(home, sight, args).steps : undefined));
  return planned.every((steps) => steps !== undefined) ? planned.flat() : undefined;
}

/** What a phrase does, as one line of plain text. Undefined if it cannot be done, or not by this reader. */
export function describePhrase(
  phrase: TaughtName,
  home: Home,
  sight: Sight,
  language: string,
): string | undefined {
  const steps = stepsOfCalls(meaningOfPhrase(phrase).calls, home, sight);
  return steps && plainText(describeSteps(language, steps, home).replace(/^- /gm, '').replaceAll('\n', '; '));
}
