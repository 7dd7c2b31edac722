import { isSpoken } from '../../core/conversation.ts';
import type { Reply } from '../../core/reply.ts';
import type { PreparedCall } from '../../core/tools.ts';
import { t } from '../../core/translate.ts';
import { wentWell } from '../calls/outcomes.ts';
import type { Work } from '../work.ts';

/** The reply, marked private if a group may not read what it says or was drawn from. */
export async function discreetReply(work: Work, reply: Reply): Promise<Reply> {
  if (reply.private || !(reply.text || reply.files)) return reply;
  const labels = (reply.buttons ?? []).flat().map(({ label }) => label);
  return (await isForWriterAlone(work, [reply.text, ...labels])) ? { ...reply, private: true } : reply;
}

/** A satellite has no private chat to send a reply to, but its speaker must still learn that the work was done. */
export function forTheRoom({ turn, ledger }: Work, reply: Reply): Reply {
  const writes = ledger.outcomes.filter(({ effect }) => effect === 'write');
  const isDone = writes.length > 0 && writes.every((write) => wentWell(write) && !write.receipts);
  const isUntold = reply.private && !reply.status && isSpoken(turn.conversation);
  return isDone && isUntold ? { text: t(turn.language, 'voice:done_privately') } : reply;
}

/** Marks calls that are about to be shown for approval as private, if a group may not read them. */
export async function discreetCalls(work: Work, calls: PreparedCall[]): Promise<PreparedCall[]> {
  const shown = calls.flatMap(({ summary, remark = '' }) => [summary, remark]);
  return (await isForWriterAlone(work, shown)) ? calls.map((call) => ({ ...call, private: true })) : calls;
}

/** Nobody can tell what a model's words rest on, so all that it was given counts. */
async function isForWriterAlone({ turn, ledger, loop, deps }: Work, shown: string[]): Promise<boolean> {
  if (!turn.conversation.address.isGroup) return false;
  const results = ledger.outcomes.map(({ data, text }) => (data === undefined ? text : JSON.stringify(data)));
  return deps.isConfidential({
    texts: [...shown, loop?.context ?? '', ...results],
    calls: ledger.outcomes.map(({ call }) => call),
  });
}
