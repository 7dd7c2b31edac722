import { DAY, MINUTE } from '../../core/clock.ts';
import { dialectOfTag } from '../../core/language.ts';
import { telegramPersonId } from '../../core/person.ts';
import { Invites, looksLikeCode } from '../../db/invites.ts';
import type { Context } from '../context.ts';
import type { Arrival } from './arrival.ts';
import type { Notices } from './notices.ts';
import type { User } from './update.ts';

const GUESSES_PER_SENDER = 5;
const GUESS_WINDOW_MS = 10 * MINUTE;
const GUESSES_PER_MINUTE = 30;
/** Keeps a crowd of strangers from using up the bot's allowance of messages. */
const REFUSALS_PER_MINUTE = 120;

/** The invite or pairing code that a message offers. A stranger may also simply paste one. */
export function codeIn({ input, address, file, unreadable }: Arrival, isKnown: boolean): string | undefined {
  if (input.kind === 'command') {
    const offers = input.name === 'pair' || (input.name === 'start' && looksLikeCode(input.args));
    return offers ? input.args : undefined;
  }
  const pasted = input.kind === 'message' && !isKnown && !address.isGroup && !file && !unreadable;
  // With spaces allowed, any sixteen well-chosen letters of chat would pass for a code.
  return pasted && !/\s/.test(input.text.trim()) && looksLikeCode(input.text) ? input.text : undefined;
}

/** People who are not, or not yet, part of the household. */
export class Newcomers {
  constructor(private readonly context: Context) {}

  /** At most one refusal a day for each sender in each chat. */
  async refuse(arrival: Arrival, notices: Notices, why: 'stranger' | 'expired' | 'anonymous'): Promise<void> {
    const { clock, deliveries, storage } = this.context;
    const id = String(arrival.sender?.id ?? '');
    if (arrival.tapId) return notices.answerTap('stranger_tap', { id });
    const key = `${why}:${arrival.address.chatId}:${id}:${Math.floor(clock.now() / DAY)}`;
    if (arrival.overheard || (await deliveries.hasNotice(key))) return;
    if ((await storage.cache.count('telegram:refusals', MINUTE)) > REFUSALS_PER_MINUTE) return;
    await notices.say(why, { id }, key);
  }

  async pair(arrival: Arrival, sender: User, code: string, notices: Notices): Promise<void> {
    const { clock, log, storage } = this.context;
    const guesses = await storage.cache.count(`telegram:guesses:${sender.id}`, GUESS_WINDOW_MS);
    if (guesses > GUESSES_PER_SENDER + 1) return;
    if (guesses > GUESSES_PER_SENDER) return notices.say('pairing.too_many');
    const overall = await storage.cache.count('telegram:guesses', MINUTE);
    if (overall > REFUSALS_PER_MINUTE) return;
    if (overall > GUESSES_PER_MINUTE) return notices.say('pairing.too_many');
    if (!code) return notices.say('pairing.usage');
    if (arrival.address.isGroup) return notices.say('pairing.in_private');

    const newcomer = {
      id: telegramPersonId(sender.id),
      name: sender.first_name,
      language: dialectOfTag(sender.language_code),
    };
    const person = await new Invites(storage.db, storage.bus).redeem(code, newcomer, clock.now());
    if (!person) return notices.say('pairing.wrong', { id: String(sender.id) });
    log.info({ person: person.id, role: person.role }, 'a code was accepted');
    await notices.say(`pairing.welcome.${person.role}`, { name: person.name });
  }
}
