import { z } from 'zod';
import type { Clarification } from '../core/question.ts';
import type { Reply } from '../core/reply.ts';
import { label, t } from '../core/translate.ts';
import { type Utterance, utteranceOf } from '../language/utterance.ts';
import { hasCue } from './cues.ts';
import type { Candidate, Feature, Guess, Handled, LastResort, Reading } from './feature.ts';
import { answerInPart, noteQuestion, readAgain } from './rereading.ts';
import { scopeOf } from './scope.ts';
import type { Work } from './work.ts';

/** Owns the question that offers a guess. */
export const GUESS = 'guess';
const [YES, NO] = ['yes', 'no'];

const offered = z.object({
  route: z.string(),
  text: z.string(),
  quote: z.object({ text: z.string(), own: z.boolean() }).optional(),
  notes: z.record(z.string(), z.unknown()),
});

type Routed<T> = T & { route: string };

/** Runs the first sure candidate. Failing that the model has the turn, or the best guess is offered. */
export async function runBest(work: Work, said: Utterance): Promise<NonNullable<Handled>> {
  const { deps, ledger } = work;
  const guesses: Routed<Candidate & { guess: Guess }>[] = [];
  const lastResorts: Routed<LastResort>[] = [];
  const question = noteQuestion(work, undefined);
  for (const feature of deps.features) {
    const route = feature.name;
    for (const reading of await readingsOf(work, feature, said)) {
      if ('say' in reading) lastResorts.push({ ...reading, route });
      else if (reading.guess) guesses.push({ ...reading, guess: reading.guess, route });
      else if (reading.unread.length === 0) {
        ledger.route = route;
        const handled = await reading.run(scopeOf(work, route));
        if (!handled) continue;
        if (reading.onlyReads) noteQuestion(work, said.text);
        if (!('handoff' in handled) || handled.profile || handled.text) return handled;
        const unread = handled.fallback?.status === 'failed' ? said.words : [];
        lastResorts.push({ unread, say: () => handled.fallback, route });
      }
    }
  }
  const [best] = guesses.sort(byUnread);
  const reread = await readAgain(work, said, question);
  if (reread) return reread;
  if (best && !deps.model) return offer(work, said, best);
  const partial = deps.model ? undefined : await answerInPart(work, said);
  if (partial) return partial;
  const hint =
    best && `They may mean this, but it is only a guess: ${best.guess.hint ?? best.guess.question}`;
  if (!deps.model) return { handoff: true, fallback: await lastWord(work, lastResorts) };
  const offerBest = best && (() => offer(work, said, best));
  work.lastWord = offerBest ?? (() => lastWord(work, lastResorts));
  if (!best?.onlyReads) work.offerGuess = offerBest;
  return { handoff: true, hint };
}

async function readingsOf(work: Work, feature: Feature, said: Utterance): Promise<Reading[]> {
  return (await feature.read?.(said, scopeOf(work, feature.name))) ?? [];
}

function byUnread(a: Pick<Reading, 'unread'>, b: Pick<Reading, 'unread'>): number {
  return a.unread.length - b.unread.length;
}

async function lastWord({ ledger }: Work, lastResorts: Routed<LastResort>[]): Promise<Reply | undefined> {
  for (const { say, route } of lastResorts.sort(byUnread)) {
    const reply = await say();
    ledger.route = route;
    if (reply) return reply;
  }
  ledger.route = 'none';
  return undefined;
}

function offer(
  work: Work,
  { text, quote }: Utterance,
  { guess, route }: Routed<{ guess: Guess }>,
): Promise<Reply> {
  const { ledger, turn } = work;
  ledger.route = route;
  return scopeOf(work, GUESS).ask({
    text: guess.question,
    choices: [YES, NO].map((value) => ({ label: label(turn.language, `agent:guess.${value}`), value })),
    resume: { route, text, quote, notes: { ...ledger.checkpoint.notes } } satisfies z.infer<typeof offered>,
  });
}

/** A yes reads the message again, and runs it only if it still means just what was offered. */
export async function answerGuess(
  work: Work,
  question: Clarification,
  answer: { value?: string; text: string },
): Promise<Handled> {
  const { deps, ledger, turn } = work;
  const { route, text, quote, notes } = offered.parse(question.resume);
  ledger.route = route;
  if (answer.value === NO) return { text: t(turn.language, 'questions:left_alone') };
  if (answer.value !== YES && !hasCue('yes', answer.text)) return undefined;
  const scope = scopeOf(work, route);
  // "It" means what it meant when the guess was made.
  const then = { get: <T>(key: string, schema: z.ZodType<T>) => schema.safeParse(notes[key]).data };
  const feature = deps.features.find(({ name }) => name === route);
  const readings = (await feature?.read?.(utteranceOf(text, quote), { ...scope, notes: then })) ?? [];
  const same = readings.find(
    (each): each is Candidate => 'run' in each && each.guess?.question === question.text,
  );
  return (await same?.run(scope)) ?? { text: t(turn.language, 'agent:guess.gone'), status: 'failed' };
}
