import { conversationOf } from '../../core/conversation.ts';
import { DEFAULT_LANGUAGE } from '../../core/language.ts';
import { plainText } from '../../core/markdown.ts';
import { operator } from '../../core/person.ts';
import { REPLAY } from '../../core/replay.ts';
import { label, messagesOf } from '../../core/translate.ts';
import type { Sql } from '../../db/database.ts';
import { lastRetry, type QueuedTurn } from '../../db/turn-chain.ts';
import { type ListedTurn, TurnSearch, type WholeTurn } from '../../db/turn-search.ts';
import type { TurnDetail, TurnSummary } from '../contract/index.ts';
import { notFound } from '../errors.ts';

const { basis } = messagesOf(DEFAULT_LANGUAGE).policy as { basis: Record<string, string> };

/** Where replays against a model run. */
export const replays = conversationOf({ channel: 'api', chatId: REPLAY }, operator.id);

export function summaryOf(turn: ListedTurn): TurnSummary {
  return { ...turn, replyText: plainText(turn.replyText) };
}

export function whyNoRetry({ status, kind, wrote }: WholeTurn): string | undefined {
  if (status !== 'failed') return 'not_failed';
  if (kind !== 'message' && kind !== 'command') return 'not_typed';
  return wrote ? 'already_wrote' : undefined;
}

/** Whether a retry ended with nothing done, so that another can follow it. */
export function cameToNothing({ status, wrote }: QueuedTurn): boolean {
  return (status === 'failed' || status === 'stopped') && !wrote;
}

export function canReplay({ kind, route }: WholeTurn): boolean {
  return kind === 'message' || (kind === 'command' && route === 'model');
}

export async function findTurn(turns: TurnSearch, id: string): Promise<WholeTurn> {
  const turn = await turns.find(id);
  if (!turn) throw notFound('turn');
  return turn;
}

export async function detailOf(sql: Sql, turn: WholeTurn): Promise<TurnDetail> {
  const turns = new TurnSearch(sql);
  const retry = await lastRetry(sql, turn.id);
  const [retried] = retry ? await turns.list({ ids: [retry.id] }, 1) : [];
  const { wrote: _wrote, sentAt: _sentAt, ...shown } = turn;
  return {
    ...shown,
    replyText: plainText(turn.replyText),
    replyMarkdown: turn.replyText,
    hasWire: turn.events.some((event) => 'wire' in event),
    canRetry: whyNoRetry(turn) === undefined && (!retry || cameToNothing(retry)),
    retry: retry
      ? { id: retry.id, waiting: retry.status === 'waiting', turn: retried ? summaryOf(retried) : null }
      : null,
    canReplay: canReplay(turn),
    replays: (await turns.list({ replaysOf: turn.id, conversation: replays.id }, 20)).map(summaryOf),
  };
}

/** A trace is recorded in English. The reasons that the policy always words alike are put in the reader's language. */
export function inLanguage(turn: TurnDetail, language: string): TurnDetail {
  const reword = (rule: string): string => {
    const key = Object.keys(basis).find((each) => basis[each] === rule);
    return key ? label(language, `policy:basis.${key}`) : rule;
  };
  const events = turn.events.map((event) =>
    event.type === 'policy_decided' ? { ...event, rule: reword(event.rule) } : event,
  );
  return { ...turn, events };
}
