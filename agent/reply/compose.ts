import { canEdit } from '../../core/conversation.ts';
import type { Reply } from '../../core/reply.ts';
import type { ToolCall } from '../../core/tools.ts';
import { t } from '../../core/translate.ts';
import { wordReceipts } from '../../home/actions/receipt-text.ts';
import { BY_CODE, succeeded } from '../calls/outcomes.ts';
import type { ActionOutcome } from '../feature.ts';
import type { Work } from '../work.ts';
import { keyAhead } from './early-receipt.ts';

/** Puts what code knows around the words of whoever answered: receipts, notices and failures. */
export function compose(work: Work, words: Reply): Reply {
  const { turn, ledger } = work;
  const { outcomes } = ledger;
  // Words with a key of their own cannot replace the receipt that went ahead, and so must not repeat it.
  const isTold = ledger.sentAhead && words.key;
  const receipts = outcomes
    .slice(isTold ? ledger.sentAhead?.outcomes : 0)
    .flatMap((outcome) => outcome.receipts ?? []);
  const notices = outcomes.flatMap((outcome) => outcome.notice ?? []);
  const failures = failuresToTell(work, words);
  const parts = [
    ...ledger.opening,
    receipts.length > 0 ? wordReceipts(turn.language, receipts) : '',
    ...ledger.remarks,
    ...notices.map(({ text }) => text),
    ...failures.map(
      ({ failure }) =>
        failure?.reply ?? t(turn.language, receipts.length > 0 ? 'agent:rest_failed' : 'agent:call_failed'),
    ),
    words.text,
  ];
  const buttons = [words, ...notices].flatMap((part) => part.buttons ?? []);
  const files = [words, ...notices].flatMap((part) => part.files ?? []);
  const nothingWorked =
    failures.length > 0 && !words.text && !outcomes.some((o) => o.effect === 'write' && succeeded(o));
  return {
    ...words,
    text: [...new Set(parts.filter(Boolean))].join('\n\n'),
    buttons: buttons.length > 0 ? buttons : undefined,
    files: files.length > 0 ? files : undefined,
    private: [words, ...notices, ...outcomes].some((part) => part.private) || undefined,
    status: words.status ?? (nothingWorked ? 'failed' : undefined),
    model: ledger.model,
    key: words.key ?? keyAhead(work),
  };
}

/** A failure that a later call made good, or that a receipt or the answer already covers, needs no line. */
function failuresToTell(work: Work, words: Reply): ActionOutcome[] {
  const { ledger } = work;
  const hasWritten = ledger.outcomes.some((outcome) => outcome.effect === 'write' && succeeded(outcome));
  const byModel = ledger.route === 'model';
  return ledger.outcomes.filter(({ failure, effect, receipts, call }, at) => {
    if (!failure || failure.reply === '' || receipts?.length) return false;
    // "Please try again", beside a write that worked, would have it done twice.
    if (!byModel) return effect === 'write' || (!words.text && !hasWritten);
    if (effect === 'read' && call.id.startsWith(BY_CODE)) return false;
    if (failure.kind === 'bad_input') return effect === 'write' && isLeftOver(work, call, words);
    const madeGood = ledger.outcomes
      .slice(at + 1)
      .some((later) => later.call.name === call.name && succeeded(later));
    if (effect === 'write') return failure.kind !== 'retryable' || !madeGood;
    return !madeGood && !words.text && failure.reply !== undefined;
  });
}

/** A malformed write that the model never tried again, and that a receipt beside it or its silence would hide. */
function isLeftOver({ ledger, loop }: Work, { id, name }: ToolCall, words: Reply): boolean {
  const batches = (loop?.messages ?? []).map(
    (message) => (message.role === 'assistant' && message.calls) || [],
  );
  const lastTry = batches.findLast((calls) => calls.some((call) => call.name === name));
  const hidden = !words.text || ledger.outcomes.some(({ receipts }) => receipts?.length);
  return hidden && (lastTry?.some((call) => call.id === id) ?? false);
}

/**
 * Adds the questions about calls. Where messages can be edited each has its own, so that its answer can
 * replace it without wiping a receipt. The other channels take one reply for a turn.
 */
export function withCards({ turn, ledger }: Work, reply: Reply): Reply {
  const { cards } = ledger;
  const [first, ...others] = reply.text ? [reply, ...cards] : cards;
  if (!first || cards.length === 0) return reply;
  const { address } = turn.conversation;
  if (others.length === 0) return { ...first, model: reply.model };
  if (canEdit(address) && !(address.isGroup && others.some((card) => card.private))) {
    ledger.deliveries.push(...others.map((card) => ({ to: address, reply: card })));
    return first;
  }
  const all = [first, ...others];
  const numbered = cards.length > 1;
  const mark = (part: Reply, text: string): string =>
    numbered && cards.includes(part) ? `(${cards.indexOf(part) + 1}) ${text}` : text;
  return {
    ...reply,
    text: all.map((part) => mark(part, part.text)).join('\n\n'),
    buttons: all.flatMap((part) =>
      (part.buttons ?? []).map((row) =>
        row.map((button) => ({ ...button, label: mark(part, button.label) })),
      ),
    ),
    key: undefined,
    private: all.some((part) => part.private),
    status: cards[0]?.status,
    questionId: cards[0]?.questionId,
  };
}
