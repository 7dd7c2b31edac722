import { canEdit } from '../../core/conversation.ts';
import { messageOf } from '../../core/errors.ts';
import { derivedId } from '../../core/ids.ts';
import { wordReceipts } from '../../home/actions/receipt-text.ts';
import type { Work } from '../work.ts';
import { discreetReply } from './discreet.ts';

/** A model that answers within this time saves the chat an edit. */
const GRACE_MS = 300;

function receiptKey({ turn }: Work): string {
  return `receipt:${derivedId(turn.id)}`;
}

/** The key of the receipt that the reply replaces. An attempt that died may have sent one, and left no word of it. */
export function keyAhead(work: Work): string | undefined {
  const mayHaveSent = work.saved.batch?.loop && canEdit(work.turn.conversation.address);
  return work.ledger.sentAhead?.key ?? (mayHaveSent ? receiptKey(work) : undefined);
}

/** Waits for the model, and meanwhile tells the person what has been done so far. */
export async function withEarlyReceipt<T>(work: Work, answer: Promise<T>): Promise<T> {
  const { outcomes, sentAhead } = work.ledger;
  if (!outcomes.slice(sentAhead?.outcomes).some(({ receipts }) => receipts?.length)) return answer;
  let sending: Promise<void> | undefined;
  const timer = setTimeout(() => {
    sending = sendReceipts(work).catch((error) =>
      work.host.trace({ type: 'warning', message: `The receipt waits for the reply: ${messageOf(error)}` }),
    );
  }, GRACE_MS);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    await sending;
  }
}

async function sendReceipts(work: Work): Promise<void> {
  const { turn, ledger, host } = work;
  const { address } = turn.conversation;
  const receipts = ledger.outcomes.flatMap((outcome) => outcome.receipts ?? []);
  const text = wordReceipts(turn.language, receipts);
  if (!canEdit(address)) return host.show({ preview: text });
  const key = receiptKey(work);
  const reply = await discreetReply(work, { text, key });
  if (address.isGroup && (reply.private || ledger.outcomes.some((outcome) => outcome.private))) return;
  await host.send({ to: address, reply });
  ledger.sentAhead = { key, outcomes: ledger.outcomes.length };
}
