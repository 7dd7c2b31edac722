import { z } from 'zod';
import type { Reply } from '../core/reply.ts';
import { t } from '../core/translate.ts';
import { without } from '../language/time/find.ts';
import { halvesOf, type Utterance, utteranceOf } from '../language/utterance.ts';
import { hasCue } from './cues.ts';
import type { Candidate } from './feature.ts';
import { paragraphs } from './reply/lists.ts';
import { stepper } from './resolver/steps.ts';
import { scopeOf } from './scope.ts';
import type { Work } from './work.ts';

/** Each cut costs two more readings, and a longer message is prose. */
/** In the trace, it overrules the miss of the whole message. */
export const IN_PARTS = 'in_parts';
const MAX_CLAUSES = 4;
const MAX_CHARS = 300;
const QUESTION = 'last_question';

type Sure = Candidate & { route: string };

/** Keeps a question for one turn, for "and tomorrow?". Gives the one that was kept before. */
export function noteQuestion(work: Work, text: string | undefined): string | undefined {
  const { notes } = scopeOf(work, QUESTION);
  const earlier = notes.get(QUESTION, z.string());
  if (text && text.length <= MAX_CHARS) notes.set(QUESTION, text);
  else notes.delete(QUESTION);
  return earlier;
}

/** For a message that no one feature is sure of: a question for another day, or two things in one. */
export async function readAgain(work: Work, said: Utterance, question?: string): Promise<Reply | undefined> {
  if (question && isFollowUp(said)) {
    noteQuestion(work, question);
    return run(work, await questionsIn(work, repeatedFor(said, question)));
  }
  for (const [first, second] of halvesOf(said, MAX_CLAUSES)) {
    // The question comes last: one that comes first may be the order's condition.
    const questions = await questionsIn(work, second);
    // A time that opens the message may be meant for both halves.
    const isTimed = first.times[0]?.from === 0;
    const firsts = questions.length > 0 ? await sureOf(work, first) : [];
    const one = await run(
      work,
      firsts.filter(({ onlyReads }) => onlyReads || !isTimed),
    );
    if (!one) continue;
    const { route } = work.ledger;
    const answer = await run(work, questions);
    if (answer) stepper(scopeOf(work, QUESTION).trace)('finalize', IN_PARTS);
    const other = answer ?? unread(work, second);
    work.ledger.route = route;
    return { ...one, text: paragraphs(one.text, other.text), private: one.private || other.private };
  }
  return undefined;
}

/** With no model, a question still gets its answer beside words that nobody can read. */
export async function answerInPart(work: Work, said: Utterance): Promise<Reply | undefined> {
  for (const [asked, rest] of halvesOf(said, MAX_CLAUSES).flatMap(([a, b]) => [
    [a, b] as const,
    [b, a] as const,
  ])) {
    const reply = hasCue('question', asked.text) && (await run(work, await questionsIn(work, asked)));
    if (reply) return { ...reply, text: paragraphs(reply.text, unread(work, rest).text) };
  }
  return undefined;
}

function unread({ turn }: Work, { gist }: Utterance): Reply {
  return { text: t(turn.language, 'agent:left_unread', { words: gist }) };
}

/** "And tomorrow?", 那上周呢. */
function isFollowUp({ gist, times }: Utterance): boolean {
  return times.length === 1 && hasCue('follow_up', without(gist, times));
}

/** The last question, with this message's time in place of its own. */
function repeatedFor({ gist, times: [time] }: Utterance, question: string): Utterance {
  const earlier = utteranceOf(question);
  const timeless = without(earlier.gist, earlier.times).replace(/\?+$/, '');
  return utteranceOf(`${timeless} ${gist.slice(time?.from, time?.to)}`);
}

async function sureOf(work: Work, said: Utterance): Promise<Sure[]> {
  const sure: Sure[] = [];
  for (const { name: route, read } of work.deps.features) {
    // The trace holds the reading of the whole message, and these would only repeat it.
    for (const reading of (await read?.(said, { ...scopeOf(work, route), trace: () => {} })) ?? [])
      if ('run' in reading && !reading.guess && reading.unread.length === 0) sure.push({ ...reading, route });
  }
  return sure;
}

async function questionsIn(work: Work, said: Utterance): Promise<Sure[]> {
  return (await sureOf(work, said)).filter(({ onlyReads }) => onlyReads);
}

async function run(work: Work, candidates: Sure[]): Promise<Reply | undefined> {
  for (const { run: answer, route } of candidates) {
    work.ledger.route = route;
    const handled = await answer(scopeOf(work, route));
    if (handled) return 'handoff' in handled ? undefined : handled;
  }
  return undefined;
}
