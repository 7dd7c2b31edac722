import { conversationOf } from '../../core/conversation.ts';
import { plainText } from '../../core/markdown.ts';
import { operator } from '../../core/person.ts';
import { type Approval, answerButton } from '../../core/question.ts';
import { label } from '../../core/translate.ts';
import { QuestionStore } from '../../db/questions.ts';
import { queuedBy, readChain } from '../../db/turn-chain.ts';
import type { ProcessContext } from '../context.ts';
import type { Decided } from '../contract/index.ts';
import { conflict, notFound } from '../errors.ts';
import type { Handlers } from '../handlers.ts';
import { Session } from '../sessions/session.ts';
import { awaitTurn } from '../watch.ts';
import { outcomeOf } from './approval-outcome.ts';

/** Where the operator's taps go, as an admin's go to their private chat. */
const desk = conversationOf({ channel: 'api', chatId: 'approvals' }, operator.id);

export function approvalHandlers(context: ProcessContext): Handlers<'listApprovals' | 'answerApproval'> {
  const { db, inbox, bus } = context.storage;
  const questions = new QuestionStore(db);

  async function tap(
    approval: Approval,
    answer: 'approve' | 'deny',
    signal: AbortSignal,
    language: string,
  ): Promise<Omit<Decided, 'status'>> {
    const data = answerButton(approval.id, answer);
    // One that was raised in a session is answered there, so that its next run has the outcome.
    const { channel, chatId } = approval.conversation.address;
    if (channel === 'api') {
      const session = await Session.open(context, chatId);
      const sent = await session.send({ button: data });
      return { turnId: sent.turnId, text: (await session.result(sent, signal, language)).result.summary };
    }
    const input = { kind: 'button', data, label: label(language, `dashboard:answer.${answer}`) } as const;
    const { turnId } = await inbox.accept({ conversation: desk, input });
    const reply = await awaitTurn(bus, desk.address.chatId, signal, async () =>
      (await readChain(db, turnId, desk.address)).replies.at(-1),
    );
    return { turnId, text: plainText(reply.text) };
  }

  return {
    listApprovals: async ({ language }) => ({
      approvals: (await questions.pendingApprovals(context.clock.now())).map((approval) => ({
        id: approval.id,
        personId: approval.conversation.personId,
        personName: approval.askerName,
        text: plainText(approval.translations[language] ?? approval.text),
        approvers: approval.approvers,
        canAnswer: approval.answerers.includes(operator.id),
        expiresAt: approval.expiresAt,
      })),
    }),
    async answerApproval({ id, body, signal, language }) {
      const approval = await questions.find(id);
      if (approval?.kind !== 'approval') throw notFound('approval');
      if (approval.status !== 'open' || approval.expiresAt <= context.clock.now())
        throw conflict('approval_closed');
      if (!approval.answerers.includes(operator.id)) throw conflict('writer_confirms');

      const { turnId, text } = await tap(approval, body.answer, signal, language);
      const { answer } = (await questions.find(id)) ?? {};
      // Someone else may have been quicker, which the reply then says.
      if (answer?.by !== operator.id || answer.value !== body.answer) throw conflict(() => text);
      if (body.answer === 'deny')
        return { turnId, status: 'denied', text: label(language, 'dashboard:denied') };

      // The calls run as the asker, in a turn of the asker's own conversation.
      const { conversation } = approval;
      const carriedOutIn = await awaitTurn(bus, conversation.address.chatId, signal, async () => {
        const queued = await queuedBy(db, turnId, conversation.id);
        return queued?.status === 'waiting' ? undefined : (queued?.id ?? turnId);
      });
      return outcomeOf(db, approval, carriedOutIn, language);
    },
  };
}
