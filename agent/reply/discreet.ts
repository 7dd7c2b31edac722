import type { Reply } from '../../core/reply.ts';
import type { PreparedCall } from '../../core/tools.ts';
import type { Work } from '../work.ts';

/** The reply, marked private if a group may not read what it says or was drawn from. */
export async function discreetReply(work: Work, reply: Reply): Promise<Reply> {
  if (reply.private || !(reply.text || reply.files)) return reply;
  const labels = (reply.buttons ?? []).flat().map(({ label }) => label);
  return (await isForWriterAlone(work, [reply.text, ...labels])) ? { ...reply, private: true } : reply;
}

/** The same for calls that are about to be shown for approval. */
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
