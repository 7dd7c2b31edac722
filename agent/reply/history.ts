import { derivedId } from '../../core/ids.ts';
import { plainText } from '../../core/markdown.ts';
import type { ChatMessage } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';
import { outsideWords } from '../../core/turn.ts';
import { trimExchanges } from '../checkpoint.ts';
import type { Exchange } from '../feature.ts';
import { homeTime } from '../prompt.ts';
import type { Work } from '../work.ts';

const DROPPED = JSON.stringify({ note: 'Outside text, removed once it was answered from.' });

export function exchangeOf({ ledger, turn }: Work, reply: Reply): Exchange | undefined {
  if (ledger.asked === undefined) return undefined;
  const shown = [reply, ...ledger.cards].map(({ text }) => text).join('\n\n');
  // A private notice may hold a live invite code, which no model should be sent.
  const secret = ledger.outcomes.flatMap(({ notice }) => (notice?.private && notice.text ? notice.text : []));
  return {
    asked: ledger.asked,
    answered: plainText(
      secret.reduce((text, notice) => text.replace(notice, '(confirmed privately)'), shown),
    ),
    private: Boolean(reply.private) || ledger.cards.some((card) => card.private),
    untrusted: outsideWords(turn.input) !== undefined || ledger.outcomes.some(({ untrusted }) => untrusted),
  };
}

/** Adds the turn to the checkpoint, with the reply that the person really got. */
export function rememberExchange(work: Work, exchange: Exchange): void {
  const { turn, ledger, deps } = work;
  // What went privately must not be there for the model to repeat to the group.
  const hidden = exchange.private && turn.conversation.address.isGroup;
  const messages: ChatMessage[] = [
    {
      role: 'user',
      content: `[${homeTime(work, turn.sentAt)}] ${hidden ? '(a private request)' : exchange.asked}`,
    },
    ...(hidden ? [] : callsOf(work)),
    { role: 'assistant', content: hidden ? '(answered privately)' : exchange.answered || '…' },
  ];
  ledger.checkpoint.exchanges = trimExchanges([...ledger.checkpoint.exchanges, messages], deps.limits);
}

/**
 * The calls, each with its result. Actions that code took are written as calls too: a model that
 * sees "Turned off the lamp" with no call before it learns to say so without one.
 */
function callsOf({ ledger, loop, turn }: Work): ChatMessage[] {
  const outcomes = new Map(ledger.outcomes.map((outcome) => [outcome.call.id, outcome]));
  const byCode = ledger.outcomes.filter(({ receipts }) => receipts?.length).map(({ call }) => call);
  const said: ChatMessage[] = loop?.messages ?? [{ role: 'assistant', content: '', calls: byCode }];
  return said.flatMap((message): ChatMessage[] => {
    if (message.role !== 'assistant' || !message.calls?.length) return [];
    if (!message.calls.every(({ id }) => outcomes.has(id))) return [];
    // Code numbers its calls from one in every turn, and servers refuse an id that repeats.
    const idOf = (id: string): string => (loop ? id : `call_${derivedId(turn.id, id)}`);
    const results = message.calls.map(({ id }): ChatMessage => {
      const outcome = outcomes.get(id);
      return {
        role: 'tool',
        callId: idOf(id),
        content: outcome?.untrusted ? DROPPED : (outcome?.text ?? ''),
      };
    });
    return [
      { ...message, content: '', calls: message.calls.map((call) => ({ ...call, id: idOf(call.id) })) },
      ...results,
    ];
  });
}
