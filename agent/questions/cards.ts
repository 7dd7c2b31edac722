import { type Address, canEdit, confirmingAddress, privateAddress } from '../../core/conversation.ts';
import type { Approval, Question } from '../../core/question.ts';
import type { Delivery, Reply } from '../../core/reply.ts';
import type { PreparedCall } from '../../core/tools.ts';
import { t } from '../../core/translate.ts';

/** Every copy of a question carries this key, so that its answer can replace them. */
export function keyOf(question: Pick<Question, 'id'>): string {
  return `question:${question.id}`;
}

/** The exact devices and action. */
export function summaryOf(calls: PreparedCall[]): string {
  const lines = calls.map(({ summary }) => summary);
  return lines.length === 1 ? lines.join('') : lines.map((line) => `- ${line}`).join('\n');
}

function textIn({ text, translations }: Approval, language: string): string {
  return translations[language] ?? text;
}

export function isPrivate(approval: Approval): boolean {
  return approval.calls.some((call) => call.private);
}

/** The chats that were sent the buttons. */
export function copiesOf(approval: Approval): Address[] {
  if (approval.approvers === 'admins') return approval.answerers.flatMap((id) => privateAddress(id) ?? []);
  const { address, personId } = approval.conversation;
  const shownIn =
    address.isGroup && isPrivate(approval)
      ? privateAddress(personId)
      : confirmingAddress(approval.conversation);
  return shownIn && canEdit(shownIn) ? [shownIn] : [];
}

/** An approval as it reads once it is closed, without its buttons. */
export function closedCard(approval: Approval, language: string, verdict: string): Reply {
  const key = approval.approvers === 'admins' ? 'questions:closed_for' : 'questions:closed';
  const text = t(language, key, { name: approval.askerName, what: textIn(approval, language), verdict });
  return { text, key: keyOf(approval), private: isPrivate(approval) };
}

export function closeCopies(approval: Approval, cardFor: (chat: Address) => Reply): Delivery[] {
  return copiesOf(approval).map((to) => ({ to, reply: cardFor(to) }));
}
