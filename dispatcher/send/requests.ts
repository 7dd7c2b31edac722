import type { Button } from '../../core/reply.ts';
import type { Upload } from '../api.ts';
import type { Formatted } from '../render/formatted.ts';
import type { Piece } from './pieces.ts';

export interface Request {
  method: string;
  payload: Record<string, unknown>;
  upload?: Upload;
}

/** Where a message goes. It changes as Telegram reports that a part of it is gone. */
export interface Target {
  chatId: string;
  topicId?: string;
  replyTo?: string;
}

const UPLOADS = {
  image: ['sendPhoto', 'photo'],
  voice: ['sendVoice', 'voice'],
  document: ['sendDocument', 'document'],
} as const;

export function placeOf({ chatId, topicId }: Target): object {
  return { chat_id: Number(chatId), message_thread_id: topicId ? Number(topicId) : undefined };
}

/** Link previews are off, because Telegram would fetch any address that a model wrote. */
export function textOf({ text, entities }: Formatted): object {
  return {
    text,
    entities: entities.length > 0 ? entities : undefined,
    link_preview_options: { is_disabled: true },
  };
}

function captionOf({ text, entities }: Formatted): object {
  return { caption: text || undefined, caption_entities: entities.length > 0 ? entities : undefined };
}

function keyboardOf(rows: Button[][] | undefined): object | undefined {
  const keys = rows?.map((row) => row.map(({ label, data }) => ({ text: label, callback_data: data })));
  return keys && { inline_keyboard: keys.filter((row) => row.length > 0) };
}

export function sendRequest({ body, buttons, file, silent }: Piece, target: Target, bytes?: Buffer): Request {
  const common = {
    ...placeOf(target),
    disable_notification: silent,
    reply_markup: keyboardOf(buttons),
    reply_parameters: target.replyTo ? { message_id: Number(target.replyTo) } : undefined,
  };
  if (!file || !bytes) return { method: 'sendMessage', payload: { ...common, ...textOf(body) } };
  const [method, field] = UPLOADS[file.kind];
  // These would reach the reader percent-encoded.
  const name = file.name.replace(/["\\\r\n]/g, '_');
  return { method, payload: { ...common, ...captionOf(body) }, upload: { field, name, bytes } };
}

/** An edit that names no buttons removes those that the message had. */
export function editRequest({ body, buttons, file }: Piece, { chatId }: Target, messageId: number): Request {
  const common = { chat_id: Number(chatId), message_id: messageId, reply_markup: keyboardOf(buttons) };
  if (file) return { method: 'editMessageCaption', payload: { ...common, ...captionOf(body) } };
  if (!body.text) return { method: 'editMessageReplyMarkup', payload: common };
  return { method: 'editMessageText', payload: { ...common, ...textOf(body) } };
}
