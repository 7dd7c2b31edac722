import { isDeepStrictEqual } from 'node:util';
import { type Entity, type InlineButton, readButtons, readContent } from './content.ts';
import type { FloodControl } from './flood.ts';
import { badRequest, Refusal } from './refusal.ts';
import type { BotMessage, ChatState, World } from './world.ts';

export interface Upload {
  name: string;
  bytes: Buffer;
}

export interface Params {
  chat_id?: number | string;
  message_id?: number;
  message_thread_id?: number;
  text?: string;
  caption?: string;
  parse_mode?: string;
  entities?: Entity[];
  caption_entities?: Entity[];
  reply_markup?: { inline_keyboard?: InlineButton[][] };
  reply_parameters?: { message_id: number; allow_sending_without_reply?: boolean };
  allowed_updates?: string[];
  commands?: { command: string; description: string }[];
  offset?: number;
  [other: string]: unknown;
}

const MB = 1024 * 1024;
const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];

/** The Bot API's methods, each by its own name. */
export function botMethods(world: World, menus: Map<string, unknown>, flood?: FloodControl) {
  function chatOf({ chat_id, message_thread_id }: Params): ChatState {
    const id = Number(chat_id);
    const chat = world.chats.get(id);
    if (!chat) throw badRequest('chat not found');
    if (chat.migratedTo)
      throw new Refusal(400, 'Bad Request: group chat was upgraded to a supergroup chat', {
        migrate_to_chat_id: chat.migratedTo,
      });
    if (chat.forbidden) throw new Refusal(403, `Forbidden: ${chat.forbidden}`);
    if (message_thread_id !== undefined && !chat.topics.has(Number(message_thread_id)))
      throw badRequest('message thread not found');
    return chat;
  }

  function contentOf(params: Params, captioned: boolean) {
    if (captioned) return readContent('caption', params.caption, params.parse_mode, params.caption_entities);
    const content = readContent('message', params.text, params.parse_mode, params.entities);
    if (!content.text.trim()) throw badRequest('message text is empty');
    return content;
  }

  function send(params: Params, file?: BotMessage['file']) {
    const chat = chatOf(params);
    const body = { ...contentOf(params, file !== undefined), buttons: readButtons(params.reply_markup) };
    const quoted = params.reply_parameters;
    const replyTo = quoted && chat.existing.has(quoted.message_id) ? quoted.message_id : undefined;
    if (quoted && !replyTo && !quoted.allow_sending_without_reply)
      throw badRequest('message to be replied not found');
    flood?.admit(chat.info.id);
    const message: BotMessage = {
      ...body,
      id: world.nextMessageId(chat),
      chatId: chat.info.id,
      topicId: params.message_thread_id && Number(params.message_thread_id),
      replyTo,
      file,
      earlier: [],
      at: performance.now(),
    };
    chat.messages.push(message);
    world.changed(chat.info.id);
    return world.wire(chat, message);
  }

  function upload(kind: 'photo' | 'document' | 'voice', params: Params) {
    const file = params[kind] as Upload | undefined;
    if (!file?.bytes) throw badRequest(`there is no ${kind} in the request`);
    if (file.bytes.length === 0) throw badRequest('file must be non-empty');
    if (file.bytes.length > 50 * MB) throw new Refusal(413, 'Request Entity Too Large');
    if (kind === 'photo' && file.bytes.length > 10 * MB) throw badRequest('file is too big for a photo');
    if (kind === 'photo' && !/^(\x89PNG|\xff\xd8|GIF8|RIFF)/.test(file.bytes.toString('latin1', 0, 4)))
      throw badRequest('IMAGE_PROCESS_FAILED');
    return send(params, { kind, ...file });
  }

  function existing(params: Params, verb: string): [ChatState, BotMessage] {
    const chat = chatOf(params);
    const message = chat.messages.findLast(({ id }) => id === Number(params.message_id));
    if (!message || !chat.existing.has(message.id)) throw badRequest(`message to ${verb} not found`);
    return [chat, message];
  }

  function edit(params: Params, part?: 'text' | 'caption') {
    const [chat, message] = existing(params, 'edit');
    if (part && (part === 'caption') !== Boolean(message.file))
      throw badRequest(`there is no ${part} in the message to edit`);
    const { text, entities, buttons } = message;
    const content = part ? contentOf(params, part === 'caption') : { text, entities };
    const next = { ...content, buttons: readButtons(params.reply_markup) };
    if (isDeepStrictEqual(next, { text, entities, buttons })) throw badRequest('message is not modified');
    flood?.admit(chat.info.id);
    message.earlier.push(text);
    Object.assign(message, next);
    world.changed(chat.info.id);
    return world.wire(chat, message);
  }

  return {
    getMe: () => ({ ...world.bot, can_join_groups: true, can_read_all_group_messages: !world.privacyMode }),
    getUpdates(params: Params, gone: AbortSignal) {
      world.updates.allowed = params.allowed_updates ?? world.updates.allowed;
      return world.updates.poll(params, gone);
    },
    setWebhook({ url, secret_token, allowed_updates }: Params) {
      const secret = secret_token as string | undefined;
      if (secret !== undefined && !/^[\w-]{1,256}$/.test(secret))
        throw badRequest('secret token contains unallowed characters');
      if (!URL.canParse(String(url)) || !LOOPBACK.includes(new URL(String(url)).hostname))
        throw badRequest('bad webhook: the stand-in calls only loopback addresses');
      world.updates.allowed = allowed_updates ?? world.updates.allowed;
      world.updates.setWebhook({ url: String(url), secret });
      return true;
    },
    deleteWebhook({ drop_pending_updates }: Params) {
      if (drop_pending_updates) world.updates.pending = [];
      world.updates.setWebhook(undefined);
      return true;
    },
    getWebhookInfo: () => ({
      url: world.updates.webhook?.url ?? '',
      pending_update_count: world.updates.pending.length,
    }),
    setMyCommands({ commands = [], language_code }: Params) {
      if (commands.length > 100) throw badRequest('BOT_COMMANDS_TOO_MUCH');
      for (const { command, description } of commands) {
        if (!/^[a-z0-9_]{1,32}$/.test(command)) throw badRequest('BOT_COMMAND_INVALID');
        if (!description || description.length > 256) throw badRequest('BOT_COMMAND_DESCRIPTION_INVALID');
      }
      menus.set(String(language_code ?? ''), commands);
      return true;
    },
    sendMessage: (params: Params) => send(params),
    sendPhoto: (params: Params) => upload('photo', params),
    sendDocument: (params: Params) => upload('document', params),
    sendVoice: (params: Params) => upload('voice', params),
    editMessageText: (params: Params) => edit(params, 'text'),
    editMessageCaption: (params: Params) => edit(params, 'caption'),
    editMessageReplyMarkup: (params: Params) => edit(params),
    deleteMessage(params: Params) {
      const [chat, message] = existing(params, 'delete');
      message.deleted = true;
      chat.existing.delete(message.id);
      world.changed(chat.info.id);
      return true;
    },
    sendChatAction: (params: Params) => Boolean(chatOf(params)),
    sendMessageDraft(params: Params) {
      if (chatOf(params).info.type !== 'private') throw badRequest('TEXTDRAFT_PEER_INVALID');
      if (!params.draft_id) throw badRequest('RANDOM_ID_INVALID');
      readContent('message', params.text, params.parse_mode, params.entities);
      return true;
    },
    answerCallbackQuery({ callback_query_id, text }: Params) {
      const tap = world.taps.get(String(callback_query_id));
      if (!tap || tap.answer || Date.now() - tap.at > 150_000)
        throw badRequest('query is too old and response timeout expired or query ID is invalid');
      if ((text?.length ?? 0) > 200) throw badRequest('MESSAGE_TOO_LONG');
      tap.answer = { text };
      return true;
    },
    getFile({ file_id }: Params) {
      const bytes = world.files.get(String(file_id));
      if (!bytes) throw badRequest('invalid file_id');
      if (bytes.length > 20 * MB) throw badRequest('file is too big');
      return { file_id, file_unique_id: file_id, file_size: bytes.length, file_path: `files/${file_id}` };
    },
  };
}
