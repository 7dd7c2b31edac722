import { privateAddress } from '../core/conversation.ts';
import type { Delivery, Reply } from '../core/reply.ts';
import { t } from '../core/translate.ts';
import type { Turn } from '../core/turn.ts';
import type { Outgoing } from '../db/turn-writes.ts';

/** The message as given, unless it is private and bound for a group: then the group gets only a note. */
export function addressed(turn: Turn, { to, reply }: Delivery): Outgoing[] {
  // An MCP client hears only the answers to its requests, so a reminder goes to its owner.
  if (to.channel === 'mcp' && turn.conversation.lane !== 'chat')
    return [{ to: privateAddress(turn.conversation.personId) ?? to, reply }];
  if (!reply.private || !to.isGroup) return [{ to, reply }];
  const own = privateAddress(turn.conversation.personId);
  const text = t(turn.language, own ? 'worker:sent_privately' : 'worker:not_here');
  return [...(own ? [{ to: own, reply }] : []), { to, reply: { text, status: reply.status } }];
}

/** The last of these is what the asking chat sees. */
export function answering(turn: Turn, reply: Reply, replyTo: string | null): Outgoing[] {
  const messages = addressed(turn, { to: turn.conversation.address, reply });
  return messages.map((message, at) =>
    at === messages.length - 1 ? { ...message, isAnswer: true, replyTo } : message,
  );
}
