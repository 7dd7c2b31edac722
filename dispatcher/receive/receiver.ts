import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../core/clock.ts';
import { type Conversation, conversationOf } from '../../core/conversation.ts';
import { dialectOfTag } from '../../core/language.ts';
import { hasExpired, type Person, telegramPersonId } from '../../core/person.ts';
import { inputText } from '../../core/turn.ts';
import { DatabaseUnavailableError } from '../../core/unavailable.ts';
import { Arrivals, type Standing } from '../../db/arrivals.ts';
import { People } from '../../db/people.ts';
import { Quotes } from '../../db/quotes.ts';
import type { Bot, Context } from '../context.ts';
import { isDiskFull } from '../disk-alarm.ts';
import { type Arrival, arrivalOf } from './arrival.ts';
import type { Downloads } from './downloads.ts';
import { codeIn, Newcomers } from './newcomers.ts';
import { languageOf, Notices } from './notices.ts';
import { takeReaction } from './reactions.ts';
import { type Update, updateSchema } from './update.ts';

const TRIES_BEFORE_SETTING_ASIDE = 5;
/** A chat cannot be sent more than this, so further ones would only pile up. */
const BUSY_REPLIES_PER_MINUTE = 60;

/** Decides what becomes of each update: a row in the inbox, an answer on the spot, or nothing. */
export class Receiver {
  private readonly arrivals: Arrivals;
  private readonly people: People;
  private readonly quotes: Quotes;
  private readonly newcomers: Newcomers;
  private readonly lastInChat = new Map<number, Promise<void>>();
  private readonly failures = new LRUCache<string, number>({ max: 1000 });

  constructor(
    private readonly context: Context,
    private readonly bot: Bot,
    private readonly downloads: Downloads,
  ) {
    this.arrivals = new Arrivals(context.storage.db);
    this.people = new People(context.storage.db);
    this.quotes = new Quotes(context.storage.db);
    this.newcomers = new Newcomers(context);
  }

  /**
   * Resolves once the update is safe to acknowledge. A chat's updates are taken in the order of the
   * calls, and when one fails so do those queued behind it, or they would overtake it.
   */
  async receive(raw: unknown): Promise<void> {
    const { data: update, error } = updateSchema.safeParse(raw);
    if (!update) return this.context.log.warn({ issues: error.issues }, 'ignored a malformed update');
    if (update.message_reaction) return takeReaction(this.context, update.message_reaction);
    const place =
      update.message ??
      update.edited_message ??
      update.callback_query?.message ??
      update.stopped_message_generation;
    if (!place) return;
    const chatId = place.chat.id;
    const taken = (this.lastInChat.get(chatId) ?? Promise.resolve()).then(() => this.take(update));
    this.lastInChat.set(chatId, taken);
    await taken.finally(() => this.lastInChat.get(chatId) === taken && this.lastInChat.delete(chatId));
  }

  private async take(update: Update): Promise<void> {
    const { groups, log } = this.context;
    const { chat, migrate_from_chat_id: from, migrate_to_chat_id: to } = update.message ?? {};
    if (from || to) return groups.add(String(from ?? chat?.id), String(to ?? chat?.id));
    const arrival = arrivalOf(update, this.bot);
    if (!arrival) return;
    arrival.address.chatId = await groups.firstId(arrival.address.chatId);
    try {
      await this.route(arrival);
    } catch (err) {
      await this.context.disk.explain(err, arrival.sender?.id);
      if (err instanceof DatabaseUnavailableError || isDiskFull(err)) throw err;
      const failures = (this.failures.get(arrival.key) ?? 0) + 1;
      this.failures.set(arrival.key, failures);
      if (failures < TRIES_BEFORE_SETTING_ASIDE) throw err;
      // If nothing at all can be written this fails too, and the update stays with Telegram.
      await new Notices(this.context, arrival, languageOf(arrival)).say('failed');
      log.error({ err, key: arrival.key }, 'set aside an update that cannot be stored');
    }
  }

  private async route(arrival: Arrival): Promise<void> {
    const { sender, input } = arrival;
    if (!sender) {
      return this.newcomers.refuse(
        arrival,
        new Notices(this.context, arrival, languageOf(arrival)),
        'anonymous',
      );
    }
    const conversation = conversationOf(arrival.address, telegramPersonId(sender.id));
    const [stored, standing] = await Promise.all([
      this.people.find(conversation.personId),
      this.arrivals.standing(arrival.key, conversation),
    ]);
    if (standing.seen || (await this.isUnchanged(arrival, conversation))) return;
    const language = languageOf(arrival, standing.language ?? stored?.language);
    const notices = new Notices(this.context, arrival, language);
    const person = stored && !hasExpired(stored, this.context.clock.now()) ? stored : undefined;

    const code = codeIn(arrival, person !== undefined);
    const dialect = dialectOfTag(sender.language_code);
    if (person && (person.name === person.id || (dialect && !person.language)))
      await this.people.introduce(person.id, sender.first_name || person.id, dialect);
    if (code !== undefined) return this.newcomers.pair(arrival, sender, code, notices);
    if (!person) return this.newcomers.refuse(arrival, notices, stored ? 'expired' : 'stranger');
    if (standing.unreached) await notices.repeatMissed();
    if (input.kind === 'command' && input.name === 'stop') return this.stop(conversation, notices);
    if (!(await this.admits(arrival, person, standing, notices))) return;
    await this.store(await this.withQuotedTurn(arrival, conversation), conversation, standing, language);
    if (arrival.tapId) notices.answerTap();
  }

  /** Telegram also reports an edit when only a reaction or a link's preview has changed. */
  private async isUnchanged(
    { unreadable, messageId, input }: Arrival,
    { id }: Conversation,
  ): Promise<boolean> {
    const first = unreadable === 'edit' && messageId && (await this.quotes.inputOf(id, messageId));
    return !!first && inputText(first) === inputText(input);
  }

  private async withQuotedTurn(arrival: Arrival, conversation: Conversation): Promise<Arrival> {
    const { input, repliesTo } = arrival;
    if (repliesTo === undefined || input.kind === 'button') return arrival;
    return { ...arrival, input: { ...input, quotedTurn: await this.quotes.turnOf(conversation, repliesTo) } };
  }

  private async stop(conversation: Conversation, notices: Notices): Promise<void> {
    const held = await this.arrivals.release(conversation.id);
    const stopped = await this.context.storage.inbox.stop(conversation);
    await notices.say(held + stopped > 0 ? 'stopped' : 'nothing_to_stop');
  }

  /** Tells the writer when it says no. */
  private async admits(
    arrival: Arrival,
    person: Person,
    standing: Standing,
    notices: Notices,
  ): Promise<boolean> {
    const { config, storage } = this.context;
    const { album, overheard, unreadable, tapId } = arrival;
    if (overheard) return !unreadable;
    // An album is one message, counted and answered once.
    if (album && standing.held && !unreadable) return true;
    const key = album && `album:${arrival.address.chatId}:${album}`;

    const limit = config.HEARTH_MESSAGES_PER_MINUTE;
    const count = await storage.cache.count(`telegram:messages:${person.id}`, MINUTE);
    if (count > limit) {
      if (tapId) notices.answerTap('too_fast_tap');
      else if (count <= limit + BUSY_REPLIES_PER_MINUTE) await notices.say('too_fast', {}, key);
      return false;
    }
    if (unreadable) {
      await notices.say(`unreadable.${unreadable}`, {}, key);
      return false;
    }
    // A tap often answers a question that is about to expire.
    if (tapId || standing.waiting || (await storage.inbox.backlog()) < config.HEARTH_MAX_BACKLOG) return true;
    await notices.say('busy', {}, key);
    return false;
  }

  private async store(
    arrival: Arrival,
    conversation: Conversation,
    { held }: Standing,
    language: string,
  ): Promise<void> {
    const { key, input, sentAt, messageId, file } = arrival;
    if (file || held) return this.downloads.hold({ arrival, conversation, language });
    const { storage, log } = this.context;
    const { turnId } = await storage.inbox.accept({ conversation, input, key, sentAt, messageId });
    log.info({ turnId, key }, 'message accepted');
  }
}
