import { z } from 'zod';
import { GUESS } from '../../agent/candidates.ts';
import type { Feature, Finished, Scope } from '../../agent/feature.ts';
import { quotedBack } from '../../core/attention.ts';
import { MINUTE } from '../../core/clock.ts';
import type { Receipt } from '../../core/receipt.ts';
import { Attention } from '../../db/attention.ts';
import { QuestionStore } from '../../db/questions.ts';
import type { Host } from '../host.ts';

const NOTE = 'attention';

const message = z.object({ id: z.string(), text: z.string(), unread: z.string().optional() });
const trail = z.object({
  /** The message that the conversation is working on, through any questions about it. */
  request: message.optional(),
  /** The clarification that the last reply asked. */
  questionId: z.string().optional(),
  /** The last turn that changed something, and each device's state before it. */
  acted: z
    .object({ request: message, turnId: z.string(), at: z.number(), was: z.record(z.string(), z.string()) })
    .optional(),
});
type Trail = z.infer<typeof trail>;

function changesIn({ outcomes }: Finished): Receipt[] {
  return outcomes
    .flatMap(({ receipts }) => receipts ?? [])
    .filter(({ before, after }) => before && after && before.state !== after.state);
}

function hasWritten({ outcomes }: Finished): boolean {
  return outcomes.some(({ effect, failure, asked }) => effect === 'write' && !failure && !asked);
}

/** A turn can end well and still report a device that did not do as it was told. */
function hasDeviceFailed({ outcomes }: Finished): boolean {
  const statuses = outcomes.flatMap(({ receipts = [] }) => receipts.map(({ status }) => status));
  return (
    statuses.length > 0 &&
    (statuses.every((status) => status === 'offline') ||
      statuses.includes('failed') ||
      statuses.includes('unknown'))
  );
}

/** Marks the turns that the operator should look at. It says nothing to the writer. */
export function attention({ storage, home }: Host): Feature {
  const marks = new Attention(storage.db);
  const questions = new QuestionStore(storage.db);

  function wasNotUnderstood({ route, reply, outcomes }: Finished, { turn, model }: Scope): boolean {
    if (turn.input.kind !== 'message' || !turn.input.text || !home.connected) return false;
    if (route !== 'model') return reply.status === 'failed' && outcomes.every(({ failure }) => !failure);
    // A model that never got a call right found nothing that the words could mean.
    return !model || (outcomes.length > 0 && outcomes.every(({ failure }) => failure?.kind === 'bad_input'));
  }

  async function wasDeclined(questionId: string): Promise<boolean> {
    const question = await questions.find(questionId);
    return question?.kind === 'clarification' && question.owner === GUESS && question.answer?.value === 'no';
  }

  async function lookBack(
    { request, questionId, acted }: Trail,
    done: Finished,
    { turn }: Scope,
  ): Promise<void> {
    const personId = turn.person.id;
    if (request && questionId && (await wasDeclined(questionId)))
      await marks.mark({ ...request, personId }, 'guess_declined');
    if (!acted || turn.sentAt - acted.at > MINUTE || !hasWritten(done)) return;
    if (await marks.wasUndone(acted.turnId, turn.id))
      await marks.mark({ ...acted.request, personId }, 'undone');
    else if (changesIn(done).some(({ entityId, after }) => acted.was[entityId] === after?.state))
      await marks.mark({ ...acted.request, personId }, 'corrected');
  }

  return {
    name: 'attention',
    async finish(done, scope) {
      const { turn, notes } = scope;
      if (hasDeviceFailed(done))
        await marks.mark({ id: turn.id, personId: turn.person.id, text: done.reply.text }, 'failed');
      if (turn.conversation.lane !== 'chat') return undefined;
      const before = notes.get(NOTE, trail) ?? {};
      const text = turn.input.kind === 'message' ? turn.input.text.slice(0, 400) : undefined;
      const isMiss = done.reply.status === 'failed' || done.reply.status === 'waiting_clarification';
      const typed =
        text === undefined
          ? undefined
          : { id: turn.id, text, unread: isMiss ? quotedBack(text, done.reply.text) : undefined };
      if (typed && wasNotUnderstood(done, scope))
        await marks.mark({ ...typed, personId: turn.person.id }, 'not_understood');
      await lookBack(before, done, scope);

      const request = typed ?? before.request;
      const was = Object.fromEntries(
        changesIn(done).map((each) => [each.entityId, each.before?.state ?? '']),
      );
      const acted = hasWritten(done)
        ? request && { request, turnId: turn.id, at: turn.startedAt, was }
        : before.acted;
      const questionId = done.reply.status === 'waiting_clarification' ? done.reply.questionId : undefined;
      // A request is spent once it has been carried out, so that an Undo is not blamed on it twice.
      notes.set(NOTE, { request: hasWritten(done) ? undefined : request, questionId, acted } satisfies Trail);
      return undefined;
    },
  };
}
