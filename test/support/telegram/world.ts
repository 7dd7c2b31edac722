import { EventEmitter } from 'node:events';
import type { Content, InlineButton } from './content.ts';
import { Updates } from './updates.ts';

/** A message from the bot, as it now stands in its chat. Times are on `performance.now()`. */
export interface BotMessage extends Content {
  id: number;
  chatId: number;
  topicId?: number;
  replyTo?: number;
  buttons: InlineButton[][];
  file?: { kind: 'photo' | 'document' | 'voice'; name: string; bytes: Buffer };
  /** The texts that edits replaced, oldest first. */
  earlier: string[];
  deleted?: boolean;
  at: number;
}

export interface ChatState {
  info: { id: number; type: 'private' | 'group' | 'supergroup'; title?: string; is_forum?: boolean };
  /** From the bot, oldest first. */
  messages: BotMessage[];
  /** Ids of the messages that can be replied to. */
  existing: Set<number>;
  lastId: number;
  topics: Set<number>;
  /** Why the bot may not write here. */
  forbidden?: string;
  migratedTo?: number;
}

/** What Telegram knows. The people's side writes it and the bot's side reads it, and the reverse. */
export class World {
  readonly updates = new Updates();
  readonly chats = new Map<number, ChatState>();
  readonly files = new Map<string, Buffer>();
  readonly taps = new Map<string, { at: number; answer?: { text?: string } }>();
  /** Emits a chat's id when the bot has changed something there. */
  private readonly changes = new EventEmitter().setMaxListeners(0);

  constructor(
    readonly bot: { id: number; is_bot: true; first_name: string; username: string },
    readonly privacyMode: boolean,
  ) {}

  openChat(info: ChatState['info'], forbidden?: string): ChatState {
    const fresh = { info, messages: [], existing: new Set<number>(), lastId: 0, topics: new Set<number>() };
    const chat = this.chats.get(info.id) ?? { ...fresh, forbidden };
    this.chats.set(info.id, chat);
    return chat;
  }

  nextMessageId(chat: ChatState): number {
    chat.existing.add(++chat.lastId);
    return chat.lastId;
  }

  changed(chatId: number): void {
    this.changes.emit(String(chatId));
  }

  /** Resolves once `look` finds something, looking again at each change to the chat. */
  until<T>(chat: ChatState, look: () => T | undefined, timeoutMs: number): Promise<T> {
    const event = String(chat.info.id);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.changes.off(event, check);
        const latest = JSON.stringify(chat.messages.slice(-5).map(({ text }) => text));
        reject(new Error(`Waited ${timeoutMs} ms in chat ${event}. The bot's latest messages: ${latest}`));
      }, timeoutMs).unref();
      const check = () => {
        const found = look();
        if (found === undefined) return;
        clearTimeout(timer);
        this.changes.off(event, check);
        resolve(found);
      };
      this.changes.on(event, check);
      check();
    });
  }

  /** A bot's message in the Bot API's shape. */
  wire(chat: ChatState, message: BotMessage): Record<string, unknown> {
    return {
      message_id: message.id,
      from: this.bot,
      chat: chat.info,
      date: Math.floor(Date.now() / 1000),
      [message.file ? 'caption' : 'text']: message.text,
      ...(message.topicId && { message_thread_id: message.topicId, is_topic_message: true }),
      ...(message.buttons.length > 0 && { reply_markup: { inline_keyboard: message.buttons } }),
    };
  }
}
