import { escapeMarkdown, plainText } from '../../core/markdown.ts';
import { answerButton, isAnswerButton, type Question } from '../../core/question.ts';
import type { Button, FileRef, Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import type { Received, Sent } from '../../db/api-sessions.ts';
import type { Chain } from '../../db/turn-chain.ts';
import { API_ROOT } from '../contract/constants.ts';
import type { RunResult, SessionFile, SessionMessage } from '../contract/index.ts';
import { pendingOf } from './answers.ts';

function fileOf({ id, kind, name, mimeType }: FileRef): SessionFile {
  return { id, kind, name, mime_type: mimeType, url: `${API_ROOT}/files/${id}` };
}

function keeping(rows: Button[][], isKept: (button: Button) => boolean): Button[][] {
  return rows
    .map((row) => row.filter(isKept).map(({ label, data }) => ({ label, data })))
    .filter((row) => row.length > 0);
}

function liveButtons({ buttons = [] }: Reply, open: Question[]): Button[][] {
  const isOpen = ({ data }: Button): boolean => open.some(({ id }) => data.startsWith(answerButton(id, '')));
  return keeping(buttons, (button) => !isAnswerButton(button) || isOpen(button));
}

export function sentMessage({ turnId, text, files, at }: Sent): SessionMessage {
  const markdown = text.split('\n').map(escapeMarkdown).join('\n');
  const id = `in:${turnId}`;
  return { id, role: 'user', turn_id: turnId, text, markdown, buttons: [], files: files.map(fileOf), at };
}

export function receivedMessage({ seq, turnId, reply, at }: Received, open: Question[]): SessionMessage {
  return {
    id: reply.key ? `key:${reply.key}` : `out:${seq}`,
    role: 'assistant',
    turn_id: turnId,
    text: plainText(reply.text),
    markdown: reply.text,
    buttons: liveButtons(reply, open),
    files: (reply.files ?? []).map(fileOf),
    status: reply.status ?? 'completed',
    at,
  };
}

export function withoutSpentUndo(message: SessionMessage, undoneTurns: string[]): SessionMessage {
  if (!undoneTurns.includes(message.turn_id ?? '')) return message;
  return { ...message, buttons: keeping(message.buttons, ({ data }) => !data.startsWith('undo:')) };
}

/** Both sides in order of time. An edit takes the place of the message that it replaces. */
export function transcript(sent: Sent[], received: Received[], open: Question[]): SessionMessage[] {
  const messages = [
    ...sent.toReversed().map(sentMessage),
    ...received.map((each) => receivedMessage(each, open)),
  ];
  const byId = new Map<string, SessionMessage>();
  for (const message of messages.sort((a, b) => a.at - b.at)) {
    const { at, turn_id } = byId.get(message.id) ?? message;
    byId.set(message.id, { ...message, at, turn_id });
  }
  return [...byId.values()];
}

interface Ended {
  sessionId: string;
  turnId: string;
  chain: Chain;
  open: Question[];
  language: string;
}

/** One answer out of all that a turn sent. Messages that only showed progress are left out. */
export function resultOf({ sessionId, turnId, chain, open, language }: Ended): RunResult {
  const last = chain.replies.findLast(({ isAnswer }) => isAnswer) ?? chain.replies.at(-1);
  const replies = chain.replies.filter((reply) => reply === last || !reply.key);
  const { status = 'completed', questionId, dataMode, model }: Partial<Reply> = last ?? {};
  const question = open.find(({ id }) => id === questionId);
  const isWithdrawn = questionId !== undefined && !question;
  const texts = isWithdrawn ? [t(language, 'dashboard:question_closed')] : replies.map(({ text }) => text);
  const markdown = [...texts, chain.stopped && t(language, 'dashboard:stopped')].filter(Boolean).join('\n\n');
  return {
    session_id: sessionId,
    turn_id: last?.turnId ?? turnId,
    status: chain.stopped || isWithdrawn ? 'failed' : status,
    result: {
      summary: plainText(markdown),
      markdown,
      buttons: replies.flatMap((reply) => liveButtons(reply, open)),
      files: replies.flatMap(({ files = [] }) => files.map(fileOf)),
      data_execution_mode: dataMode,
      llm_route: model && { provider: model.provider, model: model.model, has_fallback: model.hasFallback },
    },
    clarification: question && pendingOf(question),
    cancelled: chain.stopped || undefined,
  };
}
