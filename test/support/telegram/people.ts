import { randomUUID } from 'node:crypto';
import type { Update } from './updates.ts';
import type { BotMessage, ChatState, World } from './world.ts';

export interface Account {
  id: number;
  is_bot: boolean;
  first_name: string;
  language_code?: string;
}

export interface SendOptions {
  replyTo?: BotMessage | Written;
  /** Epoch milliseconds. */
  sentAt?: number;
  /** Further fields of the Bot API's message. */
  extra?: Record<string, unknown>;
}

/** A message that a person wrote. `update` is absent when privacy mode kept it from the bot. */
export interface Written {
  id: number;
  message: Record<string, unknown>;
  update?: Update;
}

type Match = string | RegExp | ((message: BotMessage) => boolean);
type FileOptions = SendOptions & { caption?: string };

const WAIT_MS = 30_000;
const seconds = (ms = Date.now()) => Math.floor(ms / 1000);

function matches(message: BotMessage, match: Match): boolean {
  if (typeof match === 'function') return match(message);
  return typeof match === 'string' ? message.text.includes(match) : match.test(message.text);
}

function entitiesIn(text: string) {
  return [...text.matchAll(/(?<![\w/])\/[a-z]\w*(?:@\w+)?|(?<!\w)@\w{3,}/gi)].map(({ 0: word, index }) => ({
    type: word.startsWith('/') ? 'bot_command' : 'mention',
    offset: index,
    length: word.length,
  }));
}

/** One person at one chat: their own with the bot, or a group or one of its topics. */
export class Writer {
  private read: number;

  constructor(
    private readonly world: World,
    private readonly chat: ChatState,
    readonly account: Account,
    private readonly place: { topicId?: number; anonymous?: boolean } = {},
  ) {
    this.read = chat.messages.length;
  }

  get id(): number {
    return this.account.id;
  }

  /** The bot's messages in this chat, oldest first. */
  get messages(): BotMessage[] {
    return this.chat.messages.filter(({ deleted }) => !deleted);
  }

  get texts(): string[] {
    return this.messages.map(({ text }) => text);
  }

  send(text: string, options?: SendOptions): Written {
    return this.sendOther({ text, entities: entitiesIn(text) }, options);
  }

  /** Sends, and waits for the bot's next message in this chat. */
  ask(text: string, options?: SendOptions): Promise<BotMessage> {
    this.read = this.chat.messages.length;
    this.send(text, options);
    return this.next();
  }

  /** The oldest of the bot's messages that `next` and `ask` have not yet passed. */
  next(timeoutMs = WAIT_MS): Promise<BotMessage> {
    const at = this.read++;
    return this.world.until(this.chat, () => this.chat.messages[at], timeoutMs);
  }

  /** The latest matching message, whether it is there already, arrives, or is edited to match. */
  waitFor(match: Match, timeoutMs = WAIT_MS): Promise<BotMessage> {
    return this.world.until(this.chat, () => this.messages.findLast((m) => matches(m, match)), timeoutMs);
  }

  /** Taps a button by its label, on the given message or the latest that has it. */
  tap(label: string | RegExp, on?: BotMessage) {
    const fits = ({ text }: { text: string }) =>
      typeof label === 'string' ? text.includes(label) : label.test(text);
    const message = on ?? this.messages.findLast(({ buttons }) => buttons.flat().some(fits));
    const data = message?.buttons.flat().find(fits)?.callback_data;
    if (!message || !data) throw new Error(`No button ${label} in chat ${this.chat.info.id}`);
    return this.tapData(data, message);
  }

  /** Sends any data as a tap, as a modified client can. The result's `answer` appears once the bot answers. */
  tapData(data: string, on: BotMessage) {
    const id = randomUUID();
    const tap: { at: number; answer?: { text?: string } } = { at: Date.now() };
    this.world.taps.set(id, tap);
    const message = this.world.wire(this.chat, on);
    this.world.updates.add({ callback_query: { id, from: this.account, message, chat_instance: '1', data } });
    return tap;
  }

  sendVoice(bytes: Buffer, options?: FileOptions): Written {
    return this.sendFile({ voice: { ...this.store(bytes), duration: 2, mime_type: 'audio/ogg' } }, options);
  }

  sendPhoto(bytes: Buffer, options?: FileOptions): Written {
    const thumbnail = { ...this.store(bytes.subarray(0, 4)), width: 90, height: 60 };
    return this.sendFile({ photo: [thumbnail, { ...this.store(bytes), width: 1280, height: 853 }] }, options);
  }

  /** The caption goes on the first photo, as Telegram's apps do it. */
  sendAlbum(photos: Buffer[], caption?: string): Written[] {
    const extra = { media_group_id: randomUUID() };
    return photos.map((bytes, at) =>
      this.sendPhoto(bytes, { extra, caption: at === 0 ? caption : undefined }),
    );
  }

  sendDocument(name: string, bytes: Buffer, options?: FileOptions & { mimeType?: string }): Written {
    const document = { ...this.store(bytes), file_name: name, mime_type: options?.mimeType };
    return this.sendFile({ document }, options);
  }

  /** A message of any kind, such as `{ sticker: {} }`. */
  sendOther(fields: Record<string, unknown>, { replyTo, sentAt, extra }: SendOptions = {}): Written {
    const { world, chat } = this;
    const { topicId, anonymous } = this.place;
    const opening = topicId && {
      message_id: topicId,
      from: world.bot,
      forum_topic_created: { name: 'Topic' },
    };
    const quoted = replyTo && ('message' in replyTo ? replyTo.message : world.wire(chat, replyTo));
    const message = {
      message_id: world.nextMessageId(chat),
      from: anonymous ? { id: 1087968824, is_bot: true, first_name: 'Group' } : this.account,
      sender_chat: anonymous ? chat.info : undefined,
      chat: chat.info,
      date: seconds(sentAt),
      reply_to_message: quoted ?? opening,
      message_thread_id: topicId ?? (chat.info.type === 'supergroup' ? replyTo?.id : undefined),
      is_topic_message: topicId ? true : undefined,
      ...fields,
      ...extra,
    };
    if (chat.info.type === 'private') chat.forbidden = undefined;
    const forBot = String(fields.text).startsWith('/') || quoted?.from === world.bot;
    const heard = chat.info.type === 'private' || !world.privacyMode || forBot;
    return { id: message.message_id, message, update: heard ? world.updates.add({ message }) : undefined };
  }

  edit({ message }: Written, text: string): void {
    const edited = { ...message, text, entities: entitiesIn(text), edit_date: seconds() };
    this.world.updates.add({ edited_message: edited });
  }

  delete({ id }: Written | BotMessage): void {
    this.chat.existing.delete(id);
    const own = this.chat.messages.find((message) => message.id === id);
    if (own) own.deleted = true;
  }

  /** Changes this person's reaction to a message. */
  react({ id }: BotMessage, from: string[], to: string[]): void {
    const [old_reaction, new_reaction] = [from, to].map((all) =>
      all.map((emoji) => ({ type: 'emoji', emoji })),
    );
    const reaction = { chat: this.chat.info, message_id: id, user: this.account, old_reaction, new_reaction };
    this.world.updates.add({ message_reaction: { ...reaction, date: seconds() } });
  }

  /** Presses the stop button under a streamed preview. */
  stopGeneration(draftId = 1): void {
    const stopped = { chat: this.chat.info, draft_id: draftId, message_thread_id: this.place.topicId };
    this.world.updates.add({ stopped_message_generation: stopped });
  }

  /** Blocks the bot, until this person writes to it again. */
  block(): void {
    this.chat.forbidden = 'bot was blocked by the user';
  }

  private sendFile(fields: Record<string, unknown>, options: FileOptions = {}): Written {
    const { caption } = options;
    return this.sendOther({ ...fields, caption, caption_entities: caption && entitiesIn(caption) }, options);
  }

  private store(bytes: Buffer) {
    const id = randomUUID();
    this.world.files.set(id, bytes);
    return { file_id: id, file_unique_id: id, file_size: bytes.length };
  }
}

export class Group {
  constructor(
    private readonly world: World,
    private readonly chat: ChatState,
  ) {}

  get id(): number {
    return this.chat.info.id;
  }

  /** The person as a writer in this group. Giving a `topicId` creates that topic. */
  as({ account }: Writer, place: { topicId?: number; anonymous?: boolean } = {}): Writer {
    if (place.topicId) this.chat.topics.add(place.topicId);
    return new Writer(this.world, this.chat, account, place);
  }

  deleteTopic(topicId: number): void {
    this.chat.topics.delete(topicId);
  }

  kickBot(): void {
    this.chat.forbidden = 'bot was kicked from the group chat';
  }

  /** Turns this group into a supergroup, which has a new id. */
  upgrade(by: Writer, { announce = true } = {}): Group {
    const id = this.id - 1_000_000_000_000;
    const upgraded = this.world.openChat({ ...this.chat.info, id, type: 'supergroup' });
    this.chat.migratedTo = id;
    const service = {
      message_id: ++this.chat.lastId,
      from: by.account,
      chat: this.chat.info,
      date: seconds(),
    };
    if (announce) this.world.updates.add({ message: { ...service, migrate_to_chat_id: id } });
    return new Group(this.world, upgraded);
  }
}
