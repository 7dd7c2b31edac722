import type { Address } from '../../core/conversation.ts';
import type { FileRef } from '../../core/reply.ts';
import {
  type ButtonInput,
  type CommandInput,
  inputOf,
  inputText,
  type MessageInput,
} from '../../core/turn.ts';
import type { Bot } from '../context.ts';
import type { Message, Place, Update, User } from './update.ts';

/** A file that is still at Telegram. */
export interface RemoteFile extends Omit<FileRef, 'id'> {
  fileId: string;
  size?: number;
}

/** An update in Hearth's terms. */
export interface Arrival {
  /** The same each time Telegram delivers this update, and never the same for another bot's. */
  key: string;
  address: Address;
  /** Undefined for someone writing as a group or a channel. */
  sender: User | undefined;
  input: MessageInput | CommandInput | ButtonInput;
  messageId?: string;
  /** The id of the message that this one replies to, unless that one is a forward. */
  repliesTo?: number;
  sentAt?: number;
  file?: RemoteFile;
  album?: string;
  /** Part of a group's album that does not itself call on the bot, though another part may. */
  overheard?: boolean;
  /** Which `unreadable` message explains why this cannot be read. */
  unreadable?: string;
  /** The button press to answer. */
  tapId?: string;
}

/** In order of precedence: an animation carries a `document` too. */
const UNREADABLE = Object.entries({
  sticker: ['sticker'],
  video: ['video', 'video_note', 'animation'],
  audio: ['audio'],
  location: ['location', 'venue'],
  other: ['contact', 'poll', 'dice', 'game', 'story', 'paid_media', 'checklist', 'invoice', 'rich_message'],
});

function addressOf({ chat, message_thread_id, is_topic_message }: Place): Address {
  return {
    channel: 'telegram',
    chatId: String(chat.id),
    // An ordinary thread of replies has an id too, but nothing can be sent to it.
    ...(is_topic_message && message_thread_id ? { topicId: String(message_thread_id) } : {}),
    ...(chat.type === 'private' ? {} : { isGroup: true }),
  };
}

function photoOf(sizes: Message['photo']): RemoteFile | undefined {
  const largest = sizes?.at(-1);
  if (!largest) return undefined;
  const { file_id: fileId, file_size: size } = largest;
  return { fileId, size, kind: 'image', name: 'photo.jpg', mimeType: 'image/jpeg' };
}

function fileOf({ photo, voice, document }: Message): RemoteFile | undefined {
  const file = voice ?? document;
  if (!file) return photoOf(photo);
  const { file_id: fileId, file_size: size, mime_type } = file;
  if (voice) return { fileId, size, kind: 'voice', name: 'voice.ogg', mimeType: mime_type ?? 'audio/ogg' };
  const mimeType = mime_type ?? 'application/octet-stream';
  const kind = /^image\/(jpeg|png|webp)$/.test(mimeType) ? 'image' : 'document';
  return { fileId, size, kind, name: file.file_name ?? 'document', mimeType };
}

/** Takes the bot's @name out of the text, along with the comma or colon that follows it at the start. */
function withoutMention(text: string, { username }: Bot): string {
  const mention = `(?<![\\w@])@${username}(?!\\w)`;
  return text
    .replace(new RegExp(`^\\s*${mention}[\\s,:，：]*`, 'i'), '')
    .replace(new RegExp(` ?${mention}`, 'gi'), '');
}

/** Undefined for what the sender wrote themselves. A message sent through an inline bot is that bot's. */
function authorOf(message: Pick<Message, 'forward_origin' | 'via_bot'>): { from?: string } | undefined {
  const { forward_origin: origin, via_bot: bot } = message;
  if (!origin && !bot) return undefined;
  const author = origin ? (origin.sender_user ?? origin.sender_chat ?? origin.chat) : bot;
  return { from: origin?.sender_user_name ?? author?.first_name ?? author?.title };
}

/** Telegram gives a message that was sent as a group or a channel a stand-in bot for its sender. */
function isBot(message: Message['reply_to_message']): boolean {
  return message?.from?.is_bot === true && !message.sender_chat;
}

function readMessage(message: Message, key: string, bot: Bot): Arrival | undefined {
  const written = message.text ?? message.caption ?? '';
  const commandFor = /^\/\w+@(\w+)/.exec(written)?.[1];
  const author = authorOf(message);
  if (!author && commandFor && commandFor.toLowerCase() !== bot.username.toLowerCase()) return undefined;
  if (!message.sender_chat && (!message.from || message.from.is_bot)) return undefined;

  // In a topic, every message arrives as a reply to the topic's opening.
  const repliedTo = message.reply_to_message?.forum_topic_created ? undefined : message.reply_to_message;
  const answersBot = repliedTo?.from?.id === bot.id;
  const text = withoutMention(written, bot);
  const typed = inputOf(text);
  const address = addressOf(message);
  const isNamed = !address.isGroup || answersBot || text !== written || commandFor !== undefined;
  const addressed = isNamed || (typed.kind === 'command' && !isBot(repliedTo));
  if (!addressed && !message.media_group_id) return undefined;

  const unreadable = UNREADABLE.find(([, fields]) => fields.some((field) => field in message))?.[0];
  const asksAboutPhoto = text && typed.kind === 'message' && !answersBot;
  const file = fileOf(message) ?? (asksAboutPhoto ? photoOf(repliedTo?.photo) : undefined);
  // Joins, pins and the like.
  if (!written && !file && !unreadable) return undefined;

  const quote = message.quote?.text ?? repliedTo?.text ?? repliedTo?.caption;
  let input: Arrival['input'] = { kind: 'message', text, ...(quote ? { quote } : {}) };
  if (!file && !unreadable && !text.trim()) input = { kind: 'command', name: 'help', args: '' };
  if (!file && typed.kind === 'command') input = isNamed ? typed : { ...typed, forAnyBot: true };
  if (author) input = { kind: 'message', text: '', forwarded: { ...author, text } };
  return {
    key: `${key}:${message.chat.id}:${message.message_id}`,
    address,
    sender: message.sender_chat ? undefined : message.from,
    input,
    messageId: String(message.message_id),
    repliesTo: repliedTo && !author && !authorOf(repliedTo) ? repliedTo.message_id : undefined,
    sentAt: message.date ? message.date * 1000 : undefined,
    file,
    album: message.media_group_id,
    overheard: !addressed,
    unreadable,
  };
}

/** An edit is never acted on, since the first wording may have been. Its writer is told so. */
function readEdit(message: Message, key: string, bot: Bot): Arrival | undefined {
  const arrival = (message.text ?? message.caption) ? readMessage(message, key, bot) : undefined;
  if (!arrival || arrival.overheard || authorOf(message)) return undefined;
  const { address, sender, messageId, input } = arrival;
  const edited = { kind: 'message', text: inputText(input) } as const;
  return { key: arrival.key, address, sender, messageId, input: edited, unreadable: 'edit' };
}

/** Undefined for whatever is not meant for the bot. */
export function arrivalOf(update: Update, bot: Bot): Arrival | undefined {
  const { message, edited_message: edit, callback_query: tap, stopped_message_generation: stop } = update;
  const key = `telegram:${bot.id}:${update.update_id}`;
  if (message) return readMessage(message, key, bot);
  if (edit) return readEdit(edit, key, bot);
  if (tap?.message && tap.data !== undefined) {
    const buttons = tap.message.reply_markup?.inline_keyboard.flat();
    const label = buttons?.find(({ callback_data }) => callback_data === tap.data)?.text;
    return {
      key: `${key}:${tap.id}`,
      address: addressOf(tap.message),
      sender: tap.from,
      input: { kind: 'button', data: tap.data, label },
      messageId: String(tap.message.message_id),
      tapId: tap.id,
    };
  }
  // Drafts exist only in private chats, where the chat's id is the person's.
  if (stop?.chat.type === 'private') {
    return {
      key: `${key}:${stop.chat.id}`,
      address: addressOf({ ...stop, is_topic_message: true }),
      sender: { id: stop.chat.id, first_name: '' },
      input: { kind: 'command', name: 'stop', args: '' },
    };
  }
  return undefined;
}
