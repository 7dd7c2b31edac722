import { DateTime } from 'luxon';
import { DEFAULT_LANGUAGE, languageOfTag, languageOfText } from '../../core/language.ts';
import { label, t } from '../../core/translate.ts';
import type { Context } from '../context.ts';
import type { Arrival } from './arrival.ts';

type Values = Record<string, string | number>;

/** A command's name and a code are in no language, so only ordinary text counts. */
export function languageOf({ input, sender }: Arrival, usual?: string | null): string {
  const own = languageOfTag(usual ?? sender?.language_code) ?? DEFAULT_LANGUAGE;
  return input.kind === 'message' ? languageOfText(input.text, own) : own;
}

/** The dispatcher's own answers to one arrival. They cost no turn and no model call. */
export class Notices {
  constructor(
    private readonly context: Context,
    private readonly arrival: Arrival,
    private readonly language: string,
  ) {}

  /** Goes through the outbox, at most once for each `key`. */
  say(message: string, values: Values = {}, key = this.arrival.key): Promise<void> {
    const { address, messageId } = this.arrival;
    const text = t(this.language, `telegram:${message}`, values);
    return this.context.deliveries.addNotice(key, address, text, messageId);
  }

  /** Passes on the reminders that came while the writer had blocked the bot. */
  async repeatMissed(): Promise<void> {
    const { deliveries } = this.context;
    const { address } = this.arrival;
    for (const { seq, text, ageMs } of await deliveries.missed(address.chatId)) {
      const ago = DateTime.now().minus(ageMs).toRelative({ locale: this.language }) ?? '';
      await deliveries.addNotice(
        `missed:${seq}`,
        address,
        t(this.language, 'telegram:missed', { ago, text }),
      );
    }
  }

  /** Stops a pressed button's spinner, with a passing note if given. Nothing waits for it. */
  answerTap(message?: string, values: Values = {}): void {
    const { api, log } = this.context;
    const text = message && label(this.language, `telegram:${message}`, values);
    api
      .call('answerCallbackQuery', { callback_query_id: this.arrival.tapId, text })
      .catch((err) => log.debug({ err }, 'a button press went unanswered'));
  }
}
