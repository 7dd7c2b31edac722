import { type Address, privateAddress } from '../../core/conversation.ts';
import { type Approval, isInTime } from '../../core/question.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import { runBatch } from '../calls/run-batch.ts';
import { type GatedCall, type Request, startLoop, type Update } from '../state.ts';
import { STALE_MS, type Work } from '../work.ts';
import { adminsOf, namesOf } from './ask.ts';
import { closeCopies, closedCard, isPrivate, keyOf } from './cards.ts';

/** Queued in the asker's conversation when someone else has answered, or nobody did. */
export const APPROVAL_CLOSED = 'approval_closed';

/** This person asked for it, and others are to answer. */
export function waitsOnOthers({ conversation, answerers }: Approval, personId: string): boolean {
  return conversation.personId === personId && !answerers.includes(personId);
}

/** The answer to a yes from the asker. It names the approval, so that a no may still follow. */
export async function stillWaiting(work: Work, { id }: Approval): Promise<Update> {
  const { language } = work.turn;
  const text = t(language, 'questions:waiting', { admins: namesOf(await adminsOf(work), language) });
  return { reply: { text, status: 'waiting_approval', questionId: id } };
}

/** Takes a yes or a no from the person whose turn this is. */
export async function answerApproval(
  work: Work,
  approval: Approval,
  value: 'approve' | 'deny',
): Promise<Update> {
  const { turn, deps, ledger } = work;
  const { person } = turn;
  const say = (key: string): Update => ({ reply: { text: t(turn.language, key) } });
  const entitled =
    approval.answerers.includes(person.id) && (approval.approvers === 'self' || person.role === 'admin');
  const withdraws = value === 'deny' && waitsOnOthers(approval, person.id);
  if (!entitled && !withdraws)
    return say(approval.approvers === 'admins' ? 'questions:admins_only' : 'questions:not_yours');
  if (approval.status === 'expired' || (approval.status !== 'answered' && !isInTime(turn, approval)))
    return say('questions:expired');
  if (value === 'approve' && work.isStale) return heldUp(work, approval);

  const answer = { value, by: person.id, byName: person.name };
  if (!(await deps.questions.answer(approval.id, answer, turn.id))) return alreadyClosed(work, approval);
  const answered: Approval = { ...approval, status: 'answered', answer };
  await replaceCopies(work, answered);
  if (approval.conversation.id === turn.conversation.id) return carryOut(work, answered);

  // The call runs as the asker, in the asker's own conversation.
  const input = { kind: 'event', name: APPROVAL_CLOSED, payload: { id: approval.id } } as const;
  // It is as old as the answer, so that two waits cannot add up to more than one may be.
  const { sentAt } = turn;
  ledger.envelopes.push({ conversation: approval.conversation, input, key: keyOf(approval), sentAt });
  ledger.deliveries = ledger.deliveries.filter(({ to }) => to.chatId !== turn.conversation.address.chatId);
  return { reply: closedCard(answered, turn.language, verdictOf(answered, turn.language)) };
}

/** Tells the asker how an approval ended, and runs its calls after a yes. */
export async function reportClosed(work: Work, approval: Approval): Promise<Update> {
  const { turn } = work;
  const tell = (key: string): Update => ({
    reply: { text: t(turn.language, key, { what: approval.text }), private: isPrivate(approval) },
  });
  if (approval.status === 'expired') {
    await replaceCopies(work, approval);
    return approval.approvers === 'admins' ? tell('questions:nobody_answered') : {};
  }
  const isOld = approval.answer?.value === 'approve' && turn.startedAt - turn.sentAt > STALE_MS;
  return isOld ? tell('agent:too_late') : carryOut(work, approval);
}

/** An old yes opens no door. While the approval lasts, it can be given again. */
async function heldUp(work: Work, approval: Approval): Promise<Update> {
  const { language, startedAt, conversation, person, attempt } = work.turn;
  const isOwnAnswer = attempt > 1 && approval.answer?.by === person.id;
  if (approval.status !== 'open' && !isOwnAnswer) return alreadyClosed(work, approval);
  const lasts = approval.status === 'open' && startedAt < approval.expiresAt;
  const text = t(language, lasts ? 'questions:answer_again' : 'agent:too_late', {
    what: approval.text,
  });
  const waits = lasts && approval.conversation.id === conversation.id;
  return {
    reply: {
      text,
      private: isPrivate(approval),
      ...(waits && { status: 'waiting_approval', questionId: approval.id }),
    },
  };
}

async function carryOut(work: Work, approval: Approval): Promise<Update> {
  const { turn, deps, ledger } = work;
  const { answer } = approval;
  const byOther = answer !== undefined && answer.by !== turn.person.id;
  const name = answer?.byName ?? '';
  // The model never hears of a no, so it cannot look for another way.
  if (answer?.value !== 'approve') {
    const key = byOther ? 'denied_by' : isWithdrawn(approval) ? 'withdrawn' : 'left_alone';
    return { reply: { text: t(turn.language, `questions:${key}`, { name }) } };
  }
  if (byOther) ledger.opening.push(t(turn.language, 'questions:approved_by', { name }));
  ledger.asked = '(approved)';

  const caller = work.caller({ approvedBy: answer.by });
  const batch: GatedCall[] = await Promise.all(
    approval.calls.map(async (call) => ({
      ...(await deps.gateway.recheck(call, caller)),
      dependent: call.dependent,
      approvedBy: answer.by,
    })),
  );
  if (!approval.resume) {
    await runBatch(work, batch);
    return { reply: { text: '' } };
  }
  const request = approval.resume as Request;
  Object.assign(ledger, {
    route: 'model',
    asked: request.text,
    options: { model: request.model, approveTools: request.approveTools },
  });
  const messages = [{ role: 'assistant' as const, content: '', calls: batch.map(({ call }) => call) }];
  return { loop: { ...startLoop(request), messages }, batch };
}

async function alreadyClosed(work: Work, approval: Approval): Promise<Update> {
  const { language } = work.turn;
  const latest = ((await work.deps.questions.find(approval.id)) as Approval | undefined) ?? approval;
  return { reply: { text: t(language, 'questions:already', { verdict: verdictOf(latest, language) }) } };
}

async function replaceCopies({ deps, ledger }: Work, approval: Approval): Promise<void> {
  const admins = approval.approvers === 'admins' ? await deps.people.list() : [];
  const cardFor = ({ chatId }: Address): Reply => {
    const language =
      admins.find(({ id }) => privateAddress(id)?.chatId === chatId)?.language ?? approval.language;
    return closedCard(approval, language, verdictOf(approval, language));
  };
  ledger.deliveries.push(...closeCopies(approval, cardFor));
}

function isWithdrawn(approval: Approval): boolean {
  return approval.answer?.value === 'deny' && waitsOnOthers(approval, approval.answer.by);
}

function verdictOf(approval: Approval, language: string): string {
  const { answer, approvers } = approval;
  if (isWithdrawn(approval)) return t(language, 'questions:verdict.withdrawn');
  const key = answer ? `${answer.value}${approvers === 'admins' ? '_by' : ''}` : 'expired';
  return t(language, `questions:verdict.${key}`, { name: answer?.byName ?? '' });
}
